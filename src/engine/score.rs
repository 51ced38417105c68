//! The scales on which searches guess.

pub(crate) type Score = i32;

/// A win on the spot. Each move until a win takes one off.
pub(crate) const WIN: Score = 30_000;
/// Scores beyond this are wins or losses.
pub(crate) const MATE_BOUND: Score = WIN - 1_000;

/// Moves a win or a loss `plies` nearer; other scores stay as they are.
pub(crate) const fn shift_mate_score(score: Score, plies: Score) -> Score {
    if score.abs() >= MATE_BOUND { score + score.signum() * plies } else { score }
}

/// A guess at a result, from -1 for a loss to 1 for a win.
pub(crate) type ExpectedValue = f32;

/// Brings a lead of any size into the range of a [`ExpectedValue`].
pub(crate) fn squashed(lead: f32) -> ExpectedValue {
    lead / (1.0 + lead.abs())
}

/// The score whose odds give this value, with 256 for odds of e to 1. A certain win is a mate.
pub(crate) fn score_of(expected_value: ExpectedValue) -> Score {
    ((512.0 * expected_value.atanh()) as Score).clamp(-WIN, WIN)
}
