//! Sends frames to a writer, each as its difference from the last. It stands in for ratatui's
//! `Terminal`, which asks the process's own terminal for its size and panics once that has gone.

use std::io::{self, BufWriter, Write};
use std::mem;

use crossterm::style::Print;
use crossterm::terminal::{Clear, ClearType};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

/// This is used for a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);
/// Nothing is drawn beyond this, as a terminal may claim any size.
const LARGEST_SIZE: Size = Size::new(1000, 300);
/// This has one of each kind of character that an East Asian terminal may draw two columns wide.
const AMBIGUOUS: &str = "─█·←";

pub(super) struct Screen<W: Write> {
    out: CrosstermBackend<BufWriter<W>>,
    /// The size as the terminal gave it.
    window: Size,
    shown: Buffer,
    is_measuring: bool,
    has_caret: bool,
}

impl<W: Write> Screen<W> {
    /// Nothing is drawn until [`Self::reset`] gives it a size.
    pub(super) fn new(out: W) -> Self {
        let out = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, out));
        Self {
            out,
            window: Size::ZERO,
            shown: Buffer::default(),
            is_measuring: false,
            has_caret: false,
        }
    }

    pub(super) const fn window(&self) -> Size {
        self.window
    }

    /// Makes the next frame start from a blank screen, and returns the size that is drawn.
    pub(super) fn reset(&mut self, window: Size) -> io::Result<Size> {
        let side =
            |length: u16, usual, largest| if length == 0 { usual } else { length.min(largest) };
        let width = side(window.width, USUAL_SIZE.width, LARGEST_SIZE.width);
        let height = side(window.height, USUAL_SIZE.height, LARGEST_SIZE.height);
        self.window = window;
        self.shown = Buffer::empty(Rect::new(0, 0, width, height));
        queue!(self.out, Clear(ClearType::All)).map(|()| Size::new(width, height))
    }

    /// `draw` returns the caret, if text is being typed. Input methods and screen readers follow it.
    pub(super) fn draw(
        &mut self,
        draw: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        let mut next = Buffer::empty(self.shown.area);
        let caret = draw(&mut next);
        let changes = self.shown.diff(&next);
        if !changes.is_empty() {
            self.out.draw(changes.into_iter())?;
        }
        match (caret, mem::replace(&mut self.has_caret, caret.is_some())) {
            (Some(Position { x, y }), _) => queue!(self.out, cursor::MoveTo(x, y), cursor::Show)?,
            (None, true) => queue!(self.out, cursor::Hide)?,
            (None, false) => {}
        }
        self.shown = next;
        self.flush()
    }

    pub(super) fn flush(&mut self) -> io::Result<()> {
        Write::flush(&mut self.out)
    }

    /// The bell goes out with the next frame.
    pub(super) fn ring(&mut self) -> io::Result<()> {
        self.out.write_all(b"\x07")
    }

    /// Asks how wide some characters are. The game does not wait for the answer.
    pub(super) fn measure_characters(&mut self) -> io::Result<()> {
        self.is_measuring = true;
        queue!(self.out, cursor::MoveTo(0, 0), Print(AMBIGUOUS), Print("\x1b[6n"))
    }

    /// Whether a report of the cursor's column shows that they are wide.
    pub(super) fn shows_wide_characters(&mut self, column: u16) -> bool {
        mem::take(&mut self.is_measuring) && usize::from(column) > AMBIGUOUS.chars().count() + 1
    }
}
