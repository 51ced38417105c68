//! Work for the engine, in a form that can be sent to another thread.

use std::sync::Arc;

use crate::engine::{
    self, Appraisal, Explanation, Hint, Judgement, Level, Mistake, MoveReview, OwnRound, Puzzle,
    PuzzleGoal, PuzzleKey, PuzzleRequest, ReviewLimit, Rng, Turns, Value,
};
use crate::rules::{Cell, Move, Pick, Position, Round, Step, VariantRules};

/// The coach gives up on a line after a few seconds.
const LINE_NODES: u64 = 5_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Job {
    /// The computer's move in the round with this number.
    Reply {
        level: Level,
        number: u64,
        round: Round,
    },
    Hint(Position),
    /// Whether the computer takes a draw from the side to move.
    ConsiderDraw(Position),
    /// The value of the empty board, if that can be proven at once.
    Solve(VariantRules),
    Appraise(Position),
    /// The play that shows the value of a move.
    Line(Position, Cell, Value),
    Review {
        round: Round,
        known: Vec<MoveReview>,
        estimating: bool,
    },
    /// Why a move is a mistake, in the position before it.
    Explain(Position, Move, Value, Mistake),
    /// The mistakes of a finished round, all at once.
    Mistakes(Round),
    Puzzle(PuzzleRequest),
    MissedPuzzle {
        rounds: Arc<[OwnRound]>,
        turns: Option<Turns>,
        seen: Vec<PuzzleKey>,
    },
    /// A move that is tried in a puzzle.
    Judge {
        position: Position,
        goal: PuzzleGoal,
        turns: Turns,
        cell: Cell,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Reply(Cell),
    /// The computer's choice in an opening.
    Pick(Pick),
    Hint(Hint),
    AgreesToDraw(bool),
    Solved(VariantRules, Value),
    Appraisal(Appraisal),
    Line(Vec<Cell>),
    Reviews(Vec<MoveReview>),
    Mistakes(Vec<Explanation>),
    Explanation(Box<Explanation>),
    Puzzle(Option<Box<Puzzle>>),
    /// The search for a puzzle has used this many nodes.
    Searching(u64),
    Judgement(Judgement),
    /// The last answer to each of the coach's jobs.
    Done,
}

impl Job {
    pub(crate) fn run(
        &self,
        seed: u64,
        keep_going: &mut dyn FnMut(u64) -> bool,
        answer: &mut dyn FnMut(Answer),
    ) {
        match self {
            Self::Reply { level, number, round } => {
                let rng = &mut Rng::new(seed, *number, round.cells());
                let step = match round.stage() {
                    Some(stage) => {
                        engine::opening_step(*level, round.position(), stage, rng, keep_going)
                    }
                    None => level.reply(round.position(), rng, keep_going).map(Step::Stone),
                };
                match step {
                    Some(Step::Stone(cell)) => answer(Answer::Reply(cell)),
                    Some(Step::Pick(pick)) => answer(Answer::Pick(pick)),
                    None => {}
                }
            }
            Self::Hint(position) => {
                if let Some(hint) = engine::hint(position, keep_going) {
                    answer(Answer::Hint(hint));
                }
            }
            Self::ConsiderDraw(position) => {
                answer(Answer::AgreesToDraw(engine::cannot_lose(position, keep_going)))
            }
            Self::Puzzle(request) => {
                search_for_puzzle(keep_going, answer, |it| request.generate(it))
            }
            Self::MissedPuzzle { rounds, turns, seen } => {
                search_for_puzzle(keep_going, answer, |it| {
                    engine::find_missed(rounds, *turns, seen, it)
                })
            }
            &Self::Judge { ref position, goal, turns, cell } => {
                answer(Answer::Judgement(engine::judge(position, goal, turns, cell, keep_going)))
            }
            Self::Mistakes(round) => answer(Answer::Mistakes(engine::mistakes(
                round,
                ReviewLimit::AFewSeconds,
                keep_going,
            ))),
            &Self::Explain(ref position, played, value, mistake) => {
                answer(Answer::Explanation(Box::new(Explanation::of(
                    position, played, value, mistake, keep_going,
                ))));
            }
            Self::Solve(rules) => {
                answer(Answer::Solved(*rules, engine::quick_value(*rules, keep_going)))
            }
            Self::Appraise(position) => {
                engine::appraise(position, keep_going, &mut |it| answer(Answer::Appraisal(it)));
                answer(Answer::Done);
            }
            Self::Line(position, cell, value) => {
                let keep_going = &mut |nodes| nodes < LINE_NODES && keep_going(nodes);
                if let Some(line) =
                    engine::principal_variation(position, &[*cell], *value, keep_going)
                {
                    answer(Answer::Line(line));
                }
                answer(Answer::Done);
            }
            Self::Review { round, known, estimating } => {
                engine::review(
                    round,
                    known.clone(),
                    *estimating,
                    ReviewLimit::AFewSeconds,
                    keep_going,
                    &mut |it| answer(Answer::Reviews(it.to_vec())),
                );
                answer(Answer::Done);
            }
        }
    }
}

/// Tells of its progress a few times a second, and then of its result.
fn search_for_puzzle(
    keep_going: &mut dyn FnMut(u64) -> bool,
    answer: &mut dyn FnMut(Answer),
    search: impl FnOnce(&mut dyn FnMut(u64) -> bool) -> Option<Puzzle>,
) {
    const STEP: u64 = 100_000;
    let mut told = 0;
    let puzzle = search(&mut |nodes| {
        if nodes >= told + STEP {
            told += STEP;
            answer(Answer::Searching(told));
        }
        keep_going(nodes)
    });
    answer(Answer::Puzzle(puzzle.map(Box::new)));
}
