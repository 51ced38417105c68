//! Each level against the one below: two programs in line mode, each told the other's moves.

use noughts::Mark;

use crate::conversation::{Conversation, Record};
use crate::sampling::{median, millis, peak_mib, worst};
use crate::terminal::NOUGHTS;

const GAMES: u32 = 40;

const CONTESTS: [&str; 8] = [
    "classic --board 9",
    "classic --board 15",
    "gomoku",
    "renju",
    "vanishing",
    "misere --board 4x3",
    "misere --board 6 --win 4",
    "ultimate",
];

/// Those contests whose names contain `filter`.
pub fn run(filter: &str) {
    for game in CONTESTS.into_iter().filter(|game| game.contains(filter)) {
        for pair in ["beginner", "easy", "medium", "hard", "expert"].windows(2) {
            let weaker = |first, seed| computer(game, pair[0], Mark::O, first, seed);
            print!("{game}: {} against {} ", pair[1], pair[0]);
            contest(game, pair[1], weaker);
        }
    }
}

/// `python` has the `open_spiel` package.
pub fn against_open_spiel(python: &str) {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/measure/open_spiel_ultimate.py");
    print!("ultimate: expert against OpenSpiel's MCTS ");
    contest("ultimate", "expert", |first, seed| {
        Conversation::start(python, &format!("{script} {first} {seed}"))
    });
}

pub fn computer(game: &str, level: &str, mark: Mark, first: Mark, seed: u32) -> Conversation {
    let person = mark.other();
    let options =
        format!("--lang en --game {game} --vs {level} --as {person} --first {first} --seed {seed}");
    Conversation::start(NOUGHTS, &options)
}

/// `level` plays X, and each side starts half the games.
fn contest(game: &str, level: &str, opponent: impl Fn(Mark, u32) -> Conversation) {
    let mut record = Record::default();
    let mut cost = Cost::default();
    for seed in 0..GAMES {
        let first = if seed % 2 == 0 { Mark::X } else { Mark::O };
        let (winner, _) = play(
            [computer(game, level, Mark::X, first, seed), opponent(first, seed)],
            first,
            &mut cost,
        );
        record.add(winner.map(|mark| mark == Mark::X));
    }
    let slowest = worst(&cost.replies);
    let usual = median(cost.replies);
    println!("{record}; replies {usual:.0} ms, at worst {slowest:.0} ms; {:.0} MiB", cost.peak_mib);
}

/// What the stronger level's moves take.
#[derive(Default)]
pub struct Cost {
    replies: Vec<f64>,
    peak_mib: f64,
}

/// The first program's computer plays X. Returns the winner and the moves.
pub fn play(
    mut programs: [Conversation; 2],
    first: Mark,
    cost: &mut Cost,
) -> (Option<Mark>, Vec<String>) {
    let mut turn = first;
    let mut moves = Vec::new();
    loop {
        let program = &mut programs[turn as usize];
        let mut heard = Err(None);
        let time = millis(|| {
            heard =
                program.hear(|line| ending(line).map(Err).or_else(|| own_move(line, turn).map(Ok)))
        });
        if turn == Mark::X {
            cost.replies.push(time);
            cost.peak_mib = cost.peak_mib.max(peak_mib(program.id()));
        }
        turn = turn.other();
        match heard {
            Ok(cell) => {
                programs[turn as usize].say(&cell);
                moves.push(cell);
            }
            Err(winner) => return (winner, moves),
        }
    }
}

pub fn own_move(line: &str, mark: Mark) -> Option<String> {
    let (number, cell) = line.split_once(&format!(". {mark} "))?;
    number.parse::<u32>().is_ok().then(|| cell.to_owned())
}

pub fn ending(line: &str) -> Option<Option<Mark>> {
    let winner =
        [Mark::X, Mark::O].into_iter().find(|mark| line.starts_with(&format!("{mark} wins")));
    (winner.is_some() || line == "Draw").then_some(winner)
}
