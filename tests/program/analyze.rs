use serde_json::{Value, json};

use crate::piped::run;

#[test]
fn json_has_every_field() {
    let loss = |cell| json!({"cell": cell, "value": "loss", "plies": 4});
    let draw = |cell| json!({"cell": cell, "value": "draw"});
    let expected = json!({
        "game": "classic", "board": "3x3", "win": 3, "position": "X../.O./..X", "turn": "O", "result": null, "value": "draw",
        "best": "b1", "moves": [draw("b1"), loss("c1"), draw("a2"), draw("c2"), loss("a3"), draw("b3")],
    });
    for position in ["X../.O./..X", "х--/_0_/..Х", "--moves a1,b2,c3", "X../.../... --moves B2,c3"]
    {
        assert_eq!(run(&format!("analyze {position} --json"), "").json(), expected, "{position}");
    }
}

#[test]
fn a_finished_board_has_a_result_and_no_moves() {
    for (position, result) in
        [("XXX/OO./...", "X"), ("XOX/XOO/OXX", "draw"), ("XXX/OO./O.. --turn o", "X")]
    {
        let answer = run(&format!("analyze {position} --json"), "").json();
        assert_eq!((&answer["result"], answer.get("moves")), (&json!(result), None));
    }
}

#[test]
fn the_turn_follows_the_counts_and_then_the_flag() {
    for (arguments, turn) in [
        ("---/-O-/---", "X"),
        ("--X/---/---", "O"),
        ("XO./.../... --turn o", "O"),
        ("--turn o --moves a1", "X"),
    ] {
        assert_eq!(
            run(&format!("analyze {arguments} --json"), "").json()["turn"],
            turn,
            "{arguments}"
        );
    }
}

#[test]
fn a_bad_position_is_refused_with_its_cause() {
    let oversized = vec![".".repeat(21); 3].join("/");
    for (arguments, cause) in [
        ("X../.Q./...", "'Q'"),
        ("X../../...", "row 2 has 2 cells"),
        (&oversized, "21x3"),
        ("XX./.../...", "take turns"),
        ("XXX/OOO/...", "both"),
        ("XXX/OO./O..", "after X had won"),
        ("X../.../... --board 4", "--board says 4x4"),
        ("X../.../... --turn x", "fewer marks"),
        ("--moves b2,b2", "b2 is taken"),
        ("--moves d4", "unless --board"),
        ("--moves e5 --board 4", "off the board"),
        ("--moves b2,22", "'22' is not a cell"),
        ("--win 4", "--win"),
    ] {
        let ended = run(&format!("analyze {arguments}"), "");
        assert!(ended.status == 2 && ended.errors.contains(cause), "{arguments}: {}", ended.errors);
    }
}

#[test]
fn a_batch_goes_on_past_bad_lines() {
    let input = [
        "\u{feff}X../.../...\r\n\r\nnonsense\r\n".as_bytes(),
        &[b'.'; 5000],
        b"\n\xff\r XO./.../... ",
    ]
    .concat();
    let ended = run("analyze -", input);
    let lines: Vec<Value> =
        ended.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let gist =
        |line: &Value| line[if line["error"].is_string() { "line" } else { "value" }].clone();
    assert_eq!(Value::from_iter(lines.iter().map(gist)), json!(["draw", 3, 4, 5, "win"]));
    assert_eq!(ended.status, 2);
}

#[test]
fn out_of_time_is_unknown_with_a_best_guess() {
    let answer = run("analyze --board 8 --time 0.001 --json", "").json();
    assert!(answer["value"] == "unknown" && answer["best"].is_string());
}

#[test]
fn a_long_win_comes_with_its_line() {
    let position = "..X..O../.O..O.X./......O./...O..../...O.O.X/X.XX..../OXXX..../O....X..";
    let answer =
        run(&format!("analyze {position} --best --threads 1 --time 600 --json"), "").json();
    let line: Vec<_> =
        answer["line"].as_array().unwrap().iter().map(|cell| cell.as_str().unwrap()).collect();
    assert!(line.len() as u64 <= answer["plies"].as_u64().unwrap());
    assert_eq!(
        run(&format!("analyze {position} --moves {} --json", line.join(",")), "").json()["result"],
        "O"
    );
}
