//! Splits a terminal's bytes into keys, sequences and control strings, by the grammar of ECMA-48.
//! Whether Esc is a key or the start of one depends on when the next byte comes, which crossterm's
//! parser cannot take into account.

use std::mem;
use std::time::{Duration, Instant};

use super::UserInput;
use super::sequence::{Answer, is_surely_answer, meaning, read_answer, string_meaning};
use crate::tui::key::Key;

const CTRL_C: u8 = 0x03;
const BEL: u8 = 0x07;
const ESC: u8 = 0x1b;
/// The one-byte form of `ESC \`, which ends a control string.
const ST: u8 = 0x9c;
/// How long an Esc waits for the rest of a sequence.
const ESC_WAIT: Duration = Duration::from_millis(50);
/// How long anything else that has begun waits for its end.
const REST_WAIT: Duration = Duration::from_secs(1);
/// A shorter silence is a gap in the terminal's own output, not one between a person's keys.
const PAUSE: Duration = Duration::from_millis(150);
/// Past these lengths the rest is read and not kept.
const LONGEST_SEQUENCE: usize = 64;
const LONGEST_PASTE: usize = 1 << 16;
const PASTE_END: &[u8] = b"\x1b[201~";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum State {
    #[default]
    Ready,
    /// One Esc, or two as some terminals send for Alt and an arrow.
    Esc { twice: bool },
    /// An Esc has been taken as a key, but a very slow link may still bring the rest.
    AfterEsc,
    /// CSI or SS3, from the `[` or `O` on.
    Sequence(Vec<u8>, Arrival),
    /// OSC, DCS, APC, PM or SOS, in which a terminal sends its replies. It is kept from its opener on.
    String { start: Vec<u8>, last: Option<u8>, begun: Instant },
    /// What may be a terminal's answer has stopped part way. `rest` has come since, and is held until
    /// it ends the answer or proves to be keys.
    Stalled { start: Vec<u8>, rest: Vec<ReceivedByte> },
    /// The first bytes of a character.
    Utf8 { bytes: Vec<u8>, alt: bool },
    /// A paste may stall for any time, so only its end or Ctrl-C leaves this state.
    Paste(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Arrival {
    Whole,
    WithAlt,
    /// It came after its Esc had acted. It is dropped, or the `C` of an arrow would turn the coach
    /// on.
    Late,
    /// Its `[` came late and alone, and so has acted as a key too.
    AfterBracket,
}

/// A byte, and how it came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ReceivedByte {
    byte: u8,
    time: Instant,
    /// Whether it came in one read with the byte before.
    is_joined: bool,
    /// Whether it was all of its read, as a typed key is.
    is_alone: bool,
}

#[derive(Debug, Default)]
pub(super) struct Decoder {
    state: State,
    deadline: Option<Instant>,
    inputs: Vec<UserInput>,
}

impl Decoder {
    /// When [`Self::feed`] should be called even if no byte has come.
    pub(super) const fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes what one read brought, at the time of that read.
    pub(super) fn feed(&mut self, bytes: &[u8], time: Instant) -> Vec<UserInput> {
        if self.deadline.take_if(|deadline| *deadline <= time).is_some() {
            self.give_up(time);
        }
        for (index, &byte) in bytes.iter().enumerate() {
            self.take(ReceivedByte {
                byte,
                time,
                is_joined: index > 0,
                is_alone: bytes.len() == 1,
            });
        }
        if !bytes.is_empty() {
            self.deadline = self.deadline_from(time);
        }
        mem::take(&mut self.inputs)
    }

    fn deadline_from(&self, now: Instant) -> Option<Instant> {
        match &self.state {
            State::Ready | State::AfterEsc => None,
            State::Esc { .. } => Some(now + ESC_WAIT),
            State::Sequence(bytes, Arrival::Late) if bytes.len() == 1 => Some(now + ESC_WAIT),
            State::Stalled { rest, .. } if rest.is_empty() => None,
            State::Stalled { start, .. } if is_surely_answer(start) => Some(now + REST_WAIT),
            State::Stalled { .. } => Some(now + PAUSE),
            State::Sequence(..) | State::Utf8 { .. } => Some(now + REST_WAIT),
            // Keys that are typed into a string must not keep it open.
            State::String { begun, .. } => Some((*begun + REST_WAIT).max(now + PAUSE)),
            State::Paste(bytes) => bytes.ends_with(&[CTRL_C]).then(|| now + PAUSE),
        }
    }

    fn give_up(&mut self, now: Instant) {
        match mem::take(&mut self.state) {
            State::Esc { twice } => {
                self.escapes(twice);
                self.state = State::AfterEsc;
            }
            State::Sequence(bytes, Arrival::Late) if bytes.len() == 1 => {
                self.press(Key::Char(bytes[0].into()), false);
                if bytes == b"[" {
                    self.state = State::Sequence(bytes, Arrival::AfterBracket);
                }
            }
            State::Sequence(bytes, Arrival::AfterBracket) if bytes.len() == 1 => {}
            State::Sequence(start, _) => self.stall(start),
            State::String { start, last, .. } => {
                // Nothing followed, so it was most likely a key with Alt.
                if last.is_none() {
                    self.press(Key::Char(start[0].into()), true);
                }
                self.stall(start);
            }
            State::Stalled { start, rest } => {
                let longer = joined(&start, &rest);
                // A person's keys come one at a time.
                if is_surely_answer(&longer) && rest.iter().any(|received| !received.is_alone) {
                    self.stall(longer);
                } else {
                    self.replay(rest);
                }
            }
            State::Paste(bytes) => {
                self.press(Key::Ctrl('c'), false);
                self.state = State::Paste(bytes);
                return;
            }
            State::Ready | State::AfterEsc | State::Utf8 { .. } => {}
        }
        self.deadline = self.deadline_from(now);
    }

    fn stall(&mut self, start: Vec<u8>) {
        if read_answer(&start) == Some(Answer::Partial) {
            self.state = State::Stalled { start, rest: Vec::new() };
        }
    }

    fn extend_stalled(&mut self, start: Vec<u8>, rest: Vec<ReceivedByte>) {
        let longer = joined(&start, &rest);
        match read_answer(&longer) {
            Some(Answer::Whole(input)) => self.inputs.extend(input),
            Some(Answer::Partial) if longer.len() < 2 * LONGEST_SEQUENCE => {
                self.state = State::Stalled { start, rest }
            }
            Some(Answer::Partial) | None => self.replay(rest),
        }
    }

    fn replay(&mut self, bytes: Vec<ReceivedByte>) {
        for received in bytes {
            self.take(received);
        }
    }

    fn take(&mut self, received: ReceivedByte) {
        let ReceivedByte { byte, time, is_joined, is_alone } = received;
        match (mem::take(&mut self.state), byte) {
            (State::Esc { twice }, _) if is_opener(byte) => {
                self.open(byte, if twice { Arrival::WithAlt } else { Arrival::Whole }, time)
            }
            (State::Esc { twice }, ESC) => {
                if twice {
                    self.inputs.push(UserInput::Key(Key::Esc));
                }
                self.state = State::Esc { twice: true };
            }
            // This is Shift-Tab on the Linux console.
            (State::Esc { twice: false }, b'\t') => self.press(Key::BackTab, false),
            (State::Esc { twice: false }, _) if is_joined => self.begin(received, true),
            (State::Esc { twice }, _) => {
                self.escapes(twice);
                self.begin(received, false);
            }
            (State::AfterEsc, b'[' | b'O') => self.open(byte, Arrival::Late, time),
            (State::AfterEsc, _) if is_opener(byte) && !is_alone => {
                self.open(byte, Arrival::Late, time)
            }
            (State::Sequence(bytes, arrival), _) => self.extend_sequence(bytes, arrival, received),
            (State::Stalled { start, mut rest }, _) => {
                rest.push(received);
                self.extend_stalled(start, rest);
            }
            (State::String { mut start, last, begun }, _) => match (last, byte) {
                // In UTF-8 text, the byte of ST may be part of a character.
                (Some(ESC), b'\\') | (None | Some(..0x80 | 0xc2), ST) => {
                    self.inputs.extend(string_meaning(start.strip_suffix(&[ESC]).unwrap_or(&start)))
                }
                (_, BEL) if start[0] == b']' => {}
                _ => {
                    if byte == CTRL_C {
                        self.inputs.push(UserInput::Key(Key::Ctrl('c')));
                    }
                    if start.len() < LONGEST_SEQUENCE {
                        start.push(byte);
                    }
                    self.state = State::String { start, last: Some(byte), begun };
                }
            },
            (State::Utf8 { bytes, alt }, 0x80..0xa0) if bytes == [0xc2] => {
                self.begin(received, alt)
            }
            (State::Utf8 { mut bytes, alt }, 0x80..0xc0) => {
                bytes.push(byte);
                match str::from_utf8(&bytes).map(|text| text.chars().next()) {
                    Ok(typed) => {
                        if let Some(character) = typed {
                            self.press(Key::Char(character), alt);
                        }
                    }
                    Err(error) if error.error_len().is_none() => {
                        self.state = State::Utf8 { bytes, alt }
                    }
                    Err(_) => {}
                }
            }
            (State::Paste(mut bytes), _) => {
                if bytes.len() > LONGEST_PASTE + PASTE_END.len() {
                    bytes.remove(LONGEST_PASTE);
                }
                bytes.push(byte);
                match bytes.strip_suffix(PASTE_END) {
                    Some(text) => self
                        .inputs
                        .push(UserInput::Paste(String::from_utf8_lossy(text).into_owned())),
                    None => self.state = State::Paste(bytes),
                }
            }
            (State::Ready | State::AfterEsc | State::Utf8 { .. }, _) => self.begin(received, false),
        }
    }

    fn begin(&mut self, ReceivedByte { byte, time, .. }: ReceivedByte, alt: bool) {
        match byte {
            ESC => self.state = State::Esc { twice: false },
            b'\r' | b'\n' => self.press(Key::Enter, alt),
            b'\t' => self.press(Key::Tab, alt),
            0x08 | 0x7f => self.press(Key::Backspace, alt),
            0x01..=0x1a => self.press(Key::Ctrl(char::from(byte - 1 + b'a')), false),
            b' '..=b'~' => self.press(Key::Char(byte.into()), alt),
            // A C1 control is the one-byte form of Esc and a character.
            0x80..0xa0 if is_opener(byte - 0x40) => self.open(byte - 0x40, Arrival::Whole, time),
            0xc2..=0xf4 => self.state = State::Utf8 { bytes: vec![byte], alt },
            _ => self.press(Key::Other, false),
        }
    }

    fn open(&mut self, opener: u8, arrival: Arrival, begun: Instant) {
        self.state = match opener {
            b'[' | b'O' => State::Sequence(vec![opener], arrival),
            _ => {
                if arrival == Arrival::WithAlt {
                    self.inputs.push(UserInput::Key(Key::Esc));
                }
                State::String { start: vec![opener], last: None, begun }
            }
        };
    }

    fn extend_sequence(&mut self, mut bytes: Vec<u8>, arrival: Arrival, received: ReceivedByte) {
        let byte = received.byte;
        let is_late = matches!(arrival, Arrival::Late | Arrival::AfterBracket);
        let fits = match (&bytes[..], byte) {
            // The old form of a mouse report ends with three bytes of any value.
            ([b'[', b'M', ..], _) => true,
            // After Esc, a person may have typed the opener and then this key.
            ([_], _) if is_late && received.is_alone => {
                matches!(byte, b'A'..=b'F' | b'H' | b'<' | b'>' | b'?')
            }
            // No parameter follows an intermediate byte, and rxvt ends a shifted key with one.
            ([.., b' '..=b'/'], b'0'..=b'?') => false,
            _ => matches!(byte, b' '..=b'~'),
        };
        if !fits {
            if bytes.ends_with(b"$") {
                self.press(Key::Other, false);
            }
            if matches!(arrival, Arrival::Late)
                && let [opener] = bytes[..]
            {
                self.press(Key::Char(opener.into()), false);
            }
            return self.begin(received, false);
        }
        bytes.truncate(LONGEST_SEQUENCE);
        bytes.push(byte);
        let is_complete = match bytes[..] {
            [b'[', b'M', ..] => bytes.len() == 5,
            // The Linux console's function keys have one more byte.
            [b'[', b'['] => false,
            _ => byte >= b'@',
        };
        if !is_complete {
            self.state = State::Sequence(bytes, arrival);
        } else if bytes == b"[200~" {
            self.state = State::Paste(Vec::new());
        } else if bytes.len() <= LONGEST_SEQUENCE {
            match (meaning(&bytes), arrival) {
                (Some(reply @ UserInput::Reply(_)), _) if is_late => self.inputs.push(reply),
                (_, Arrival::Late | Arrival::AfterBracket) | (None, _) => {}
                (Some(UserInput::Key(key)), _) => self.press(key, arrival == Arrival::WithAlt),
                (Some(input), Arrival::WithAlt) => {
                    self.inputs.extend([UserInput::Key(Key::Esc), input])
                }
                (Some(input), Arrival::Whole) => self.inputs.push(input),
            }
        }
    }

    fn escapes(&mut self, twice: bool) {
        self.inputs.extend(vec![UserInput::Key(Key::Esc); 1 + usize::from(twice)]);
    }

    fn press(&mut self, key: Key, alt: bool) {
        self.inputs.push(if alt { UserInput::AltKey(key) } else { UserInput::Key(key) });
    }
}

fn joined(start: &[u8], rest: &[ReceivedByte]) -> Vec<u8> {
    start.iter().copied().chain(rest.iter().map(|received| received.byte)).collect()
}

/// Whether Esc and this byte start a sequence or a control string.
const fn is_opener(byte: u8) -> bool {
    matches!(byte, b'[' | b'O' | b']' | b'P' | b'_' | b'^' | b'X')
}

#[cfg(test)]
#[path = "decoder_tests.rs"]
mod tests;
