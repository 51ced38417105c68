//! Pairings: if every line holds one of some separate pairs of cells, the breaker blocks them all
//! by answering each cell with its partner.

use fearless_simd::{Level, dispatch};

use super::winning_sets::{CellMask, WinningSets, each, slot};
use crate::engine::{Budget, Budgeted};

/// A set of lines, one bit each.
pub(super) type LineMask = u64;

/// What a pair gains for each line that holds it.
const GAIN: i32 = 8;
/// What it costs to take one cell from a line with two, three, four and more to spare.
const HARM: [i32; 4] = [1000, 6, 3, 2];
/// What it costs to use a cell that is better kept out of the zone.
const AVOID_COST: i32 = 2;
/// A pair is chosen among this many cells of its line at most.
const CHOICES: usize = 8;

#[derive(Clone, Copy, Debug)]
pub(super) enum Pairing {
    /// The cells of the pairs.
    Complete(CellMask),
    Partial(Shortfall),
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shortfall {
    pub(super) unpaired: LineMask,
    /// Short lines count for more.
    pub(super) size: u32,
}

/// How to go about one attempt. None of it bears on whether the result is true.
#[derive(Clone, Copy, Default)]
pub(super) struct PairingOptions {
    pub(super) avoid: CellMask,
    /// These lines are served first.
    pub(super) urgent: LineMask,
    /// It gives up at a greater shortfall.
    pub(super) most_shortfall: u32,
}

/// The lines by how many unpaired cells they have. The last holds those with more too.
#[derive(Clone, Copy, Default)]
struct LinesBySpareCells([LineMask; 6]);

impl LinesBySpareCells {
    fn tightest(self, among: LineMask) -> usize {
        let classes = self.0.into_iter().map(|lines| lines & among);
        slot(classes.rev().fold(0, |looser, lines| if lines == 0 { looser } else { lines }))
    }

    /// Returns the classes after each of `lines` loses a cell.
    fn tightened(self, lines: LineMask) -> Self {
        let mut classes = self.0;
        for spare in 1..classes.len() {
            classes[spare - 1] |= self.0[spare] & lines;
            classes[spare] &= !lines;
        }
        Self(classes)
    }

    /// Weighs taking a cell from each of `lines`.
    #[inline(always)]
    fn harm(self, lines: LineMask) -> i32 {
        let count = |lines: LineMask| lines.count_ones() as i32;
        let [.., two, three, four, _] = self.0;
        let [of_two, of_three, of_four, least] = HARM;
        of_two * count(lines & two)
            + (of_three - least) * count(lines & three)
            + (of_four - least) * count(lines & four)
            + least * count(lines)
    }
}

/// Looks for pairings after one reply or another in the same position.
pub(super) struct Pairer<'a> {
    lines: &'a [CellMask],
    /// A [`LineMask`] has no room for these lines, so they are never paired.
    surplus: &'a [CellMask],
    through: [LineMask; 64],
    by_spare: LinesBySpareCells,
}

impl<'a> Pairer<'a> {
    pub(super) fn new(sets: &'a WinningSets) -> Self {
        let all = sets.as_slice();
        let (lines, surplus) = all.split_at(all.len().min(LineMask::BITS as usize));
        let mut through = [0; 64];
        let mut by_spare = LinesBySpareCells::default();
        for (number, &line) in lines.iter().enumerate() {
            let cells = each(line).inspect(|&cell| through[slot(cell)] |= 1 << number).count();
            by_spare.0[cells.min(by_spare.0.len() - 1)] |= 1 << number;
        }
        Self { lines, surplus, through, by_spare }
    }

    /// Pairs greedily, always serving the line with the fewest spare cells. Each pair costs a node.
    pub(super) fn attempt(
        &self,
        reply: CellMask,
        options: PairingOptions,
        budget: &mut Budget,
    ) -> Budgeted<Pairing> {
        let mut by_spare = self.by_spare;
        let mut used = 0;
        let mut open = by_spare.0.iter().sum::<LineMask>() & !self.through[slot(reply)];
        let size = self.surplus.iter().filter(|&line| line & reply == 0).count() as u32;
        let mut shortfall = Shortfall { unpaired: 0, size };
        while open != 0 && shortfall.size <= options.most_shortfall {
            budget.spend()?;
            let urgent = open & options.urgent;
            let number = by_spare.tightest(if urgent == 0 { open } else { urgent });
            let line = self.lines[number];
            open ^= 1 << number;
            // Counting bits is one instruction only on newer processors.
            let pair = dispatch!(Level::new(), _ => self.best_pair(line & !used, open, by_spare, options.avoid));
            if let Some((a, b)) = pair {
                let through_a = self.through[slot(a)];
                let through_b = self.through[slot(b)];
                used |= a | b;
                open &= !(through_a & through_b);
                by_spare = by_spare.tightened(through_a | through_b);
            } else {
                shortfall.unpaired |= 1 << number;
                shortfall.size += (32_u32 >> line.count_ones()).max(1);
            }
        }
        Ok(if shortfall.size == 0 { Pairing::Complete(used) } else { Pairing::Partial(shortfall) })
    }

    /// The two of `cells` that serve the open lines most and harm them least.
    #[inline(always)]
    fn best_pair(
        &self,
        cells: CellMask,
        open: LineMask,
        by_spare: LinesBySpareCells,
        avoid: CellMask,
    ) -> Option<(CellMask, CellMask)> {
        // Each cell so far, its open lines, and the cost of taking it from them all.
        let mut seen = [(0, 0, 0); CHOICES];
        let mut best = None;
        let mut most = i32::MIN;
        for (count, cell) in each(cells).take(CHOICES).enumerate() {
            let lines = self.through[slot(cell)] & open;
            let cost = by_spare.harm(lines) + AVOID_COST * i32::from(cell & avoid != 0);
            for &(other, other_lines, other_cost) in &seen[..count] {
                let shared = lines & other_lines;
                let merit = GAIN * shared.count_ones() as i32 + 2 * by_spare.harm(shared)
                    - cost
                    - other_cost;
                if merit >= most {
                    best = Some((cell, other));
                    most = merit;
                }
            }
            seen[count] = (cell, lines, cost);
        }
        best
    }
}
