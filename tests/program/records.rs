//! `review` and `export`.

use std::fs;
use std::path::Path;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::piped::{finish, noughts, run};
use crate::terminal::{NOUGHTS, Terminal, command};

fn json_lines(out: &str) -> Vec<Value> {
    out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn json_has_every_field() {
    let moves = ["b2", "b1", "a1", "c3", "a2", "c2", "a3"];
    let mistakes = [json!({"move": 2, "cell": "b1", "better": "a1", "proven": true})];
    let expected = json!({"game": "classic", "board": "3x3", "win": 3, "first": "X", "moves": moves, "result": "X", "mistakes": mistakes});
    assert_eq!(run(&format!("review --moves {} --json", moves.concat()), "").json(), expected);
    assert_eq!(run("review - --json --time 0", moves.join("\n")).json()["mistakes"], json!([]));
    run("review -", moves.join(" ")).says(&["1. X b2", "X wins: column a", "Move 2: b1 loses"]);
}

#[test]
fn a_list_that_does_not_fit_3x3_is_taken_as_15x15_aloud() {
    let ended = run("review --moves h8_i9 --json --time 0", "");
    assert!(ended.status == 0 && ended.errors.contains("15x15") && ended.out.contains("15x15"));
}

#[test]
fn past_a_bad_game_the_rest_go_on() {
    let ended = run("review - --json --time 0", "(;B[hh])(;B[hh];W[hh])(;W[aa])");
    let lines = json_lines(&ended.out);
    assert_eq!(
        (ended.status, &lines[1]["number"], &lines[2]["first"]),
        (2, &json!(2), &json!("O"))
    );
    assert!(ended.errors.contains("game 2: move 2, h8, cannot be played: h8 is taken"));
}

#[test]
fn analyze_shows_a_line_or_else_estimates() {
    assert_eq!(
        run("analyze XO_______ --json", "").json()["line"],
        json!(["a2", "a3", "b2", "c2", "c3"])
    );
    for game in ["--board 15 --moves h8h7", "--board 15", "--game ultimate"] {
        let answer = run(&format!("analyze {game} --time 0.05 --json"), "").json();
        let moves = answer["moves"].as_array().unwrap();
        let best = moves.iter().find(|it| it["cell"] == answer["best"]).unwrap();
        assert!(
            (0.0..1.0).contains(&answer["estimate"].as_f64().unwrap())
                && best["estimate"] == answer["estimate"]
        );
        assert_eq!(moves.iter().filter(|it| it["estimate"].is_number()).count(), 3);
    }
}

#[test]
fn saved_rounds_are_exported_and_read_back() {
    let data = TempDir::new().unwrap();
    let export = |arguments: &str| {
        finish(noughts(&format!("export {arguments}")).env("NOUGHTS_DATA_DIR", data.path()), "")
    };
    assert_eq!(export("").status, 1);
    let mut game = Terminal::noughts("--names A]\\,Ben", data.path());
    game.wait_for("q quit").press("14253r123598q").finish();
    let rounds = json_lines(&run("review - --json --time 0", export("--all").out).out);
    assert_eq!(
        (&rounds[0]["names"], &rounds[1]["first"], rounds.len()),
        (&json!(["A]\\", "Ben"]), &json!("O"), 2)
    );
    assert!(rounds[0]["date"].is_string());
    assert_eq!(
        export("--format moves --all").out,
        "a1 a2 b1 b2 c1\n1. O a1 2. X b1 3. O c1 4. X b2 5. O c3 6. X b3\n"
    );
    let psq = export("--format psq --all");
    assert!(psq.status == 0 && psq.errors.contains("only five in a row"), "{}", psq.errors);
    let rounds = json_lines(&run("review - --json --time 0", psq.out).out);
    assert_eq!((&rounds[1]["names"], &rounds[1]["result"]), (&json!(["Ben", "A]\\"]), &json!("O")));
    Terminal::noughts("--game misere", data.path()).wait_for("q quit").press("14253q").finish();
    let refused = export("--format psq");
    assert!(
        refused.status == 2 && refused.out.is_empty() && refused.errors.contains("cannot hold")
    );
}

#[test]
fn a_game_with_an_unknown_rule_gets_a_note_and_no_verdicts() {
    let ended = run("review - --json", "(;SZ[3]RU[Caro];B[bb];W[ba])(;SZ[3];B[bb];W[ba];B[])");
    let mistakes = |game: &Value| game["mistakes"].as_array().unwrap().len();
    assert_eq!(json_lines(&ended.out).iter().map(mistakes).collect::<Vec<_>>(), [0, 1]);
    for note in ["note: game 1: The rule Caro", "note: game 2: The record ends with a pass"] {
        assert!(ended.status == 0 && ended.errors.contains(note), "{}", ended.errors);
    }
}

#[test]
fn e_never_overwrites_and_a_record_never_touches_the_saves() {
    let (folder, data) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    fs::write(folder.path().join("noughts-1.sgf"), "b2 a1").unwrap();
    let mut review = command(NOUGHTS, "review noughts-1.sgf", data.path());
    review.cwd(folder.path());
    let mut screen = Terminal::spawn(review);
    screen
        .wait_for("Move 2 of 2")
        .press("e")
        .wait_for("noughts-2.sgf")
        .press("\r9")
        .wait_for("3. X c3")
        .press("q")
        .finish();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(read("noughts-1.sgf") == "b2 a1" && read("noughts-2.sgf").contains(";B[bb];W[aa])"));
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
}

#[test]
#[ignore = "needs ../shared/data"]
fn real_records_open() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/records");
    for (file, gist) in [
        ("gomocup-2008-won.psq", json!(["classic", "20x20", 20, "O"])),
        ("gomocup-2008-unfinished.psq", json!(["classic", "20x20", 6, null])),
        ("gomocup-2017.psq", json!(["classic", "15x15", 27, "X"])),
        ("renlib.sgf", json!(["classic", "15x15", 16, null])),
        ("gomoku-quest.sgf", json!(["classic", "15x15", 24, "O"])),
        ("playok-swapped.txt", json!(["gomoku", "15x15", 25, "X"])),
        ("playok-overline.txt", json!(["gomoku", "15x15", 39, null])),
        ("playok-resigned.txt", json!(["gomoku", "15x15", 5, null])),
        ("playok-draw.txt", json!(["gomoku", "15x15", 88, null])),
        ("gomocup-forfeit.psq", json!(["renju", "15x15", 22, null])),
        ("gomocup-renju.psq", json!(["renju", "15x15", 22, null])),
    ] {
        let it =
            &json_lines(&run("review - --json --time 0", fs::read(folder.join(file)).unwrap()).out)
                [0];
        assert!(file != "playok-swapped.txt" || it["names"][0] == "second");
        assert_eq!(
            json!([it["game"], it["board"], it["moves"].as_array().unwrap().len(), it["result"]]),
            gist,
            "{file}"
        );
    }
}

#[test]
fn a_round_can_start_from_set_up_stones() {
    let opened = |flags: &str, text: &str| {
        let it = run(&format!("review --json --time 0 {flags}"), text).json();
        json!([it["setup"], it["first"], it["moves"], it["result"]])
    };
    let problem = "(;SZ[5]LL[5]AB[aa:da][cc]AW[ab][bb];AE[cc]PL[B];B[ea])";
    assert_eq!(opened("-", problem), json!(["XXXX./OO.../...../...../.....", "X", ["e1"], "X"]));
    assert_eq!(opened("-", "(;SZ[3]AW[aa]PL[W])"), json!(["O../.../...", "O", [], null]));
    assert_eq!(
        opened("-", " X | O |  \n---+---+---\n   | X |  \n---+---+---\n   |   |  \n"),
        json!(["XO./.X./...", "O", [], null])
    );
    assert_eq!(opened("--position XX./X../...", ""), json!(["XX./X../...", "O", [], null]));
    for (text, cause) in [
        ("(;SZ[3]AB[dd])", "d4, which is off the 3x3 board"),
        ("(;SZ[3];B[aa];AW[bb])", "in the middle of a game"),
        ("(;RU[vanishing]AB[aa])", "cannot start from set-up stones"),
    ] {
        let ended = run("review -", text);
        assert!(ended.status == 2 && ended.errors.contains(cause), "{}", ended.errors);
    }
}
