//! Every screen in every painted theme.

use ratatui::style::Color;

use super::*;
use crate::tui::overlay::page::{OpenPage, Page};
use crate::tui::palette::{Role, Wood};

/// These characters are figures, and not text.
const SHAPES: &str = " ▀▄█▗▖▝▘▟▙▜▛▌▐▕●⚫⚪";
const FAINT: [Role; 4] =
    [Role::Faint, Role::FadedMark(Mark::X), Role::FadedMark(Mark::O), Role::Wood(Wood::Line)];

/// The relative luminance of WCAG 2. It panics for one of the terminal's own colours.
fn luminance(colour: Color) -> f64 {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Rgb(red, green, blue) => [red, green, blue],
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => panic!("{colour:?} is the terminal's own"),
    }
    .map(|channel| match f64::from(channel) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

fn screens() -> Vec<Harness> {
    let mut screens = sizes::scenes();
    for game in ["3", "vanishing", "6", "misere 12", "renju", "ultimate"] {
        for keys in ["⏎←⏎↑⏎→⏎→⏎↓⏎↓", "⏎←⏎↑⏎→⏎→⏎↓c", "⏎←⏎↑⏎v", "⏎←⏎n↓"]
        {
            let mut harness = Harness::new(game, None);
            harness.keys(keys).think();
            screens.push(harness);
        }
    }
    for (game, moves, keys) in [
        ("gomoku", "a1 a3 b1 b3 c1 c3 d1 d3 e1", ""),
        ("gomoku", "b1 a3 c1 b3 d1 c5 e1 d5 f1", "vm"),
        ("7 4", "b1 a3 c1 b3 d1 c5 e1", ""),
        ("3", "b2 b1 a1 c3 a2 c2 a3", "vm"),
    ] {
        let mut harness = Harness::new(game, None);
        harness.click(moves).keys(keys).think();
        screens.push(harness);
    }
    screens
}

#[test]
fn every_cell_is_painted_and_all_text_has_enough_contrast() {
    let mut faults = std::collections::BTreeSet::new();
    for mut harness in screens() {
        for name in [ThemeName::Painted, ThemeName::Paper] {
            for (colours, glyphs) in [
                (ColourDepth::Rgb, &Glyphs::UNICODE),
                (ColourDepth::Indexed, &Glyphs::WITHOUT_EMOJI),
            ] {
                harness.app.theme = Theme { name, colours, glyphs, animated: false };
                let faint = FAINT.map(|role| harness.app.theme.colour(role));
                for (width, height) in [(10, 3), (40, 12), (80, 24), (120, 40)] {
                    harness.app.window = Size::new(width, height);
                    for cell in harness.buffer().content {
                        let [text, ground] =
                            [cell.fg, cell.bg].map(|colour| luminance(colour) + 0.05);
                        let least = if faint.contains(&cell.fg) { 3.0 } else { 4.5 };
                        if !SHAPES.contains(cell.symbol())
                            && text.max(ground) / text.min(ground) < least
                        {
                            faults.insert(format!("{name:?}: {} on {}", cell.fg, cell.bg));
                        }
                    }
                }
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn w_goes_through_the_themes_that_the_terminal_can_show() {
    let mut harness = Harness::new("3", None).with_colours(ColourDepth::Indexed);
    for name in ["paper", "terminal", "painted"] {
        harness.keys("w").shows(&format!("Theme: {name}"));
    }
    harness.with_colours(ColourDepth::Basic).keys("w").shows("no other theme");
}

#[test]
fn a_copy_of_the_text_shows_the_marks_and_the_cursor() {
    let mut harness = Harness::new("3", None).with_colours(ColourDepth::Rgb);
    harness.hides("███").shows("█▀▀").keys("⏎").shows("▀██▄██▀").keys("←⏎").shows("██     ██");
}

#[test]
fn the_help_fits_80x24_in_every_language_and_mode() {
    for &language in Language::ALL {
        for (game, keys) in [("renju", "?"), ("ultimate", "?"), ("renju", "⏎v?"), ("3", "p?")] {
            let mut harness = Harness::new(game, None);
            harness.app.text = Text::new(language);
            let app = &harness.keys(keys).app;
            let pager = OpenPage::new(Page::Help).pager(&app.context(&app.text), app.rules(), None);
            assert_eq!(pager.furthest_scroll(), 0, "{}", harness.screen());
        }
    }
}

#[test]
fn the_footer_offers_what_is_useful_now() {
    let footer =
        |keys| Harness::new("3", None).keys(keys).screen().lines().last().unwrap().to_owned();
    let offers = |keys, words: [&str; 4]| words.map(|word| footer(keys).contains(word));
    let words = ["Enter mark", "Esc menu", "u undo", "Enter play again"];
    assert_eq!(offers("", words), [true, true, false, false]);
    assert_eq!(offers("5", words), [true, true, true, false]);
    assert_eq!(offers("14253", words), [false, true, true, true]);
}

#[test]
fn the_score_has_a_dot_for_each_round_since_it_was_reset() {
    let mut harness = Harness::new("3", None).with_colours(ColourDepth::None);
    harness.keys("14253r14253r123547869").shows(" x o =").keys("n↑⏎y").hides("=");
}
