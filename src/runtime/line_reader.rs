//! Reads lines of untrusted input in constant memory.

use std::io::{self, BufRead, ErrorKind};

/// This is in bytes, without the line ending.
pub(crate) const LONGEST_LINE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum LineError {
    #[error("longer than {LONGEST_LINE} bytes")]
    TooLong,
    #[error("not UTF-8 text")]
    NotText,
}

/// Lines end with LF, CRLF or CR, or at the end of the input.
pub(crate) struct LineReader<R> {
    input: R,
    line: Vec<u8>,
    after_cr: bool,
}

impl<R: BufRead> LineReader<R> {
    pub(crate) const fn new(input: R) -> Self {
        Self { input, line: Vec::new(), after_cr: false }
    }

    /// The next line, without a byte-order mark or surrounding space; `None` at the end.
    pub(crate) fn next(&mut self) -> io::Result<Option<Result<&str, LineError>>> {
        self.line.clear();
        if !self.read_to_line_end()? && self.line.is_empty() {
            return Ok(None);
        }
        if self.line.len() > LONGEST_LINE {
            return Ok(Some(Err(LineError::TooLong)));
        }
        // A NUL is valid UTF-8, but in practice means UTF-16 or binary data.
        let text = str::from_utf8(&self.line).ok().filter(|text| !text.contains('\0'));
        Ok(Some(
            text.map(|text| text.trim_start_matches('\u{feff}').trim()).ok_or(LineError::NotText),
        ))
    }

    /// The bytes of the latest line, or of its start if it was too long.
    pub(crate) fn raw(&self) -> &[u8] {
        &self.line
    }

    /// Keeps at most one byte more than a line may have. False if the input ended first.
    fn read_to_line_end(&mut self) -> io::Result<bool> {
        loop {
            let chunk = match self.input.fill_buf() {
                Ok([]) => return Ok(false),
                Ok(chunk) => chunk,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            let room = LONGEST_LINE + 1 - self.line.len();
            self.line.extend_from_slice(&chunk[..length.min(room)]);
            self.after_cr = chunk.get(length) == Some(&b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(true);
            }
        }
    }
}
