//! What the coach says of moves, and that whatever it names is really on the board.

use std::collections::BTreeSet;

use crate::engine::{Level, Reason, ReviewLimit, Rng, StandingThreat, ThreatKind, hint, mistakes};
use crate::rules::{Cell, Line, Mark, Position, SmallBoard};
use crate::text::{Language, Text};
use crate::tools::testing::{played, round, rules};

#[test]
fn a_hint_says_why_in_the_words_of_the_game() {
    let text = Text::new(Language::ENGLISH);
    for (game, moves, words) in [
        ("3", "a1 a2 b1 b2", "c1 wins now."),
        ("3", "a1 b2 b1", "c1 blocks X's line a1-b1. It holds the draw."),
        ("3", "a1 b1 b2 c3", "makes a fork: it threatens both"),
        ("3", "a1 b1", "It forces a win in 3 moves."),
        ("3", "a1 b2 c3", "stops a fork at"),
        ("3", "a1", "b2 lies on 3 lines that are still open."),
        ("15", "h8 h7", "It is the best guess."),
        ("15", "h8 a1 i8 a15 h9 o1 i9", "Every move loses"),
        ("15", "a1 h8 a15 i8 o1 j8", "blocks O's open three h8-j8."),
        ("15", "h8 a1 i8 a15 j8 o1", "makes the open four"),
        (
            "gomoku",
            "b2 a2 c2 e6 d2 o1 e3 a15 e4 o15 e5 h15",
            "fork: the four e2-e5, and the four b2-e2",
        ),
        (
            "15",
            "h8 a1 i8 a15 j9 o1 j10 o15",
            "fork: the open three h8-j8, and the open three j8-j10",
        ),
        (
            "renju",
            "g8 k10 h8 l11 i7 m12 n13 e11 i6",
            "four j9-m12, and the block i8 is forbidden: double three",
        ),
        ("vanishing", "b2 a1 a2", "c2 blocks X's line a2-b2"),
        ("vanishing", "c3 b2 b1 a1 a2 a3", "c2 aims at b2, where O's mark is about to vanish"),
        ("misere", "b1 c3 b2 c2 c1", "a2 leaves X no safe cell"),
        ("ultimate", "", "sends O to"),
    ] {
        let said = text.hint(&hint(&played(game, moves), &mut |nodes| nodes < 50_000).unwrap());
        assert!(said.contains(words), "{game} {moves}: {said}");
    }
}

#[test]
fn a_mistake_says_what_it_ignored_allowed_or_missed() {
    let text = Text::new(Language::ENGLISH);
    for (game, moves, words) in [
        ("3", "b2 b1 a1 c3 a2 c2 a3", "It lets X play a1 and later a2, which makes a fork"),
        ("3", "a1 b2 b1 a3", "a3 does not block X's line a1-b1."),
        ("3", "a1 a2 b1 b2 a3", "c1 would have won. c1 wins now."),
        ("gomoku", "h8 i9 j8 i7 i8 k11 g8", "k11 does not block X's open three h8-j8."),
        ("misere", "a1", "a1 leaves O 8 safe cells."),
    ] {
        let found = mistakes(&round(game, moves), ReviewLimit::AFewSeconds, &mut |_| true);
        let said: Vec<_> = found.iter().map(|explanation| text.explanation(explanation)).collect();
        assert!(said.iter().any(|sentence| sentence.contains(words)), "{game} {moves}: {said:?}");
    }
}

/// The position with `mark` to move. A game with a memory cannot be arranged, so there the other side waits.
fn with_turn(position: &Position, mark: Mark) -> Vec<Position> {
    if position.turn() == mark {
        vec![position.clone()]
    } else if position.rules().definition().lifetime.is_some() {
        position.legal_moves().filter_map(|reply| position.continued(reply)).collect()
    } else {
        vec![Position::arranged(
            position.rules(),
            position.diagram().clone(),
            mark,
            position.black(),
        )]
    }
}

fn wins_at(position: &Position, mark: Mark, cell: Cell) -> bool {
    let mut turns = with_turn(position, mark);
    turns.retain(|turn| turn.mark_at(cell).is_none());
    turns.into_iter().all(|mut turn| {
        turn.play(cell).is_ok() && turn.outcome().and_then(|outcome| outcome.winner()) == Some(mark)
    })
}

/// This goes by the rules alone.
fn assert_stands(
    position: &Position,
    StandingThreat { kind, mark, span, wins_at: cells }: &StandingThreat,
) {
    let held = span.cells().filter(|&cell| position.mark_at(cell) == Some(*mark)).count();
    assert!([span.start(), span.end()].iter().all(|&end| position.mark_at(end) == Some(*mark)));
    assert!(cells.iter().all(|&cell| wins_at(position, *mark, cell)));
    match kind {
        ThreatKind::Line => {
            assert!(held + 1 == usize::from(position.rules().win()) && !cells.is_empty())
        }
        ThreatKind::Four => assert_eq!((held, cells.len()), (4, 1)),
        ThreatKind::OpenFour => assert_eq!((held, cells.len()), (4, 2)),
        ThreatKind::OpenThree => {
            let own = &with_turn(position, *mark)[0];
            let makes_two_wins = |cell| {
                own.continued(cell).is_none_or(|next| next.winning_cells(*mark).count() >= 2)
                    && own.check(cell).is_ok()
            };
            assert!(held == 3 && span.cells().chain(span.flanks()).any(makes_two_wins));
        }
    }
}

fn assert_true(position: &Position, cell: Cell, reason: &Reason) {
    let mover = position.turn();
    let mut after = position.clone();
    after.play(cell).unwrap();
    let winner = after.outcome().and_then(|outcome| outcome.winner());
    let made = |threat: &StandingThreat| {
        assert!(threat.mark == mover && threat.span.contains(cell));
        assert_stands(&after, threat);
    };
    match reason {
        Reason::Wins(_) => assert_eq!(winner, Some(mover)),
        Reason::Completes(line) => assert!(winner == Some(mover.other()) && line.contains(cell)),
        _ if after.outcome().is_some() => {}
        Reason::Blocks(threat) => {
            assert_eq!(threat.mark, mover.other());
            assert_stands(position, threat);
        }
        Reason::Makes(threat) => made(threat),
        Reason::Fork(threats) => {
            for threat in threats {
                made(threat);
            }
            assert!(threats.len() == 2 || threats[0].wins_at.len() == 2);
        }
        Reason::ForcesFoul { four, foul } => {
            made(four);
            assert_eq!(after.foul_at(four.wins_at[0]), Some(*foul));
        }
        Reason::Outlasts { cell: vacated, .. } => {
            assert!(after.fading() == Some(*vacated) && wins_at(&after, mover, *vacated))
        }
        Reason::StopsFork(fork) => {
            let forked = with_turn(position, mover.other())[0].continued(*fork);
            assert!(forked.is_none_or(|next| next.winning_cells(mover.other()).count() >= 2));
        }
        Reason::LeavesSafe { cells, .. } => {
            let is_safe = |&reply: &Cell| {
                let mut next = after.clone();
                next.play(reply).is_ok()
                    && next.outcome().and_then(|outcome| outcome.winner()).is_none()
            };
            assert_eq!(*cells, Vec::from_iter(after.legal_moves().filter(is_safe)));
        }
        Reason::Sends(sending) => {
            let is_won_by = |reply: Cell| {
                let mut next = after.clone();
                next.play(reply).is_ok()
                    && SmallBoard::holding(reply).winner(next.diagram()).is_some()
            };
            assert_eq!(sending.wins.is_some(), sending.from.winner(after.diagram()).is_some());
            assert!(sending.to.is_none_or(|board| {
                after.legal_moves().all(|reply| SmallBoard::holding(reply) == board)
            }));
            assert_eq!(
                sending.can_be_won,
                sending.to.is_some() && after.legal_moves().any(is_won_by)
            );
        }
        Reason::Builds(spans) => {
            for span in spans {
                assert!(
                    span.contains(cell)
                        && after
                            .open_lines(mover)
                            .any(|line| span.cells().all(|own| line.contains(own)))
                );
                assert!(
                    [span.start(), span.end()].iter().all(|&end| after.mark_at(end) == Some(mover))
                );
            }
        }
        Reason::Opens(count) => {
            assert!(after.open_lines(mover).filter(|line| line.contains(cell)).count() >= *count)
        }
        Reason::Spoils(mark) => assert!(position.open_lines(*mark).any(|line| line.contains(cell))),
        Reason::Waits | Reason::Foul(_) => {
            assert!(!position.open_lines(mover.other()).any(|line| line.contains(cell)))
        }
    }
}

#[test]
fn whatever_a_reason_names_is_on_the_board() {
    let mut checked = 0;
    for (game, rounds) in [
        ("3", 100),
        ("5 4", 40),
        ("4 3", 40),
        ("vanishing", 40),
        ("misere 4", 30),
        ("ultimate", 15),
        ("9", 30),
        ("gomoku 9", 30),
        ("renju 9", 60),
    ] {
        for seed in 0..rounds {
            let mut position = Position::new(rules(game), Mark::X);
            let rng = &mut Rng::new(seed, 0, &[]);
            let level = [Level::Beginner, Level::Easy, Level::Medium][seed as usize % 3];
            while let Some(cell) = level.reply(&position, rng, &mut |_| true) {
                let reason = Reason::of(&position, cell).unwrap();
                let check = std::panic::catch_unwind(|| assert_true(&position, cell, &reason));
                assert!(check.is_ok(), "{game}: {:?}, then {cell}: {reason:?}", position.moves());
                position.play(cell).unwrap();
                checked += 1;
            }
        }
    }
    assert!(checked > 4000, "{checked}");
}

#[test]
fn a_hint_lights_just_the_cells_that_its_sentence_names() {
    let text = Text::new(Language::ENGLISH);
    let mut lit = 0;
    for (game, seed) in ["3", "vanishing", "misere 4", "5", "renju"]
        .into_iter()
        .flat_map(|game| (0..20).map(move |seed| (game, seed)))
    {
        let mut position = played(game, "");
        let mut rng = Rng::new(seed, 0, &[]);
        for _ in 0..16 {
            let near: Vec<_> = position
                .legal_moves()
                .filter(|&cell| position.size().remoteness(cell) <= 8)
                .collect();
            let Some(cell) = rng.pick(&near) else { break };
            let reason = Reason::of(&position, cell).unwrap();
            let mut named = BTreeSet::new();
            for word in text.move_with_reason(cell, &reason).split([' ', ',', '.']).skip(2) {
                let ends: Vec<Cell> = word.split('-').filter_map(|end| end.parse().ok()).collect();
                match ends[..] {
                    [start, end] => named.extend(Line::joining(start, end).unwrap().cells()),
                    _ => named.extend(ends),
                }
            }
            assert_eq!(BTreeSet::from_iter(reason.cells()), named, "{reason:?}");
            lit += named.len();
            position.play(cell).unwrap();
        }
    }
    assert!(lit > 1000, "{lit}");
}
