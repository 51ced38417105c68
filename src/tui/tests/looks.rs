use insta::{assert_debug_snapshot, assert_snapshot};
use ratatui::style::Color;
use strum::IntoEnumIterator;

use super::*;
use crate::session::matches::{KnownMatches, MatchConfig};
use crate::session::{SaveStatus, StoreError};
use crate::text::Msg;
use crate::tui::screens::play::BINDINGS;

#[test]
fn snapshots() {
    assert_debug_snapshot!("opening", Harness::new("3", None).buffer());
    assert_debug_snapshot!("win", Harness::new("3", None).keys("12539").buffer());
    assert_debug_snapshot!("small", Harness::new("3", None).resize(40, 12).keys("51→").buffer());
    assert_snapshot!("coach", Harness::new("3", None).keys("159c↑").think().screen());
    assert_snapshot!("seven", Harness::new("7", None).click("d4 e4 e5").keys("←").screen());
    assert_snapshot!(
        "gomoku",
        Harness::new("15", None).click("h8 a1 i9 a2 j10 a3 k11 a4 l12").screen()
    );
    assert_snapshot!("ultimate", Harness::new("ultimate", None).keys("5152535114179→").screen());
    assert_snapshot!("vanishing", Harness::new("vanishing", None).keys("142597").screen());
    assert_snapshot!("large", Harness::new("3", None).resize(120, 40).keys("51→").screen());
    assert_snapshot!("help", Harness::new("3", None).keys("?").screen());
    assert_snapshot!("match", Harness::new("3", None).keys("n↓→").screen());
    assert_snapshot!("statistics", Harness::new("3", None).keys("14253r123598s").screen());
}

#[test]
fn without_colour_or_unicode_every_sign_still_shows() {
    for (width, height) in [(40, 12), (80, 24), (200, 60)] {
        let mut harness = Harness::new("3", None);
        harness.app.theme =
            Theme { glyphs: &Glyphs::ASCII, colours: ColourDepth::None, ..harness.app.theme };
        harness
            .resize(width, height)
            .keys("51→")
            .shows(if width == 40 { "(" } else { "=" })
            .shows("[")
            .hides("*")
            .keys("↓←←←")
            .shows("[")
            .keys("←→9")
            .hides("*");
        for keys in ["u2738", "c", "s", "⎋?", "⎋n"] {
            assert!(harness.keys(keys).think().screen().is_ascii(), "{}", harness.screen());
            assert!(
                harness
                    .buffer()
                    .content
                    .iter()
                    .all(|cell| cell.fg == Color::Reset && cell.bg == Color::Reset)
            );
        }
        harness.keys("⎋ru").keys("r").click("a1 a2 b1 b2 c1").shows("*");
    }
}

#[test]
fn the_strike_leaves_every_mark_whole() {
    for (width, height) in [(80, 20), (80, 24), (200, 60)] {
        let mut harness = Harness::new("3", None);
        let before = harness.resize(width, height).keys("1253").buffer();
        let after = harness.keys("9").buffer();
        let board = harness.app.layout().unwrap().board;
        let marked = ["a1", "b1", "b2"]
            .into_iter()
            .flat_map(|name| board.cell(testing::cell(name)).positions());
        for position in marked.filter(|&position| before[position].symbol() != " ") {
            assert_eq!(before[position].symbol(), after[position].symbol(), "{}", harness.screen());
        }
    }
}

#[test]
fn every_board_to_15x15_shows_the_contracts_words_at_80x24() {
    for (width, height) in (3..=15).flat_map(|width| (3..=15).map(move |height| (width, height))) {
        let colours = [ColourDepth::Basic, ColourDepth::Rgb][(width + height) % 2];
        let mut harness = Harness::new(&format!("{width}x{height}"), None).with_colours(colours);
        harness.click("a1 b1 c1 b2 a2 a3 b3 c2");
        let has_stones = harness.app.theme.look(harness.app.rules()) == BoardStyle::Stones;
        let side = if has_stones { "⚫" } else { "X" };
        if (width, height) != (3, 3) {
            harness.shows(if has_stones { "Black to move" } else { "X to move" });
        }
        harness
            .click("c3")
            .shows("Round 1")
            .shows("Cursor c3")
            .shows("  Draws")
            .shows(&format!("1. {side} a1"))
            .shows(&format!("9. {side} c3"));
    }
}

#[test]
fn the_newest_moves_stay_in_view() {
    let mut harness = Harness::new("15", None);
    harness.click(&long_round(60));
    for played in harness.app.round().clone().moves().skip(111) {
        harness.shows(&played.to_string());
    }
}

#[test]
fn the_size_said_to_be_needed_is_just_enough() {
    for (width, height) in (3..=20).flat_map(|width| (3..=20).map(move |height| (width, height))) {
        let size = testing::rules(&format!("{width}x{height}"));
        let Size { width, height } = Layout::needed(size);
        let fits = |width, height| {
            Layout::new(size, BoardStyle::Outlined, Size::new(width, height), None).is_some()
        };
        assert_eq!(
            [fits(width, height), fits(width - 1, height), fits(width, height - 1)],
            [true, false, false]
        );
        assert!(width <= 80 && height <= 24);
    }
}

#[test]
fn long_and_wide_names_leave_the_layout_alone() {
    for (width, height) in [(40, 12), (80, 24)] {
        let mut harness = Harness::new("3", None);
        harness.name(&"山田".repeat(300), &"e\u{301}👍".repeat(300));
        let screen = harness.resize(width, height).shows("X to move").shows("Cursor b2").screen();
        assert_eq!(screen.lines().filter(|line| line.ends_with(" 0")).count(), 3, "{screen}");
    }
}

/// Text may wrap, but no word of it may be missing.
fn assert_whole(screen: &str, text: &str) {
    assert!(text.split(' ').all(|word| screen.contains(word)), "{text:?} is cut in\n{screen}");
}

#[test]
fn no_text_is_cut_off_in_any_language() {
    for &language in Language::ALL {
        for (width, height) in [(40, 12), (80, 24)] {
            let text = Text::new(language);
            let after = |level, keys: &str| {
                let mut harness = Harness::new("3", level);
                harness.app.text = Text::new(language);
                harness.resize(width, height).keys(keys).think();
                harness
            };
            let form = [Msg::FormOpponent, Msg::FormBoard, Msg::FormPlayer];
            for (keys, messages) in [
                (
                    "",
                    &[
                        Msg::OfferComputer { key: "Tab".into() },
                        Msg::Score,
                        Msg::Draws,
                        Msg::Moves,
                        Msg::KeyMenu,
                        Msg::KeyQuit,
                    ][..],
                ),
                (
                    "⎋",
                    &[
                        Msg::MenuContinue,
                        Msg::MenuFriend,
                        Msg::MenuDaily,
                        Msg::KeyOpen,
                        Msg::KeyBack,
                    ],
                ),
                (
                    "⎋↑↑↑⏎↓",
                    &[
                        Msg::AboutPictures,
                        Msg::SettingAnimation,
                        Msg::RowsFromTop,
                        Msg::NumbersInReview,
                    ],
                ),
                ("⎋↑↑↑↑↑⏎", &[Msg::StudiesAbout, Msg::EditTitle]),
                ("5r", &[Msg::Restarted { key: "u".into() }]),
                ("c", &[if width == 40 { Msg::CoachLegend } else { Msg::CoachOn }, Msg::ValueDraw]),
                ("159t", &[Msg::WorthDraw]),
                ("123476985c", &[Msg::PlayAgainButton]),
                ("1234769851", &[Msg::NextRound { key: "r".into() }]),
                ("n↓←←←", &form),
                ("n↓←←←↓↓↓", &[Msg::FormGame, Msg::FormFirst]),
                ("n↓↓←↓↓↓", &[Msg::FormColumns, Msg::FormRows, Msg::FormWin, Msg::FormCustom]),
                ("n↓←←←↑↑", &[Msg::LevelExpert, Msg::FormReset]),
                ("n", &[Msg::FormPlay, Msg::FormCancel]),
                ("n↓→", &[Msg::AboutBeginner]),
                ("n↑", &[Msg::FormResetButton, Msg::FormCancel]),
                ("n↑⏎", &[Msg::ResetQuestion, Msg::ResetYes, Msg::ResetNo]),
            ] {
                let screen = after(None, keys).screen();
                for message in messages.iter() {
                    assert_whole(&screen, &text.say(message));
                }
            }
            let [_, about_classic, _] = text.variant(testing::rules("3"));
            assert_whole(&after(None, "n").screen(), &about_classic);
            let [ultimate, ..] = text.variant(testing::rules("ultimate"));
            assert_whole(&after(None, "n4").screen(), &ultimate);
            let two_lines = after(None, "123476985c");
            assert_whole(&two_lines.screen(), &text.result(two_lines.app.round()));
            let too_large = after(None, "n↓↓←←").screen();
            assert_eq!(too_large.contains("62x22"), width == 40, "{too_large}");
            for level in Level::iter() {
                assert_whole(&after(Some(level), "").screen(), &text.level(level))
            }

            let mut harness = after(None, "");
            let error = StoreError::Newer("15x15-k5-expert-x.rounds.jsonl".to_owned());
            harness.tell(Input::SaveStatus(SaveStatus::Saving(
                SaveTarget::Match(MatchConfig::default()),
                Some(error.clone()),
            )));
            assert_whole(
                &harness.screen(),
                &text.not_saving(SaveTarget::Match(MatchConfig::default()), &error),
            );

            let scrolled = |keys| {
                let mut harness = after(None, keys);
                (0..40).map(|_| harness.screen() + &harness.keys("↓").screen()).collect::<String>()
            };
            let help = scrolled("?");
            assert_whole(&help, &format!("Esc {}", text.say(Msg::PageClose)));
            for binding in BINDINGS.iter().filter(|binding| binding.key() != Key::Esc) {
                assert_whole(&help, &text.say(binding.help.unwrap().1));
            }
            let played = after(None, "14253");
            let statistics = text.statistics_page(
                &reading::read_statistics(
                    KnownMatches::of([played.app.session.play().current_match()].into_iter()),
                    None,
                ),
                None,
            );
            assert_whole(&scrolled("14253s"), &statistics.replace('\n', " "));
        }
    }
}
