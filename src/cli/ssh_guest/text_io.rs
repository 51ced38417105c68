//! Lines to and from a guest. No terminal driver stands between, so echo and line ends are done here.

use std::collections::VecDeque;
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::Receiver;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::record::is_printable;
use crate::runtime::{RemoteInput, RemoteOutput};
use crate::tui::{Key, RemoteKeyboard};

/// This is in bytes.
const LONGEST_TYPED: usize = 256;

/// Reads a line at a time from a terminal. Ctrl-C and Ctrl-D end the input.
pub(super) struct LineEditor {
    pub(super) keyboard: RemoteKeyboard,
    echo: RemoteOutput,
}

impl LineEditor {
    pub(super) const fn new(keyboard: RemoteKeyboard, echo: RemoteOutput) -> Self {
        Self { keyboard, echo }
    }

    /// Adds what is typed to `line`, and returns the key that ends it, which is Enter or Tab.
    pub(super) fn edit(&mut self, line: &mut String) -> io::Result<Option<Key>> {
        loop {
            match self.keyboard.next_key() {
                None | Some(Key::Ctrl('c' | 'd')) => {
                    return self.echo.write_all(b"\r\n").map(|()| None);
                }
                Some(Key::Enter) => return self.echo.write_all(b"\r\n").map(|()| Some(Key::Enter)),
                Some(Key::Tab) => return Ok(Some(Key::Tab)),
                Some(Key::Char(typed)) if is_printable(typed) && line.len() < LONGEST_TYPED => {
                    line.push(typed);
                    write!(self.echo, "{typed}")?;
                }
                Some(Key::Backspace) => {
                    let last = line
                        .split_off(line.grapheme_indices(true).next_back().map_or(0, |(at, _)| at));
                    self.echo.write_all(&b"\x08 \x08".repeat(last.width()))?;
                }
                Some(_) => {}
            }
        }
    }
}

impl Read for LineEditor {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut line = String::new();
        while let Some(key) = self.edit(&mut line)? {
            if key == Key::Enter {
                return (line + "\n").as_bytes().read(buffer);
            }
        }
        Ok(0)
    }
}

/// Reads a line at a time from a guest who has no terminal.
pub(super) struct PipeReader {
    input: Receiver<RemoteInput>,
    unread: VecDeque<u8>,
}

impl PipeReader {
    pub(super) fn new(input: Receiver<RemoteInput>) -> Self {
        Self { input, unread: VecDeque::new() }
    }
}

impl Read for PipeReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty()
            && let Ok(input) = self.input.recv()
        {
            if let RemoteInput::Bytes(bytes, _) = input {
                self.unread = bytes.into();
            }
        }
        let line_end = self.unread.fill_buf()?.iter().position(|byte| b"\r\n".contains(byte));
        Read::take(&mut self.unread, line_end.map_or(u64::MAX, |end| end as u64 + 1)).read(buffer)
    }
}

/// Ends lines as a terminal in raw mode needs.
pub(super) struct CrLfWriter(pub(super) RemoteOutput);

impl Write for CrLfWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').collect();
        self.0.write_all(&lines.join(&b"\r\n"[..])).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}
