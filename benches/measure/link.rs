//! From a key to the move on the other screen, over loopback, beside the same on one's own screen.

use tempfile::TempDir;

use crate::sampling::{median, millis, worst};
use crate::terminal::Terminal;

const ROUNDS: usize = 100;

pub fn run() {
    let data = [(); 3].map(|()| TempDir::new().unwrap());
    let mut host = Terminal::noughts("host --listen 127.0.0.1:0", data[0].path());
    let guest =
        Terminal::noughts(&format!("join {} --name Ben", host.invitation()), data[1].path());
    let mut alone = Terminal::noughts("", data[2].path());
    alone.wait_for("q quit");
    host.wait_for("Ben");
    let mut players = [host, guest];
    let mut remote = Vec::new();
    let mut local = Vec::new();
    for _ in 0..ROUNDS {
        for (index, key) in ["5", "1", "9", "3"].into_iter().enumerate() {
            let shown = format!("{}. {}", index + 1, ["X", "O"][index % 2]);
            remote.push(millis(|| {
                players[index % 2].press(key);
                players[1 - index % 2].wait_for(&shown);
            }));
            local.push(millis(|| _ = alone.press(key).wait_for(&shown)));
        }
        players[0].press("r");
        players[1].wait_for("asks to restart").press("r");
        for terminal in players.iter_mut().chain([alone.press("r")]) {
            terminal.wait_until("an empty board", |screen| !screen.contents().contains("1. X"));
        }
    }
    let slowest = worst(&remote);
    println!(
        "a move shows in {:.2} ms on the other screen (at worst {slowest:.1}), and in {:.2} ms with no link",
        median(remote),
        median(local)
    );
}
