//! The maker-breaker search on arbitrary sets of lines, against a search with no shortcut.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::sample::subsequence;

use super::maker_breaker::{MakerBreaker, Winner};
use super::winning_sets::{CellMask, WinningSets, each};
use crate::engine::budget::Budget;
use crate::tools::testing::samples;

const CELLS: u32 = 12;
const BOARD: CellMask = (1 << CELLS) - 1;

struct Plain<'a> {
    lines: &'a [CellMask],
    known: HashMap<(CellMask, CellMask, bool), bool>,
}

impl Plain<'_> {
    fn maker_wins(&mut self, made: CellMask, broken: CellMask, makers_turn: bool) -> bool {
        let open = || self.lines.iter().filter(|&line| line & broken == 0);
        if open().any(|line| line & !made == 0) {
            return true;
        }
        if open().next().is_none() {
            return false;
        }
        if let Some(&wins) = self.known.get(&(made, broken, makers_turn)) {
            return wins;
        }
        let mut free = each(BOARD & !made & !broken);
        let wins = if makers_turn {
            free.any(|cell| self.maker_wins(made | cell, broken, false))
        } else {
            free.all(|cell| self.maker_wins(made, broken | cell, true))
        };
        self.known.insert((made, broken, makers_turn), wins);
        wins
    }
}

fn lines(
    length: std::ops::RangeInclusive<usize>,
    count: std::ops::Range<usize>,
) -> impl Strategy<Value = Vec<CellMask>> {
    let line =
        subsequence(Vec::from_iter(each(BOARD)), length).prop_map(|cells| cells.into_iter().sum());
    prop::collection::vec(line, count)
}

#[test]
fn the_winner_is_right_and_still_wins_when_the_loser_has_every_cell_outside_the_zone() {
    // The last kind has more lines than a pairing can hold.
    let kinds =
        prop_oneof![6 => lines(2..=4, 3..12), 6 => lines(3..=4, 8..22), 1 => lines(5..=5, 70..90)];
    let mut wins = [0; 2];
    for (lines, makers_turn) in samples((kinds, any::<bool>()), 250) {
        let sets = WinningSets::new(lines.clone());
        let mut search = MakerBreaker::default();
        let keep_going = &mut |_| true;
        let budget = &mut Budget::new(keep_going);
        let winner = if makers_turn {
            search.maker_moves(&sets, budget)
        } else {
            search.breaker_moves(&sets, budget)
        }
        .unwrap();
        let (made, broken) = match winner {
            Winner::Maker(zone) => (0, BOARD & !zone),
            Winner::Breaker(zone) => (BOARD & !zone, 0),
        };
        let truth =
            Plain { lines: &lines, known: HashMap::new() }.maker_wins(made, broken, makers_turn);
        assert_eq!(winner.maker_wins(), truth, "{winner:?} for {lines:?}");
        wins[usize::from(truth)] += 1;
    }
    assert!(wins.iter().all(|&count| count >= 50), "{wins:?}");
}
