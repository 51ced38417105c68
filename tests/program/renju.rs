//! Renju, from the command line, in records and over the Gomocup protocol.

use std::fs;
use std::path::Path;

use serde_json::json;

use crate::piped::run;

/// Black is to move, and h8 would make two threes.
const DOUBLE_THREE: &str = "f8 a1 g8 a3 h6 a5 h7 a7";

fn typed(moves: &str) -> String {
    moves.replace(' ', "\n") + "\n"
}

#[test]
fn line_mode_names_and_refuses_a_foul_of_whoever_started() {
    for (first, black) in [("x", "X"), ("o", "O")] {
        let input = typed(&format!("{DOUBLE_THREE} h8 o15"));
        run(&format!("--plain --no-save --game renju --first {first}"), input).says(&[
            &format!("Forbidden for {black}: h8 (double three)"),
            "h8 is not allowed: double three",
            &format!("9. {black} o15"),
        ]);
    }
}

#[test]
fn a_record_may_end_with_a_foul_but_not_go_on_after_one() {
    let points = ";B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]";
    for rule in ["Renju", "4", "renju"] {
        let review = run("review - --json --time 0", format!("(;RU[{rule}]{points})")).json();
        assert_eq!(
            json!([review["game"], review["moves"][8], review["result"]]),
            json!(["renju", "h8", "O"])
        );
    }
    let review = run("review - --json --time 5", format!("(;RU[4]{points})")).json();
    assert_eq!(review["mistakes"].as_array().unwrap().last().unwrap()["move"], 9);
    run("review - --plain --time 0", format!("(;RU[4]{points})")).says(&["O wins", "double three"]);
    let ended = run("review - --plain", format!("(;RU[4]{points};W[oo])"));
    assert!(
        ended.status == 2 && ended.errors.contains("h8 is not allowed: double three"),
        "{}",
        ended.errors
    );
}

#[test]
fn the_engine_knows_which_side_is_black() {
    let stones = "5,7,1\n6,7,1\n7,5,1\n7,6,1\n8,8,2\n9,9,2\n10,10,2\n11,11,2\n12,12,1\n0,0,2\n";
    let reply = |rule, more| {
        let commands = format!(
            "START 15\nINFO rule {rule}\nINFO timeout_turn 50\nBOARD\n{stones}{more}DONE\nEND\n"
        );
        run("engine", commands).out.lines().last().unwrap().to_owned()
    };
    assert_eq!([reply(0, ""), reply(4, "0,14,2\n")], ["7,7", "7,7"]);
    let as_black = reply(4, "");
    assert!(as_black != "7,7" && !as_black.starts_with("ERROR"), "{as_black}");
}

/// The rows of a table in the outside data, without its heading.
fn table(name: &str) -> Vec<[String; 3]> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/renju").join(name);
    let row = |line: &str| Vec::from_iter(line.split('\t').map(str::to_owned)).try_into().unwrap();
    fs::read_to_string(path).unwrap().lines().skip(1).map(row).collect()
}

#[test]
#[ignore = "needs ../shared/data"]
fn fouls_agree_with_the_federations_examples_and_with_real_games() {
    let examples = table("fouls.tsv");
    let endings = table("endings.tsv");
    assert_eq!((examples.len(), endings.len()), (23, 314));
    for [cell, verdict, moves] in examples.iter().chain(&endings) {
        // One example lists g6 while it is a double three. This order reaches the same position.
        let moves = moves.replace("f6 o8 g6 f7 e5 e4", "f6 o8 e5 f7 g6 e4");
        let input = typed(&format!("{moves} {cell}"));
        let played = run("--plain --no-save --game renju", input);
        // The last move has this number only if none before it was refused.
        let out = &played.says(&[&format!("\n{}. O ", moves.split(' ').count())]).out;
        let refusal = out.split_once(&format!("{cell} is not allowed: ")).map(|(_, rest)| rest);
        match verdict.as_str() {
            "allowed" => assert_eq!(refusal, None, "{cell} after {moves}"),
            "forbidden" => assert!(refusal.is_some(), "{cell} after {moves}"),
            foul => assert!(
                refusal.is_some_and(|refusal| refusal.starts_with(foul)),
                "{cell} after {moves}"
            ),
        }
    }
}
