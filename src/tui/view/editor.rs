//! The card of the board that is being set up.

use super::card::Card;
use super::notes;
use super::phrase::{Phrase, Tone};
use crate::session::editor::Editor;
use crate::text::keys::Key;
use crate::text::{Msg, say};
use crate::tui::app::App;

pub(super) fn card(app: &App, editor: &Editor) -> Card {
    let (text, round) = (&app.text, &editor.round);
    let turn = round.position().turn();
    let headline = Phrase::new(say!(text, ToMove, mark: turn), Tone::Bold(app.side_role(turn)));
    let remark = if let Some(note) = notes::note(app) {
        note
    } else if editor.has_line_for_each_side() {
        Phrase::plain(text.say(Msg::LineForEachSide))
    } else if round.is_over() {
        Phrase::plain(say!(text, EditedIsOver, result: text.result(round)))
    } else {
        Phrase::muted(text.say(Msg::EditHow))
    };
    Card {
        headline: vec![headline.with_key(Key::Tab)],
        details: vec![Phrase::muted(text.side_name(round, turn))],
        remarks: vec![remark],
        ..Card::default()
    }
}
