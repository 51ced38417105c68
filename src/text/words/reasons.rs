//! Why a move is good or bad, in words.

use crate::engine::{
    Cause, Explanation, Hint, MistakeKind, Reason, StandingThreat, ThreatKind, UltimateEffect,
    Value, Win, own_moves,
};
use crate::rules::{Cell, Line};
use crate::text::{Msg, Text, list, say};

impl Text {
    pub(crate) fn hint(&self, Hint { cell, reason, value }: &Hint) -> String {
        let worth = match *value {
            Value::Win { plies: 1 } => return self.move_with_reason(*cell, reason),
            Value::Win { plies } => say!(self, WorthWin, moves: own_moves(plies)),
            Value::Draw => self.say(Msg::WorthDraw),
            Value::Loss { .. } => self.say(Msg::WorthLoss),
            Value::Unknown if matches!(reason, Reason::Blocks(threat) if !threat.wins_at.is_empty()) =>
            {
                return self.move_with_reason(*cell, reason);
            }
            Value::Unknown => self.say(Msg::WorthGuess),
        };
        format!("{} {worth}", self.move_with_reason(*cell, reason))
    }

    pub(crate) fn move_with_reason(&self, cell: Cell, reason: &Reason) -> String {
        say!(self, Hint, cell: cell, reason: self.reason(reason))
    }

    /// What a mistake threw away, what to do instead, and why.
    pub(crate) fn explanation(
        &self,
        Explanation { played, mistake, effect, cause }: &Explanation,
    ) -> String {
        let cell = played.cell;
        let mut sentences = vec![self.mistake(cell, *mistake)];
        if let Some(effect) = effect {
            sentences.push(say!(self, WhyMove, cell: cell, reason: self.reason(effect)));
        }
        match cause {
            Some(Cause::Ignores(threat)) => {
                sentences.push(say!(self, WhyIgnores, cell: cell, mark: threat.mark, threat: self.threat(threat)));
            }
            Some(Cause::Allows(Win { mark, first, key, reason })) if first == key => {
                sentences.push(say!(self, WhyAllows, mark: *mark, cell: *key, reason: self.reason_to_come(reason)));
            }
            Some(Cause::Allows(Win { mark, first, key, reason })) => {
                sentences.push(say!(self, WhyAllowsLater, mark: *mark, first: *first, cell: *key, reason: self.reason_to_come(reason)));
            }
            Some(Cause::Misses(Win { first, key, reason, .. })) if first == key => {
                sentences
                    .push(say!(self, WhyMove, cell: *key, reason: self.reason_to_come(reason)));
            }
            Some(Cause::Misses(Win { first, key, reason, .. })) => {
                sentences.push(say!(self, WhyMissesLater, first: *first, cell: *key, reason: self.reason_to_come(reason)));
            }
            None if effect.is_none() && mistake.kind != MistakeKind::PassedWin => {
                sentences.push(say!(self, WhyLong, mark: played.mark.other()));
            }
            None => {}
        }
        sentences.join(" ")
    }

    /// What a move does. It follows the name of the move's cell.
    fn reason(&self, reason: &Reason) -> String {
        match reason {
            Reason::Wins(_) => self.say(Msg::ReasonWinsNow),
            Reason::Completes(line) => say!(self, ReasonCompletes, line: span(*line)),
            Reason::Foul(foul) => say!(self, ReasonFoul, foul: self.foul(*foul)),
            Reason::Blocks(threat) => {
                say!(self, ReasonBlocksThreat, mark: threat.mark, threat: self.threat(threat))
            }
            Reason::Makes(threat) if threat.kind == ThreatKind::Line => {
                say!(self, ReasonThreatens, cell: threat.wins_at[0])
            }
            Reason::Makes(threat) => say!(self, ReasonMakes, threat: self.threat(threat)),
            Reason::Fork(threats) => match (
                &threats[..],
                &threats.iter().flat_map(|threat| threat.wins_at.clone()).collect::<Vec<_>>()[..],
            ) {
                ([first, ..], &[one, other, ..]) if first.kind == ThreatKind::Line => {
                    say!(self, ReasonForkOfCells, one: one, other: other)
                }
                ([one, other, ..], _) => {
                    say!(self, ReasonForkOfThreats, one: self.threat(one), other: self.threat(other))
                }
                _ => self.say(Msg::ReasonMakesFork),
            },
            Reason::ForcesFoul { four, foul } => {
                say!(self, ReasonBlockForbidden, threat: self.threat(four), cell: four.wins_at[0], foul: self.foul(*foul))
            }
            Reason::Outlasts { opponent, cell, .. } => {
                say!(self, ReasonOutlasts, mark: *opponent, cell: *cell)
            }
            Reason::StopsFork(cell) => say!(self, ReasonStopsFork, cell: *cell),
            Reason::LeavesSafe { opponent, cells } => match cells.len() {
                0 => say!(self, ReasonNoSafeCell, mark: *opponent),
                count @ ..=Reason::MOST_SAFE_CELLS => {
                    say!(self, ReasonFewSafeCells, mark: *opponent, count: count, cells: list(cells))
                }
                count => say!(self, ReasonSafeCells, mark: *opponent, count: count),
            },
            Reason::Sends(sending) => self.sending(sending),
            Reason::Builds(lines) => match lines[..] {
                [one, other] => say!(self, ReasonBuildsTwo, one: span(one), other: span(other)),
                _ => say!(self, ReasonBuilds, line: list(lines.iter().map(|&line| span(line)))),
            },
            Reason::Opens(count) => say!(self, ReasonOpens, count: *count),
            Reason::Spoils(mark) => say!(self, ReasonSpoils, mark: *mark),
            Reason::Waits => self.say(Msg::ReasonWaits),
        }
    }

    /// The same for a move that is not on the board. Its threats are not there either, so their ends are not named.
    fn reason_to_come(&self, reason: &Reason) -> String {
        let kinds = |threats: &[StandingThreat]| {
            threats.iter().map(|threat| threat.kind).collect::<Vec<_>>()
        };
        self.say(match reason {
            Reason::Makes(threat) if threat.kind == ThreatKind::Four => Msg::ReasonFour,
            Reason::Makes(threat) if threat.kind == ThreatKind::OpenFour => Msg::ReasonOpenFour,
            Reason::Makes(threat) if threat.kind == ThreatKind::OpenThree => Msg::ReasonOpenThree,
            Reason::Fork(threats) => match kinds(threats)[..] {
                [ThreatKind::Line, ..] => return self.reason(reason),
                [ThreatKind::OpenThree, ..] => Msg::ReasonTwoThrees,
                [_, ThreatKind::OpenThree] => Msg::ReasonFourThree,
                _ => Msg::ReasonTwoFours,
            },
            Reason::ForcesFoul { .. } => Msg::ReasonForcesFoul,
            Reason::Builds(_) => Msg::ReasonPrepares,
            _ => return self.reason(reason),
        })
    }

    fn threat(&self, threat: &StandingThreat) -> String {
        let line = span(threat.span);
        match threat.kind {
            ThreatKind::Line => say!(self, ThreatLine, line: line),
            ThreatKind::Four => say!(self, ThreatFour, line: line),
            ThreatKind::OpenFour => say!(self, ThreatOpenFour, line: line),
            ThreatKind::OpenThree => say!(self, ThreatOpenThree, line: line),
        }
    }

    fn sending(
        &self,
        &UltimateEffect { wins, blocks, from, opponent, to, can_be_won }: &UltimateEffect,
    ) -> String {
        let sends = match to {
            None => say!(self, ReasonSendsAnywhere, mark: opponent),
            Some(board) if can_be_won => {
                say!(self, ReasonSendsToWin, mark: opponent, board: self.small_board(board))
            }
            Some(board) => {
                say!(self, ReasonSendsSafely, mark: opponent, board: self.small_board(board))
            }
        };
        if wins.is_some() {
            say!(self, ReasonWinsBoard, board: self.small_board(from), sends: sends)
        } else if blocks {
            say!(self, ReasonBlocksBoard, board: self.small_board(from), sends: sends)
        } else {
            sends
        }
    }
}

fn span(line: Line) -> String {
    format!("{}-{}", line.start(), line.end())
}
