use std::collections::HashSet;

use super::*;
use crate::rules::Mark;
use crate::tui::frame_writer::FrameWriter;
use crate::tui::palette::{Role, Stone, Wood};

const WINDOWS: [(u16, u16); 4] = [(80, 24), (100, 37), (140, 45), (200, 60)];

fn painted(game: &str) -> Harness {
    Harness::new(game, None).with_colours(ColourDepth::Rgb)
}

impl Harness {
    /// Whether any of a cell's ink or background has this colour.
    fn has_paint(&self, cell: &str, paint: Role) -> bool {
        let buffer = self.buffer();
        let colour = self.app.theme.colour(paint);
        let area = self.app.layout().unwrap().board.cell(testing::cell(cell));
        let middle = area.inner(ratatui::layout::Margin::new(1, 0));
        middle
            .positions()
            .map(|position| &buffer[position])
            .any(|cell| cell.bg == colour || (cell.fg == colour && cell.symbol() != " "))
    }
}

#[test]
fn snapshots() {
    insta::assert_debug_snapshot!("tiles", painted("3").keys("5219←").buffer());
    insta::assert_snapshot!(
        "stones",
        painted("9").resize(100, 37).click("e5 f6 e4").keys("←").screen()
    );
}

#[test]
fn a_win_lights_its_tiles_and_the_other_marks_keep_their_figure() {
    let mut harness = painted("3");
    let figures = |harness: &Harness| {
        let buffer = harness.buffer();
        let board = harness.app.layout().unwrap().board;
        let cells =
            ["a1", "b1"].into_iter().flat_map(|name| board.cell(testing::cell(name)).positions());
        cells.map(|position| buffer[position].symbol().to_owned()).collect::<String>()
    };
    let before = figures(harness.keys("1253"));
    assert!(harness.has_paint("a1", Role::Tile) && harness.has_paint("b1", Role::Mark(Mark::O)));
    assert_eq!(figures(harness.keys("9")), before);
    assert!(!harness.has_paint("a1", Role::Tile) && harness.has_paint("a1", Role::Inverse));
    assert!(harness.has_paint("b1", Role::FadedMark(Mark::O)));
}

#[test]
fn whoever_started_has_black_and_the_last_stone_stands_out() {
    for (width, height) in WINDOWS {
        let mut harness = painted("gomoku");
        harness
            .resize(width, height)
            .click("a1 a3 b1 b3 c1 c3 d1 d3 e1")
            .shows("Black wins")
            .shows("⚫  Player 1");
        harness.keys("r").click("h8 k8").keys("↓↓").shows("⚫  Player 2").shows("⚪  Player 1");
        assert!(
            harness.has_paint("h8", Stone::Black.role())
                && harness.has_paint("k8", Stone::White.role())
        );
        let stands_out = |cell| harness.has_paint(cell, Role::Wood(Wood::Marker));
        assert_eq!(["h8", "k8"].map(stands_out), [false, true]);
    }
}

#[test]
fn a_larger_window_never_has_smaller_cells() {
    for game in ["3", "5", "misere 12", "gomoku", "ultimate"] {
        let mut harness = painted(game);
        let mut sizes = HashSet::new();
        for width in 80..210 {
            let pitch = |harness: &mut Harness, width, height| {
                let pitch = harness.resize(width, height).app.layout().unwrap().board.scale.pitch;
                pitch.width * pitch.height
            };
            for height in 24..62 {
                let own = pitch(&mut harness, width, height);
                assert!(
                    own <= pitch(&mut harness, width + 1, height).min(pitch(
                        &mut harness,
                        width,
                        height + 1
                    ))
                );
                sizes.insert(own);
            }
        }
        assert!(sizes.len() >= 3, "{game}");
    }
}

#[test]
fn an_arrow_key_sends_at_most_4_kib() {
    for moves in ["", "1253", "123547", "2147c"] {
        let mut harness = painted("3");
        harness.keys(moves).think();
        for arrow in "↑↑←←→→↓←←↓→→↑←".chars() {
            let frames = [harness.buffer(), harness.keys(&arrow.to_string()).think().buffer()];
            let [first, both] = [&frames[..1], &frames].map(|frames| {
                let mut sent = Vec::new();
                let mut screen = FrameWriter::new(&mut sent);
                screen.reset(harness.app.window).unwrap();
                for frame in frames {
                    screen
                        .draw(|buffer| {
                            buffer.clone_from(frame);
                            Default::default()
                        })
                        .unwrap();
                }
                drop(screen);
                sent.len()
            });
            assert!(both - first <= 4096, "{} bytes for {arrow} after {moves}", both - first);
        }
    }
}

#[test]
fn no_screen_with_stones_says_x_or_o() {
    for &language in Language::ALL {
        for (clock, moves, keys) in [
            ("", "h8 i9 j8 i7 i8", "t"),
            ("", "h8 i9 j8 i7 i8", "c"),
            ("", "h8 i9 j8 i7 i8 k11 g8", "vm"),
            ("", "a1 a3 b1 b3 c1 c3 d1 d3 e1", "r⏎v↑"),
            ("", "h8", "b"),
            ("", "h8", "d"),
            ("", "h8", "i"),
            ("3+2", "h8", "g"),
            ("3+2", "h8", "gg"),
        ] {
            let mut harness =
                Harness::with_clock("gomoku", None, clock).with_colours(ColourDepth::Rgb);
            harness.app.text = Text::new(language);
            let screen = harness.click(moves).keys(keys).think().screen();
            // O is also a Portuguese article.
            let letters: &[_] = if language.code == "pt" { &["X"] } else { &["X", "O"] };
            assert!(
                !screen
                    .split(|letter: char| !letter.is_alphabetic())
                    .any(|word| letters.contains(&word)),
                "{screen}"
            );
        }
    }
    let mut harness = painted("gomoku");
    harness.app.text = Text::new(Language::of_locale("ru").unwrap());
    harness.shows("Ход Чёрного");
}
