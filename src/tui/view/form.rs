//! The match dialog.

use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, Row};
use super::dialog::{boxed, buttons};
use crate::engine::Value;
use crate::text::words::clock::TimeStyle;

use crate::session::matches::Seat;
use crate::text::keys::Key;
use crate::text::{Msg, Text, fit, say};
use crate::tui::app::{App, ConnectStatus, Control, Field, Form, Opponent, Preset};
use crate::tui::layout::Layout;
use crate::tui::pager::TRIM;
use crate::tui::theme::Theme;

const WIDEST: u16 = 62;
/// The box keeps its height whatever is in it, so that nothing jumps under the mouse.
const FIELD_ROWS: usize = 12;
const NOTE_ROWS: usize = 2;

pub(super) fn draw(app: &App, form: &Form, canvas: &mut Canvas) {
    let text = &app.text;
    let width = WIDEST.min(app.window.width.saturating_sub(TRIM.width));
    let (rows, keys) = if form.confirming {
        let question = fit::wrap(&text.say(Msg::ResetQuestion), width.into());
        let keys = buttons(&text.say(Msg::ResetKeys), [Key::Char('y'), Key::Char('n')]);
        (question.into_iter().map(|it| Line::raw(it).into()).collect(), keys)
    } else {
        let keys = if form.focus == Field::Reset { Msg::FormResetKeys } else { Msg::FormKeys };
        (rows(app, form, width.into()), buttons(&text.say(keys), [Key::Enter, Key::Esc]))
    };
    boxed(app.theme, &text.say(Msg::FormTitle), keys, width, &rows, canvas);
}

/// The fields that fit, the one in focus among them, and under them what it means.
fn rows(app: &App, form: &Form, width: usize) -> Vec<Row> {
    let fields = form.fields();
    let room = usize::from(app.window.height.saturating_sub(TRIM.height));
    let lists_games =
        room > FIELD_ROWS + Preset::all().len() + NOTE_ROWS && width == usize::from(WIDEST);
    let labelled = fields.iter().filter(|&&field| field != Field::Reset);
    let label_width = labelled.map(|&field| label(&app.text, field).width() + 1).max().unwrap_or(0);

    let shown = room.saturating_sub(NOTE_ROWS).clamp(1, FIELD_ROWS);
    let focus = fields.iter().position(|&field| field == form.focus).unwrap_or(0);
    let in_view = fields.iter().skip((focus + 1).saturating_sub(shown)).take(shown);
    let mut rows: Vec<_> =
        in_view.map(|&field| field_row(app, form, field, label_width, width)).collect();
    rows.resize(shown, Row::default());
    if lists_games && fields.contains(&Field::Game) {
        rows.splice(1..1, games(app, form).chain([Row::default()]));
    } else if lists_games {
        // The host chooses the game. Its rows are filled, so that the opponent's stays under the mouse.
        let mut preface = vec![Row::default(); Preset::all().len() + 2];
        preface[2] = Line::raw(format!("  {}:", app.text.say(Msg::AboutJoin))).into();
        preface[4] = Line::styled("  noughts join ...", Theme::FAINT).into();
        rows.splice(0..0, preface);
        rows.pop();
    }
    let (note, style) = match (
        &form.connect_status,
        Layout::new(form.rules, app.theme.look(form.rules), app.window),
    ) {
        (Some(ConnectStatus::Malformed), _) => (app.text.say(Msg::FormMalformed), Theme::HIGHLIGHT),
        (Some(ConnectStatus::Awaited), _) => {
            (app.text.say(Msg::FormMeeting) + app.theme.glyphs.ellipsis, Theme::STRONG)
        }
        (Some(ConnectStatus::Failed(error)), _) => {
            (app.text.connect_error(error), Theme::HIGHLIGHT)
        }
        _ if form.opponent == Opponent::Join && lists_games => (String::new(), Theme::PLAIN),
        _ if form.opponent == Opponent::Join => (app.text.say(Msg::AboutJoin), Theme::PLAIN),
        (None, Some(_)) => {
            let notes = [note(app, form, lists_games)]
                .into_iter()
                .chain(app.session.ladder().and_then(|it| app.text.ladder(it)));
            (notes.filter(|it| !it.is_empty()).collect::<Vec<_>>().join("\n"), Theme::PLAIN)
        }
        (None, None) => {
            let needed = Layout::needed(form.rules);
            (
                say!(app.text, FormTooLarge, width: needed.width, height: needed.height),
                Theme::HIGHLIGHT,
            )
        }
    };
    let height = rows.len() + NOTE_ROWS;
    rows.extend(fit::wrap(&note, width).into_iter().map(|line| Line::styled(line, style).into()));
    rows.resize(height, Row::default());
    rows
}

fn games(app: &App, form: &Form) -> impl Iterator<Item = Row> {
    let words = Vec::from_iter(Preset::all().into_iter().map(|preset| preset.words(&app.text)));
    let name_width = words.iter().map(|[name, _]| name.width() + 2).max().unwrap_or(0);
    (1..).zip(Preset::all()).zip(words).map(move |((number, preset), [name, about])| {
        let (mut row, control) = (Row::default(), Some(Control::Preset(preset)));
        let (pointer, style) = if preset == form.preset {
            (app.theme.glyphs.pointers[0], Theme::STRONG)
        } else {
            (" ", Theme::PLAIN)
        };
        row.push(format!("  {pointer} {number} {}", fit::pad(&name, name_width)), style, control);
        row.push(about, if preset == form.preset { Theme::PLAIN } else { Theme::FAINT }, control);
        row
    })
}

fn note(app: &App, form: &Form, lists_games: bool) -> String {
    let text = &app.text;
    match (form.focus, app.session.game_value()) {
        (Field::Game, _) if !lists_games => {
            let [_, about] = form.preset.words(text);
            about
        }
        (Field::Rule, _) => {
            let [_, about, _] = text.variant(form.rules);
            if form.rules.definition().win.is_none() {
                text.say(Msg::AboutFiveOrMore)
            } else {
                about
            }
        }
        (Field::Clock, _) if form.clock.is_some() => text.say(Msg::AboutClock),
        (Field::Ssh, _) => text.say(Msg::AboutSsh),
        (Field::Opponent, _) => match form.opponent {
            Opponent::Local(Seat::Computer(level)) => text.about_level(level),
            Opponent::Local(_) => text.say(Msg::AboutHuman),
            Opponent::Host | Opponent::Join => text.say(Msg::AboutHost),
        },
        (_, Value::Win { .. }) => text.say(Msg::FormFirstWins),
        (_, Value::Loss { .. }) => text.say(Msg::FormSecondWins),
        (_, Value::Draw) => text.say(Msg::FormDrawn),
        (_, Value::Unknown) => String::new(),
    }
}

fn field_row(app: &App, form: &Form, field: Field, label_width: usize, width: usize) -> Row {
    let (mut row, focused, glyphs) = (Row::default(), field == form.focus, app.theme.glyphs);
    let (style, control) =
        (if focused { Theme::STRONG } else { Theme::PLAIN }, Some(Control::Field(field)));
    let label = fit::pad(&label(&app.text, field), label_width);
    row.push(format!("{} {label}", if focused { ">" } else { " " }), style, control);
    let room = width.saturating_sub(label_width + 6);
    let value = value(app, form, field, room);
    if field.takes_text() || field == Field::Reset {
        // The value of a field that is being typed in ends with an underscore.
        row.caret =
            (focused && field.takes_text()).then(|| (row.width() + value.width() - 1) as u16);
        row.push(fit::pad(&value, room), style, control);
    } else {
        let (arrows, [left, right]) =
            (if focused { Theme::STRONG } else { Theme::FAINT }, glyphs.choice);
        row.push(format!("{left} "), arrows, Some(Control::Adjust(field, -1)));
        // A steady width keeps the right arrow under the mouse.
        row.push(
            fit::pad(&value, room.min(24)),
            if focused { Theme::HIGHLIGHT } else { style },
            Some(Control::Adjust(field, 1)),
        );
        row.push(format!(" {right}"), arrows, Some(Control::Adjust(field, 1)));
    }
    row
}

fn label(text: &Text, field: Field) -> String {
    match field {
        Field::Game => text.say(Msg::FormGame),
        Field::Opponent => text.say(Msg::FormOpponent),
        Field::Board => text.say(Msg::FormBoard),
        Field::Columns => format!(" {}", text.say(Msg::FormColumns)),
        Field::Rows => format!(" {}", text.say(Msg::FormRows)),
        Field::Win => format!(" {}", text.say(Msg::FormWin)),
        Field::Rule => text.say(Msg::FormRule),
        Field::Player => text.say(Msg::FormPlayer),
        Field::First => text.say(Msg::FormFirst),
        Field::Clock => text.say(Msg::Clock),
        Field::Name(mark) => say!(text, FormName, mark: mark),
        Field::Invitation => text.say(Msg::FormInvitation),
        Field::OwnName => text.say(Msg::FormOwnName),
        Field::Ssh => text.say(Msg::FormSsh),
        Field::Reset => text.say(Msg::FormReset),
    }
}

fn value(app: &App, form: &Form, field: Field, room: usize) -> String {
    let (text, size) = (&app.text, form.rules.size());
    let fitting = |full: String, short: String| if full.width() <= room { full } else { short };
    match field {
        Field::Game => {
            let [name, _] = form.preset.words(text);
            name
        }
        Field::Opponent => match form.opponent {
            Opponent::Local(Seat::Computer(level)) => {
                fitting(text.computer(level), text.level(level))
            }
            Opponent::Local(_) => text.say(Msg::FormHuman),
            Opponent::Host => text.say(Msg::FormHost),
            Opponent::Join => text.say(Msg::FormJoin),
        },
        Field::Board if form.custom => text.say(Msg::FormCustom),
        Field::Board => {
            fitting(say!(text, Rules, size: size, win: form.rules.win()), size.to_string())
        }
        Field::Columns => size.width().to_string(),
        Field::Rows => size.height().to_string(),
        Field::Win => form.rules.win().to_string(),
        Field::Rule => text.rule_of_five(form.rules),
        Field::Player => form.player.to_string(),
        Field::First => form.first.to_string(),
        Field::Clock => form.clock.map_or_else(
            || text.say(Msg::ClockNone),
            |it| fitting(text.clock(it, TimeStyle::Short), it.to_string()),
        ),
        Field::Ssh => text.say(if form.ssh { Msg::FormOn } else { Msg::FormOff }),
        Field::Reset => String::new(),
        _ if field == form.focus => format!("  {}_", fit::end(form.text(field), room)),
        _ => format!("  {}", fit::start(form.text(field), room, app.theme.glyphs.ellipsis)),
    }
}
