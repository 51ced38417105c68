//! The remarks that a card may have in any mode.

use unicode_width::UnicodeWidthStr;

use super::phrase::{Phrase, Tone};
use crate::rules::{Cell, PlayError};
use crate::session::matches::MatchError;
use crate::session::{IntentError, Mode};
use crate::text::{Msg, say};
use crate::tui::app::{App, Note};

/// A cell with this many rows spells out the coach's value, and needs no legend.
const ROWS_FOR_WORDS: u16 = 5;

/// What came of the last action.
pub(crate) fn note(app: &App) -> Option<Phrase> {
    let text = &app.text;
    Some(match app.note.as_ref()? {
        Note::Refused(IntentError::Match(MatchError::Move(PlayError::Over))) => {
            let words =
                if let Mode::Match = app.mode() { Msg::NextRound } else { Msg::PracticeAgain };
            Phrase::alert(text.say(words)).pressing('r')
        }
        Note::Refused(refusal) => Phrase::alert(text.refusal(*refusal)),
        Note::Hint(hint) => Phrase::plain(text.hint(hint)),
        Note::ThemeChanged => Phrase::muted(say!(text, ThemeIs, name: app.theme.name.name())),
        Note::NoOtherTheme => Phrase::plain(text.say(Msg::NoOtherTheme)),
        Note::Picked(by, pick) => Phrase::plain(text.picked(*by, *pick)),
        Note::MatchKept => Phrase::plain(text.say(Msg::MatchKept)),
        Note::Restarted => Phrase::plain(text.say(Msg::Restarted)).pressing('u'),
        Note::CoachOn if app.layout()?.board.scale.cell.height >= ROWS_FOR_WORDS => {
            Phrase::muted(text.say(Msg::CoachOn))
        }
        Note::CoachOn => Phrase::muted(text.say(Msg::CoachLegend)),
        Note::Link(event) => {
            Phrase::alert(text.link_event(*event, app.session.current().current_match()))
        }
        Note::DrawDeclined => {
            let offer = say!(text, OffersDraw, name: app.play().acting_side());
            Phrase::alert(format!("{offer}. {}", text.say(Msg::DrawDeclined)))
        }
        Note::NotOverSsh => Phrase::alert(text.say(Msg::NotOverSsh)),
        Note::NoMistakes => Phrase::plain(text.say(Msg::NoMistakes)),
        Note::LinesUnwritten => Phrase::plain(text.say(Msg::LinesUnwritten)).pressing('v'),
        Note::AskToDelete => Phrase::alert(text.say(Msg::AskToDelete)).pressing('x'),
        Note::NoSuchCell(typed) => {
            let last = app.rules().size().last_cell();
            Phrase::alert(say!(text, NoSuchCell, typed: typed.as_str(), last: last))
        }
        Note::Exported(Ok(file)) => Phrase::plain(say!(text, Exported, file: file.as_str())),
        Note::Exported(Err(cause)) => {
            Phrase::alert(say!(text, ExportFailed, cause: cause.as_str()))
        }
        &Note::Imported { unreadable, assumed } => {
            let sentences = [
                (unreadable > 0).then(|| say!(text, GamesUnreadable, count: unreadable)),
                assumed.size.map(|size| say!(text, BoardAssumed, size: size)),
                assumed.encoding.map(|encoding| say!(text, EncodingAssumed, encoding: encoding)),
            ];
            let words = sentences.into_iter().flatten().collect::<Vec<_>>().join(". ");
            Phrase::new(words, if unreadable > 0 { Tone::Alert } else { Tone::Plain })
        }
    })
}

/// What is wrong with the saved files, if anything.
pub(crate) fn of_saving(app: &App) -> impl Iterator<Item = Phrase> {
    let notice = app.notice.as_ref().map(|it| Phrase::strong(app.text.notice(it)));
    notice.into_iter().chain(save_failure(app))
}

pub(crate) fn save_failure(app: &App) -> Option<Phrase> {
    let (target, error) = app.save_failure()?;
    Some(Phrase::alert(app.text.not_saving(target, error)))
}

pub(crate) fn thinking(app: &App) -> Phrase {
    Phrase::muted(app.text.say(Msg::Thinking) + app.theme.glyphs.ellipsis)
}

/// As many of a line's moves as fit, or nothing if that is fewer than two.
pub(crate) fn variation(app: &App, line: &[Cell], room: usize) -> String {
    let start = |length: usize| {
        let rest = if length < line.len() { app.theme.glyphs.ellipsis } else { "" };
        app.text.variation(&line[..length]) + rest
    };
    (2..=line.len()).rev().map(start).find(|it| it.width() <= room).unwrap_or_default()
}
