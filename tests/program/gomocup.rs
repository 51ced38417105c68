use std::io::{BufRead, BufReader, Write};

use crate::piped::{noughts, run};

/// The answers, with `move` for any move and only the first word of the rest.
fn kinds(commands: &str) -> String {
    let ended =
        run("engine", format!("INFO timeout_turn 20\r\n{}\r\n", commands.replace('|', "\r\n")));
    let kind = |line: &str| match line.split_once(',') {
        Some((x, y)) if x.parse::<u8>().is_ok() && y.parse::<u8>().is_ok() => "move".to_owned(),
        _ => line.split([' ', '=']).next().unwrap().to_owned(),
    };
    ended.says(&[]).out.lines().map(kind).collect::<Vec<_>>().join(" ")
}

#[test]
fn it_speaks_the_protocol() {
    assert_eq!(
        kinds("ABOUT|start 20|BEGIN||TURN 0,0|RESTART|TURN 0,0|TAKEBACK 0,0|END|ABOUT"),
        "name OK move move OK move OK"
    );
    assert_eq!(
        kinds("RECTSTART 20,5|INFO folder /x|INFO timeout_turn 0|TURN 19,4|PLAY"),
        "OK move UNKNOWN"
    );
}

#[test]
fn a_bad_command_gets_an_error_and_changes_nothing() {
    assert_eq!(
        kinds("BEGIN|START 4|START 21|START x|BOARD|1,1,1|DONE|START 5"),
        "ERROR ERROR ERROR ERROR ERROR OK"
    );
    assert_eq!(
        kinds("START 5|TURN 5,0|TURN -1,0|TURN 1|TAKEBACK 1,1|TURN 0,0|TURN 0,0|BEGIN"),
        "OK ERROR ERROR ERROR ERROR move ERROR ERROR"
    );
    assert_eq!(
        kinds("START 9|BOARD|1,1,1|1,1,2|DONE|BOARD|1,1,7|DONE|BEGIN"),
        "OK ERROR ERROR move"
    );
}

#[test]
fn it_says_so_when_it_cannot_keep_to_a_rule_or_limit() {
    assert_eq!(kinds("START 15|INFO rule 8|BEGIN|INFO rule 0|BEGIN"), "OK ERROR move");
    assert_eq!(
        kinds("START 15|INFO max_memory 1000|BEGIN|INFO max_memory 0|BEGIN"),
        "OK ERROR move"
    );
}

#[test]
fn it_takes_a_win_before_a_block() {
    let row = |y, owner| (0..4).map(|x| format!("{x},{y},{owner}\n")).collect::<String>();
    let answer =
        |stones| run("engine", format!("START 15\nINFO time_left 0\nBOARD\n{stones}DONE\n")).out;
    assert_eq!(answer(row(0, 2) + &row(9, 1)), "OK\n4,9\n");
    assert_eq!(answer(row(0, 2)), "OK\n4,0\n");
}

#[test]
fn info_never_gets_an_answer() {
    assert_eq!(
        kinds("INFO|INFO rule|INFO timeout_match x|INFO rule 8|INFO rule 0|start 15 15|BEGIN"),
        "OK move"
    );
    let paths =
        [&b"INFO folder C:\\\xe8\nINFO folder "[..], &[b'x'; 5000], b"\nSTART 15\n"].concat();
    assert_eq!(run("engine", paths).out, "OK\n");
}

#[test]
fn an_unknown_block_gets_one_answer() {
    assert_eq!(
        kinds("START 15|SWAP5BOARD|7,7|8,8|DONE|YXBOARD|1,1,1|DONE|YXSHOWINFO|BEGIN|1,1"),
        "OK UNKNOWN UNKNOWN UNKNOWN move UNKNOWN"
    );
}

#[test]
fn end_cuts_a_search_short() {
    // If it did not, this test would take a day.
    let mut engine = noughts("engine").spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "INFO timeout_turn 86400000\nSTART 20\nTURN 9,9").unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines();
    assert_eq!(answers.next().unwrap().unwrap(), "OK");
    writeln!(input, "END").unwrap();
    assert!(engine.wait().unwrap().success());
    assert_eq!(kinds("INFO timeout_turn 86400000|START 20|TURN 9,9|END"), "OK move");
}

#[cfg(unix)]
#[test]
fn under_a_managers_name_it_starts_as_the_engine() {
    use std::os::unix::process::CommandExt;
    let ended = crate::piped::finish(noughts("").arg0("/games/pbrain-noughts.exe"), "START 15\n");
    assert_eq!(ended.out, "OK\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_that_comes_after_start_holds_for_the_peak() {
    let mut engine = noughts("engine").spawn().unwrap();
    let mut input = engine.stdin.take().unwrap();
    writeln!(input, "START 20\nINFO max_memory {}\nINFO timeout_turn 200\nTURN 9,9", 12 << 20)
        .unwrap();
    let mut answers = BufReader::new(engine.stdout.take().unwrap()).lines();
    assert!(answers.nth(1).unwrap().unwrap().contains(','));
    let status = std::fs::read_to_string(format!("/proc/{}/status", engine.id())).unwrap();
    let peak = status.split_whitespace().skip_while(|&word| word != "VmHWM:").nth(1).unwrap();
    assert!(peak.parse::<u32>().unwrap() <= 12 << 10, "{peak} KiB");
    drop(input);
    engine.wait().unwrap();
}

#[test]
fn it_takes_each_part_in_swap2() {
    let answers = |rest: &str| {
        let out =
            run("engine", format!("INFO timeout_turn 100|START 15|{rest}|").replace('|', "\n")).out;
        out.lines().skip(1).map(str::to_owned).collect::<Vec<_>>()
    };
    let cells = |answer: &str| answer.split(' ').filter(|word| word.contains(',')).count();
    assert_eq!(cells(&answers("SWAP2BOARD|DONE")[0]), 3);
    assert_eq!(answers("SWAP2BOARD|7,7|0,0|8,8|DONE"), ["SWAP"]);
    assert_eq!(answers("SWAP2BOARD|7,7|0,0|8,8|14,0|8,6|DONE"), ["SWAP"]);
    let as_white = answers("SWAP2BOARD|0,0|7,7|14,14|8,8|0,14|DONE|TURN 14,0");
    assert_eq!(as_white.iter().map(|answer| cells(answer)).collect::<Vec<_>>(), [1, 1]);
    for wrong in ["7,7", "7,7|7,7|8,8", "7,7|8,8|15,0"] {
        assert!(answers(&format!("SWAP2BOARD|{wrong}|DONE"))[0].starts_with("ERROR"), "{wrong}");
    }
}
