use crate::engine::{
    Mistake, MistakeKind, ReviewLimit, Scope, Value, Verdict, analyze_position, principal_variation,
};
use crate::rules::Round;
use crate::tools::testing::{cell, round};

fn mistakes(game: &Round) -> Vec<(usize, Mistake)> {
    crate::engine::mistakes(game, ReviewLimit::AFewSeconds, &mut |_| true)
        .into_iter()
        .rev()
        .map(|mistake| (mistake.played.number, mistake.mistake))
        .collect()
}

#[test]
fn the_coach_tells_what_each_mistake_threw_away() {
    let mistake = |kind, better| Mistake { kind, better: cell(better) };
    assert_eq!(
        mistakes(&round("3", "b2 b1 b3 a1 a2")),
        [
            (5, mistake(MistakeKind::LostDraw, "c1")),
            (3, mistake(MistakeKind::MissedWin, "a1")),
            (2, mistake(MistakeKind::LostDraw, "a1"))
        ]
    );
    assert_eq!(
        mistakes(&round("3", "a1 a2 b1 b2 a3"))[0],
        (5, mistake(MistakeKind::LostWin, "c1"))
    );
}

#[test]
fn on_a_large_board_the_better_move_is_a_guess_that_cannot_be_refuted() {
    // Blocking at l8 on move 8 looks like a defence, but it loses too.
    let found = mistakes(&round("15", "h8 g8 i8 f7 j8 a1 k8 a3 l8"));
    assert!(matches!(found[..], [(6, Mistake { kind: MistakeKind::Lost, .. })]), "{found:?}");
}

#[test]
fn the_last_move_standing_is_not_offered_when_a_quiet_reply_beats_it() {
    // At move 10 all but h7 fall to threats, and h7 falls to l11.
    let found = mistakes(&round(
        "gomoku",
        "h8 i9 j8 i7 i8 g8 j9 j7 k10 l11 i10 h11 j10 l10 h7 g6 i11 l8 h10 g10 j12 j11 k13 g9 l14",
    ));
    assert!(
        matches!(found[..], [.., (..10, _)]) && found.iter().all(|mistake| mistake.0 != 10),
        "{found:?}"
    );
}

#[test]
fn the_coach_looks_past_a_long_lost_ending() {
    let round = round(
        "15",
        "h8 h7 i7 j6 j8 h6 i8 k8 i6 i9 g10 f8 i5 i4 h11 h9 f9 i12 e10 g9 d10 h10 e8 d7 e7 k9 j9 e9 d11 g8 \
         i10 g12 j12 k10 j11 j10 k11 i11 h12 k6 k7 m7 l8 j5 h3 j4 c10 f10 c12 b13 b10 a10 j2 m6 a1 l6 n6 k5 b1 i3",
    );
    let mut verdict = None;
    let reviews = vec![crate::engine::MoveReview::new(crate::Value::Unknown); 60];
    crate::engine::review(
        &round,
        reviews,
        false,
        ReviewLimit::AFewSeconds,
        &mut |_| true,
        &mut |reviews| verdict = Verdict::of(&round, reviews),
    );
    assert!(
        matches!(verdict, Some(Verdict::Mistake(played, _)) if played.number <= 39 && played.number % 2 == 1),
        "{verdict:?}"
    );
}

#[test]
fn a_line_ends_the_game_as_its_value_says() {
    use crate::engine::{Scope, Value, analyze_position, principal_variation};
    for (game, moves) in [
        ("3", "a1 b1"),
        ("3", "a1 b1 b2"),
        ("6x5", ""),
        ("misere", "a1"),
        ("vanishing", ""),
        ("gomoku", "h8 a1 i8 a15 h9 o1"),
    ] {
        let mut position = crate::tools::testing::played(game, moves);
        let mover = position.turn();
        let analysis = analyze_position(
            &position,
            Scope::BestMove,
            std::num::NonZero::<usize>::MIN,
            &mut |_| true,
        )
        .0;
        let line =
            principal_variation(&position, &[analysis.best.unwrap()], analysis.value, &mut |_| {
                true
            })
            .unwrap();
        for &cell in &line {
            position.play(cell).unwrap();
        }
        let won = position.outcome().unwrap().winner().unwrap() == mover;
        let plies = line.len() as u16;
        assert_eq!(
            analysis.value,
            if won { Value::Win { plies } } else { Value::Loss { plies } },
            "{game}: {line:?}"
        );
    }
}

#[test]
fn a_long_chain_of_fours_is_found_at_once_and_played_to_the_end() {
    let round = round("renju", "h12 d12 f11 e12 h11 g11 e10 g10 i9 i10 d8 g9 g8 h9 e6 j9 f6 h8 i6");
    let position = round.position();
    let threads = std::num::NonZero::<usize>::MIN;
    let (analysis, start) =
        analyze_position(position, Scope::BestMove, threads, &mut |nodes| nodes < 20_000);
    assert!(matches!(analysis.value, Value::Win { plies: ..=15 }), "{:?}", analysis.value);
    let line = principal_variation(position, &start, analysis.value, &mut |_| true).unwrap();
    let end =
        Round::replay(position.rules(), round.first(), &[round.cells(), &line].concat()).unwrap();
    assert_eq!(end.winner(), Some(position.turn()));
}

#[test]
fn passing_over_a_short_win_is_a_mistake() {
    let found = mistakes(&round("gomoku", "h8 i9 i8 j8 h10 h7 f10 g9 g10 e10 h9 j7 f9 f11 h4 h11"));
    assert!(
        found
            .iter()
            .any(|&(number, mistake)| number == 15 && mistake.kind == MistakeKind::PassedWin),
        "{found:?}"
    );
}

#[test]
fn a_better_move_that_loses_by_threats_is_not_offered() {
    let found =
        mistakes(&round("renju", "i9 g11 i11 i10 g9 h10 h9 j9 e9 f9 h8 h11 g12 g10 j10 e8 i12 d7"));
    assert!(
        !found.is_empty()
            && found.iter().all(|&(number, mistake)| (number, mistake.better) != (11, cell("j10"))),
        "{found:?}"
    );
}
