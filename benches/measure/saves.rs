//! Starting and moving with a long history, beside the same with none.

use std::fmt::Write;
use std::fs;
use std::time::Instant;

use tempfile::TempDir;

use crate::sampling::{median, millis, worst};
use crate::terminal::{Terminal, eventually};

const SHORT_ROUND: &str = "a1 b1 c1 b2 a2 a3 b3 c2 c3";
const LONG_ROUND: &str = "h8 h9 i8 j8 i7 j6 g7 i9 j9 k10 g9 f10 g8 g6 g10 g11 f8 e8 h12 i12 j12 k12 c3 d4 e5 c5 m3 m4 h6 n9 j7 n10 h7 n11 k7";

pub fn run() {
    println!(
        "match           rounds  first frame, ms  review, ms  move shown, ms  move saved, ms (worst)  Tab in another match, ms"
    );
    for (options, stem, moves) in [
        ("--board 3", "3x3-k3", SHORT_ROUND),
        ("--board 15", "15x15-k5", LONG_ROUND),
        ("--game renju", "renju-15x15-k5", LONG_ROUND),
    ] {
        for rounds in [0, 100_000] {
            let data = TempDir::new().unwrap();
            let path = |extension| data.path().join(format!("{stem}-human.{extension}"));
            let mut journal = String::new();
            for id in 0..rounds {
                writeln!(journal, r#"{{"version":1,"event":"finished","id":"{id:016x}","first":"O","moves":"{moves}"}}"#).unwrap();
            }
            fs::write(path("rounds.jsonl"), journal).unwrap();

            let [mut frames, mut reviews, mut shown, mut saved] = [const { Vec::new() }; 4];
            for _ in 0..15 {
                let start = Instant::now();
                let mut game = Terminal::noughts(options, data.path());
                game.wait_for("q quit").wait_for(&format!("Round {}", rounds + 1));
                frames.push(start.elapsed().as_secs_f64() * 1e3);
                for (key, words) in
                    [("\r", "O to move"), ("u", "X to move")].into_iter().cycle().take(20)
                {
                    let before = fs::read(path("json")).ok();
                    saved.push(millis(|| {
                        shown.push(millis(|| _ = game.press(key).wait_for(words)));
                        assert!(eventually(|| fs::read(path("json")).ok() != before));
                    }));
                }
                game.press("\r").wait_for("1. ");
                reviews.push(millis(|| _ = game.press("v").wait_for("Move 1 of 1")));
                game.press("vuq").finish();
            }
            let mut other = Terminal::noughts("--board 4", data.path());
            other.wait_for("q quit");
            let tab = millis(|| _ = other.press("\t").wait_for("easy"));
            other.press("q").finish();
            let slowest = worst(&saved);
            let [frame, review, shown, saved] = [frames, reviews, shown, saved].map(median);
            println!(
                "{stem:14}  {rounds:7} {frame:16.1} {review:11.1} {shown:15.2} {saved:15.2} ({slowest:.1}) {tab:8.1}"
            );
        }
    }
}
