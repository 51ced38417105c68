use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::*;
use crate::tools::testing::{score, seeded};

#[derive(Clone, Debug)]
enum Step {
    Keys(&'static str),
    Click(u16, u16),
    Resize(u16, u16),
    Think,
}

/// Anything but the keys that change the match or reset its score.
fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        30 => select(vec!["1", "2", "3", "4", "5", "6", "7", "8", "9", "⏎", "←⏎", "↑ ", "→⏎", "↓⏎"])
            .prop_map(Step::Keys),
        8 => select(vec!["r", "u", "y", "t", "c", "s", "?", "⎋", "⎋", "ж", "⌫"])
            .prop_map(Step::Keys),
        5 => (0..90_u16, 0..30_u16).prop_map(|(x, y)| Step::Click(x, y)),
        1 => (0..50_u16, 0..16_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        3 => (40..210_u16, 12..65_u16).prop_map(|(width, height)| Step::Resize(width, height)),
        10 => Just(Step::Think),
    ]
}

fn harness() -> impl Strategy<Value = (&'static str, Option<Level>)> {
    (
        select(vec![
            "3",
            "3",
            "3",
            "4x3",
            "5",
            "20x3",
            "3x20",
            "20",
            "vanishing",
            "misere",
            "ultimate",
        ]),
        prop::option::of(select(Vec::from_iter(Level::iter()))),
    )
}

impl Harness {
    fn take(&mut self, step: &Step) {
        match *step {
            Step::Keys(keys) => _ = self.keys(keys),
            Step::Click(x, y) => self.send(Message::Click((x, y).into())),
            Step::Resize(width, height) => _ = self.resize(width, height),
            Step::Think => _ = self.think(),
        }
        self.buffer();
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_score_always_equals_the_finished_rounds(
        (size, level) in harness(),
        steps in prop::collection::vec(step(), 1..150),
    ) {
        let mut harness = Harness::new(size, level);
        let mut earlier = [0; 3];
        let result = |harness: &Harness| {
            harness.app.round().result().map(|result| result.winner.map_or(2, |mark| mark as usize))
        };
        for step in &steps {
            let before = result(&harness);
            // A click on a control is one of the keys, and those are tried as keys.
            let is_control = |x, y| !matches!(view::interpret(&harness.app, Message::Click((x, y).into())), Message::Click(_));
// The menu leads to other matches.
let opens_menu = matches!(step, Step::Keys("⎋")) && harness.app.overlay.is_none();
            if !opens_menu && !matches!(*step, Step::Click(x, y) if is_control(x, y)) {
                harness.take(step);
            }
            if let (Some(index), Step::Keys("r"), None) = (before, step, result(&harness)) {
                earlier[index] += 1;
            }
            let mut expected = earlier;
            if let Some(index) = result(&harness) { expected[index] += 1; }
            prop_assert_eq!(score(harness.app.session.play().current_match()), expected);
        }
    }

    #[test]
    fn the_match_dialog_takes_any_keys_in_any_window(
        steps in prop::collection::vec(
            prop_oneof![
                step(),
                select(vec!["n", "n↓", "n↑", "→", "←", "↓", "↑", "→→→→", "山", "v", "v", "m", "4", "v⏎", "p", "⇥"]).prop_map(Step::Keys),
            ],
            1..120,
        ),
        colours in select(vec![ColourDepth::Basic, ColourDepth::Rgb]),
    ) {
        let mut harness = Harness::new("3", None).with_colours(colours);
        for step in &steps {
            harness.take(step);
            let match_ = harness.app.session.play().current_match();
            prop_assert!(match_.round().position().size().contains(harness.app.board().cursor));
            prop_assert!(match_.score().games() <= match_.summary().total().games());
        }
    }
}

#[test]
fn every_window_size_draws_inside_itself() {
    let games = ["3", "20x3", "3x20", "9", "ultimate"];
    for (size, colours) in
        games.into_iter().flat_map(|game| [(game, ColourDepth::Basic), (game, ColourDepth::Rgb)])
    {
        let mut harness = Harness::new(size, None).with_colours(colours);
        for (width, height) in (0..100).flat_map(|width| (0..28).map(move |height| (width, height)))
        {
            let window = harness.resize(width, height).buffer().area;
            if let Some(layout) = harness.app.layout() {
                let parts = [layout.header, layout.board.area(), layout.panel, layout.footer];
                for (index, part) in parts.into_iter().enumerate() {
                    assert_eq!(window.union(part), window, "{size} in {window}");
                    assert!(
                        parts[..index].iter().all(|other| !other.intersects(part)),
                        "{size} in {window}"
                    );
                }
            }
        }
    }
}
