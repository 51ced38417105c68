use std::collections::BTreeSet;

use proptest::prelude::*;

use super::Tree;
use crate::record::{Format, Omission, Record, StatedRules, import};
use crate::rules::{Cell, Mark, Round, Variant, spaced};
use crate::tools::testing::{cell, rules, seeded};

const STUDY: &str = "(;GM[4]CA[gb2312]SZ[15]XY[kept][too];B[hh]LB[aa:1]C[a \\] b](;W[ii];B[jj]C[one\r\ntwo])(;C[aside];W[ih](;B[aa])(;B[bb]N[\x1b[2Jname])))";

fn open(text: &str, asked: StatedRules) -> Tree {
    Tree::new(import(text.as_bytes(), asked).unwrap().games.remove(0).unwrap())
}

fn tree(text: &str) -> Tree {
    open(text, StatedRules::default())
}

fn line(tree: &Tree) -> String {
    spaced(tree.record().moves())
}

fn tried(tree: &Tree, moves: &str) -> Round {
    let cells: Vec<_> = moves.split(' ').map(cell).collect();
    tree.record().round_after(0).replayed(&cells).unwrap()
}

/// Every line that shares the first `ply` moves with the one that is followed.
fn lines(tree: &Tree, ply: usize) -> BTreeSet<Vec<Cell>> {
    let moves = tree.record().moves();
    let branch = (ply..=moves.len())
        .find_map(|at| tree.nearest_branch(at + 1).filter(|branch| branch.ply == at));
    let Some(branch) = branch else { return [moves.to_vec()].into() };
    let chosen = |choice| {
        let mut tree = tree.clone();
        tree.choose(branch, choice);
        lines(&tree, branch.ply + 1)
    };
    (0..branch.count).flat_map(chosen).collect()
}

#[test]
fn each_line_has_its_moves_and_comments() {
    let mut tree = tree(STUDY);
    assert_eq!((line(&tree).as_str(), tree.record().source().variations), ("h8 i9 j10", 2));
    assert_eq!([0, 1, 2, 3].map(|ply| tree.comment(ply).text), ["", "a ] b", "", "one\ntwo"]);
    let branch = tree.nearest_branch(3).unwrap();
    assert_eq!((branch.ply, tree.first_move(branch, 1)), (1, Some(cell("i8"))));
    tree.choose(branch, 1);
    tree.choose(tree.nearest_branch(3).unwrap(), 1);
    assert_eq!(
        [line(&tree), tree.comment(1).text, tree.comment(3).text],
        ["h8 i8 b2", "a ] b\naside", "[2Jname"]
    );
}

#[test]
fn what_is_not_understood_is_written_as_it_was() {
    let expected = STUDY.replace("CA[gb2312]", "").replace('\x1b', " ").replacen(
        ';',
        ";FF[4]CA[UTF-8]RU[classic]LL[5]",
        1,
    );
    assert_eq!(tree(STUDY).write().replace(")\n", ")").replacen('\n', "", 1), expected);
    for text in [
        "(;B[hh]C[x];W[ii])",
        "(;;;C[x];;B[hh](;)(;;W[aa]))",
        "(;AddBlack[aa][bb]C[x](;W[cc])(;W[dd]))",
    ] {
        assert!(
            tree(text).write().replace('\n', "").ends_with(&text[2..]),
            "{}",
            tree(text).write()
        );
    }
}

#[test]
fn a_node_that_lacks_its_semicolon_is_read_and_written() {
    let written = tree("(;SZ[9];B[ee](W[bb]C[one];B[cc])(W[ff]))").write();
    assert!(written.contains("(;W[bb]C[one];B[cc])\n(;W[ff])"), "{written}");
    assert_eq!(line(&tree(&written)), "e5 b2 c3");
    assert_eq!(line(&tree(&tree("(;SZ[9];B[ee]()(;W[ff]))").write())), "e5");
}

#[test]
fn no_value_of_the_first_node_comes_to_belong_to_another_property() {
    for text in ["(;[stray]XY[z];B[ee])", "(;SZ[9]CA[ISO-8859-1][UTF-8]XY[z];B[ee])"] {
        assert_eq!(line(&tree(&tree(text).write())), "e5", "{text}");
    }
}

#[test]
fn an_empty_board_keeps_who_is_to_play() {
    let written = tree("(;SZ[4]PL[W])").write();
    assert_eq!(tree(&written).record().round().first(), Mark::O, "{written}");
}

#[test]
fn a_rule_that_was_asked_for_replaces_the_files() {
    let asked = StatedRules { variant: Some(Variant::Renju), ..StatedRules::default() };
    let written = open("(;RU[1]C[x];B[hh])", asked).write();
    assert_eq!(tree(&written).record().rules().variant(), Variant::Renju);
    assert!(tree("(;RU[1]C[x];B[hh])").write().contains("RU[1]"));
}

#[test]
fn a_variation_is_played_as_far_as_it_can_be_and_kept_whole() {
    for (bad, omission) in [
        ("B[hh]", Omission::IllegalMove),
        ("W[cc]", Omission::IllegalMove),
        ("B[]", Omission::Passes),
    ] {
        let mut tree = tree(&format!("(;B[hh](;W[aa])(;W[bb];{bad};W[dd]))"));
        tree.choose(tree.nearest_branch(2).unwrap(), 1);
        assert_eq!(
            (line(&tree).as_str(), tree.record().source().omission),
            ("h8 b2", Some(omission))
        );
        assert!(tree.add(&tried(&tree, "h8 b2 e5")));
        assert!(tree.write().contains(&format!("(;{bad};W[dd])\n(;B[ee])")), "{}", tree.write());
    }
}

#[test]
fn a_variation_may_have_its_own_stones_and_first_side() {
    let mut tree = tree("(;SZ[9](;AB[aa];W[bb])(;AW[cc][dd];B[ee]))");
    tree.choose(tree.nearest_branch(0).unwrap(), 1);
    let round = tree.record().round();
    assert_eq!((round.first(), round.position().diagram().cells_of(Mark::O).count()), (Mark::X, 2));
}

#[test]
fn a_line_can_be_added_before_a_move_in_the_first_node() {
    let mut first = tree("(;SZ[9]C[x]B[aa];W[bb])");
    first.add(&tried(&first, "c3"));
    assert_eq!(lines(&tree(&first.write()), 0), lines(&first, 0));
    assert_eq!(lines(&first, 0).len(), 2);
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn lines_that_are_added_and_deleted_survive_a_file(
        game in prop::sample::select(vec!["3", "vanishing", "ultimate", "renju"]),
        first in prop::sample::select(Mark::BOTH.to_vec()),
        tries in prop::collection::vec((prop::collection::vec(0..2_usize, 0..5), 0..3_usize), 1..8),
    ) {
        let play = |picks: &[usize]| {
            let mut round = Round::new(rules(game), first);
            for &pick in picks {
                let cell = round.position().legal_moves().nth(pick).unwrap();
                round.play(cell).unwrap();
            }
            round
        };
        let main = Record::new(&play(&tries[0].0), &Default::default(), None);
        let mut tree = Tree::new(main.clone());
        prop_assert_eq!(tree.write(), Format::Sgf.write(&main).unwrap());
        let on_main_line = |tree: &Tree| lines(&self::tree(&tree.write()), 0);
        for (picks, choice) in &tries[1..] {
let round = play(picks);
let before = on_main_line(&tree);
            let is_known = before.iter().any(|line| line.starts_with(round.cells()));
            prop_assert_eq!(tree.add(&round), !is_known);
            let after = on_main_line(&tree);
            prop_assert!(after.iter().any(|line| line.starts_with(round.cells())));
            prop_assert!(before.iter().all(|old| after.iter().any(|line| line.starts_with(old))));
            if let Some(branch) = tree.nearest_branch(picks.len()) {
                tree.choose(branch, *choice);
            }
            prop_assert!(after.contains(tree.record().moves()));
        }
        while let Some(branch) = tree.nearest_branch(0) {
            tree.choose(branch, 1);
            prop_assert!(tree.delete_variation().is_some());
        }
        prop_assert_eq!(tree.write(), Format::Sgf.write(&main).unwrap());
    }
}

#[test]
fn what_is_written_holds_no_control_character_and_opens_again() {
    let written = tree("(;SZ[9]C[\x1b]0;x\x07\\\x00];B[ee]C[\u{9b}2J])").write();
    assert!(!written.contains(|character: char| character.is_control() && character != '\n'));
    assert_eq!(line(&tree(&written)), "e5");
    let deep = format!("(;SZ[9]{};B[ee]{})", "(;C[a]".repeat(2_000), ")(;C[b])".repeat(2_000));
    assert_eq!(line(&tree(&tree(&deep).write())), "e5");
}

#[test]
fn a_long_comment_is_whole_or_known_to_be_cut() {
    use super::Comment;
    for length in [5_000, Comment::LONGEST, Comment::LONGEST + 1] {
        let comment = tree(&format!("(;C[{}];B[hh])", "a".repeat(length))).comment(0);
        assert_eq!(comment.text.len(), length.min(Comment::LONGEST));
        assert_eq!(comment.is_cut, length > Comment::LONGEST);
    }
}
