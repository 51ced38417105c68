//! An analysis as JSON.

use serde::Serialize;

use super::AnalysisReport;
use crate::engine::{Estimate, Value};
use crate::rules::Position;

#[derive(Serialize)]
pub(super) struct AnalysisJson {
    game: &'static str,
    board: String,
    win: u8,
    position: String,
    turn: &'static str,
    result: Option<&'static str>,
    #[serde(flatten)]
    value: ValueJson,
    best: Option<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    line: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<MoveJson>,
}

#[derive(Serialize)]
struct MoveJson {
    cell: String,
    #[serde(flatten)]
    value: ValueJson,
}

#[derive(Serialize)]
struct ValueJson {
    value: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
}

#[derive(Serialize)]
pub(super) struct ErrorJson {
    pub(super) error: String,
    pub(super) line: u64,
}

impl AnalysisJson {
    pub(super) fn new(position: &Position, report: &AnalysisReport) -> Self {
        let AnalysisReport { analysis, line, guesses } = report;
        let estimate =
            |cell| guesses.iter().find(|guess| guess.cell == cell).map(|guess| guess.estimate);
        let moves = analysis.moves.iter();
        Self {
            game: position.rules().variant().name(),
            board: position.size().to_string(),
            win: position.rules().win(),
            position: position.to_string(),
            turn: position.turn().letter(),
            result: position
                .outcome()
                .map(|outcome| crate::cli::json::result_name(outcome.winner())),
            value: ValueJson::new(analysis.value, report.estimate()),
            line: line.iter().map(ToString::to_string).collect(),
            best: analysis.best.map(|cell| cell.to_string()),
            moves: moves
                .map(|&(cell, value)| MoveJson {
                    cell: cell.to_string(),
                    value: ValueJson::new(value, estimate(cell)),
                })
                .collect(),
        }
    }
}

impl ValueJson {
    fn new(value: Value, estimate: Option<Estimate>) -> Self {
        let name = match value {
            Value::Win { .. } => "win",
            Value::Draw => "draw",
            Value::Loss { .. } => "loss",
            Value::Unknown => "unknown",
        };
        Self {
            value: name,
            plies: value.plies(),
            estimate: estimate.map(|estimate| f64::from(estimate.percent()) / 100.0),
        }
    }
}
