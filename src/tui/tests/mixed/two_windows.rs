//! Two windows on one match, with a clock and kills.

use super::*;
use crate::record::Record;
use crate::rules::{EndReason, Round};

/// The finished rounds that the windows have shown as their own, less those that were taken back.
#[derive(Default)]
struct ShownRounds(Vec<Round>);

impl ShownRounds {
    /// Runs one step in a window, and notes what it did to the round on that screen.
    fn watch(&mut self, window: &mut Window, step: impl FnOnce(&mut Window)) {
        let before = window.app.session.current().round().clone();
        step(window);
        let play = window.app.session.current();
        let round = play.round();
        if play.is_replaced() {
            return;
        }
        if round.is_over() && !before.is_over() {
            self.0.push(round.clone());
        } else if before.is_over() && !round.is_over() && !round.cells().is_empty() {
            assert_eq!(self.0.pop(), Some(before), "an older round was taken back");
        }
    }
}

#[test]
fn the_saved_rounds_are_exactly_those_that_a_window_showed() {
    let mut replacements = 0;
    let mut timeouts = 0;
    for seed in 0..12 {
        let folder = TempDir::new().unwrap();
        let store = Store::at(folder.path().to_owned());
        let time: &'static TestTime = Box::leak(Box::default());
        let clock = if seed % 3 == 0 { None } else { "1s".parse().ok() };
        let config = MatchConfig::default().with_clock(clock);
        let open = || {
            let mut window = Window::open("Ana", Some(&store), config, time);
            window.send(Message::Resize(Size::new(80, 24)));
            window
        };
        let mut rng = Rng::new(seed, 0, &[]);
        let mut windows = [open(), open()];
        let mut shown = ShownRounds::default();
        let mut active = 0;
        for _ in 0..600 {
            if rng.below(4) == 0 {
                active = 1 - active;
            }
            let key = match rng.below(20) {
                0 => {
                    windows[active] = open();
                    continue;
                }
                1..=3 => {
                    for _ in 0..rng.below(12) {
                        time.0.set(time.now() + Duration::from_millis(100));
                        for window in &mut windows {
                            if window.app.session.next_wake().is_some() {
                                shown.watch(window, |window| window.tell(Input::Wake));
                            }
                        }
                    }
                    continue;
                }
                4..=7 => ["r", "r", "u", "t", "c", "g"][rng.below(6) as usize].to_owned(),
                _ => (1 + rng.below(9)).to_string(),
            };

            let window = &mut windows[active];
            let stored = store.stored_state(config).map(|state| state.round);
            let newer = stored.filter(|round| round != window.app.session.current().round());
            shown.watch(window, |window| window.keys(&key));
            if let Some(newer) = newer {
                assert_eq!(window.app.round(), &newer, "{key} was played on an unseen board");
                assert!(screen_of(&window.app).contains("another window"));
                replacements += 1;
            }
        }
        let saved: Vec<_> = reading::load_match(config, Some(&store)).0.records().collect();
        assert_eq!(saved.len(), shown.0.len(), "seed {seed}");
        assert!(saved.iter().zip(&shown.0).all(|(record, round)| Record::is_of(record, round)));
        let reasons = shown.0.iter().filter_map(Round::result).map(|result| result.reason);
        timeouts += reasons.filter(|&reason| reason == EndReason::OutOfTime).count();
    }
    assert!(replacements > 200 && timeouts > 50, "{replacements} replaced, {timeouts} on time");
}
