//! A match against any Gomocup engine, from seeded openings played with both colours.

use noughts::{Board, Cell, Mark, Rules};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::conversation::{Conversation, Record};
use crate::measure::{millis, worst};
use crate::terminal::NOUGHTS;

const OUR_LIMITS: &str = "INFO timeout_turn 200";
/// An engine that knows no node limit is held by the time.
const THEIR_LIMITS: &str = "INFO timeout_turn 5000\nINFO max_node 10000";

pub fn run(engine: &str, games: u64) {
    let (mut record, mut times) = (Record::default(), Vec::new());
    for game in 0..games {
        let ours = if game % 2 == 0 { Mark::X } else { Mark::O };
        let mut players =
            [Player::start(NOUGHTS, "engine", OUR_LIMITS), Player::start(engine, "", THEIR_LIMITS)];
        let (mut board, mut moves) = opening(game / 2);
        while board.outcome().is_none() {
            let is_ours = board.turn() == ours;
            let time = millis(|| moves.push(players[usize::from(!is_ours)].reply(&moves)));
            times.extend(is_ours.then_some(time));
            board.play(*moves.last().unwrap()).unwrap();
        }
        record.add(board.outcome().unwrap().winner().map(|winner| winner == ours));
    }
    println!("15x15 against {engine}: {record}; slowest move {:.0} ms", worst(&times));
}

/// Four random stones in a random 7x7 part of the board.
fn opening(seed: u64) -> (Board, Vec<Cell>) {
    let mut random = Pcg32::new(seed, 0);
    let mut below = |bound: u32| (random.next_u32() % bound) as u8;
    let (left, top) = (below(9), below(9));
    let (mut board, mut moves) =
        (Board::new(Rules::standard("15".parse().unwrap()), Mark::X), Vec::new());
    while moves.len() < 4 {
        let cell = Cell::new(left + below(7), top + below(7)).unwrap();
        moves.extend(board.play(cell).map(|()| cell));
    }
    (board, moves)
}

struct Player {
    program: Conversation,
    has_board: bool,
}

impl Player {
    fn start(program: &str, arguments: &str, limits: &str) -> Self {
        let mut program = Conversation::start(program, arguments);
        program.say("START 15");
        program.hear(|line| line.starts_with("OK").then_some(()));
        program.say(&format!("INFO rule 0\n{limits}"));
        Self { program, has_board: false }
    }

    fn reply(&mut self, moves: &[Cell]) -> Cell {
        let point = |cell: &Cell| format!("{},{}", cell.column(), cell.row());
        if std::mem::replace(&mut self.has_board, true) {
            self.program.say(&format!("TURN {}", point(moves.last().unwrap())));
        } else {
            let stone =
                |(index, cell)| format!("{},{}\n", point(cell), 1 + (moves.len() - index) % 2);
            self.program.say(&format!(
                "BOARD\n{}DONE",
                moves.iter().enumerate().map(stone).collect::<String>()
            ));
        }
        self.program.hear(|line| {
            assert!(!line.starts_with("ERROR"), "{line}");
            let (x, y) = line.split_once(',')?;
            Cell::new(x.parse().ok()?, y.parse().ok()?)
        })
    }
}
