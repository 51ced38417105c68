//! Sends frames to a writer, each as its difference from the last. It stands in for ratatui's
//! `Terminal`, which asks the process's own terminal for its size and panics once that has gone.

use std::io::{self, Write};
use std::mem;

use base64::prelude::{BASE64_STANDARD, Engine};
use crossterm::style::Print;
use crossterm::terminal::{BeginSynchronizedUpdate, Clear, ClearType, EndSynchronizedUpdate};
use crossterm::{cursor, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::picture::{Graphics, Picture, PictureWriter, Protocol, Rgb};

/// This is used for a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);
/// Nothing is drawn beyond this, as a terminal may claim any size.
const LARGEST_SIZE: Size = Size::new(1000, 300);
/// This has one of each kind of character that an East Asian terminal may draw two columns wide.
const AMBIGUOUS: &str = "─█·←";

/// What a frame has besides its text.
#[derive(Default)]
pub(crate) struct FrameExtras {
    /// Input methods and screen readers follow this, while text is being typed.
    pub(crate) caret: Option<Position>,
    pub(crate) pictures: Vec<Picture>,
}

pub(crate) struct FrameWriter<W: Write> {
    out: W,
    /// What has been queued for the next frame.
    frame: Vec<u8>,
    /// The size as the terminal gave it.
    window: Size,
    shown: Buffer,
    is_measuring: bool,
    has_caret: bool,
    pub(crate) graphics: Option<Graphics>,
    /// Pictures wait while this is set, and only the newest is sent afterwards.
    pub(crate) is_congested: bool,
    pictures: Option<ShownPictures>,
}

struct ShownPictures {
    writer: PictureWriter,
    /// Their areas and backgrounds.
    places: Vec<(Rect, Rgb)>,
}

impl<W: Write> FrameWriter<W> {
    /// Nothing is drawn until [`Self::reset`] gives it a size.
    pub(crate) fn new(out: W) -> Self {
        Self {
            out,
            frame: Vec::new(),
            window: Size::ZERO,
            shown: Buffer::default(),
            is_measuring: false,
            has_caret: false,
            graphics: None,
            is_congested: false,
            pictures: None,
        }
    }

    pub(crate) const fn window(&self) -> Size {
        self.window
    }

    /// Makes the next frame start from a blank screen, and returns the size that is drawn.
    pub(crate) fn reset(&mut self, window: Size) -> io::Result<Size> {
        let side =
            |length: u16, usual, largest| if length == 0 { usual } else { length.min(largest) };
        let width = side(window.width, USUAL_SIZE.width, LARGEST_SIZE.width);
        let height = side(window.height, USUAL_SIZE.height, LARGEST_SIZE.height);
        self.window = window;
        self.shown = Buffer::empty(Rect::new(0, 0, width, height));
        self.clear()?;
        Ok(Size::new(width, height))
    }

    fn clear(&mut self) -> io::Result<()> {
        self.remove_pictures()?;
        self.shown.reset();
        queue!(self.frame, Clear(ClearType::All))
    }

    /// This has to come before the terminal is given back.
    pub(crate) fn remove_pictures(&mut self) -> io::Result<()> {
        self.pictures.take().map_or(Ok(()), |pictures| pictures.writer.remove(&mut self.frame))
    }

    /// Returns whether any part of a picture was sent.
    pub(crate) fn draw(
        &mut self,
        draw: impl FnOnce(&mut Buffer) -> FrameExtras,
    ) -> io::Result<bool> {
        let mut next = Buffer::empty(self.shown.area);
        let FrameExtras { caret, pictures } = draw(&mut next);
        let places: Vec<_> =
            pictures.iter().map(|picture| (picture.area, picture.background)).collect();
        // Terminals differ on what text does to an image under it, but all can clear the screen.
        if self.pictures.as_ref().is_some_and(|shown| shown.places != places) {
            self.clear()?;
        }
        let changes = self.shown.diff(&next);
        if !changes.is_empty() {
            CrosstermBackend::new(&mut self.frame).draw(changes.into_iter())?;
        }
        let mut has_sent = false;
        if let Some(graphics) = self.graphics
            && !pictures.is_empty()
            && !self.is_congested
        {
            let shown = self
                .pictures
                .get_or_insert(ShownPictures { writer: PictureWriter::new(graphics), places });
            has_sent = shown.writer.update(&pictures, &mut self.frame)?;
            // Konsole also erases the column after a sixel image, to its own background.
            if has_sent && graphics.protocol == Protocol::Sixel {
                let beside = pictures.iter().flat_map(|picture| {
                    Rect { x: picture.area.right(), width: 1, ..picture.area }.positions()
                });
                let cells = beside.filter_map(|at| Some((at.x, at.y, next.cell(at)?)));
                CrosstermBackend::new(&mut self.frame).draw(cells)?;
            }
        }
        match (caret, mem::replace(&mut self.has_caret, caret.is_some())) {
            (Some(Position { x, y }), _) => queue!(self.frame, cursor::MoveTo(x, y), cursor::Show)?,
            (None, true) => queue!(self.frame, cursor::Hide)?,
            (None, false) => {}
        }
        self.shown = next;
        self.flush()?;
        Ok(has_sent)
    }

    /// Sends what is queued as one update, which a terminal with mode 2026 shows all at once.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        if !self.frame.is_empty() {
            let mut update = Vec::new();
            queue!(update, BeginSynchronizedUpdate)?;
            update.append(&mut self.frame);
            queue!(update, EndSynchronizedUpdate)?;
            self.out.write_all(&update)?;
        }
        self.out.flush()
    }

    pub(crate) fn ask(&mut self, questions: &str) -> io::Result<()> {
        self.out.write_all(questions.as_bytes())?;
        self.out.flush()
    }

    /// The bell goes out with the next frame.
    /// Asks the terminal to put text on the clipboard, by OSC 52.
    pub(crate) fn copy(&mut self, text: &str) -> io::Result<()> {
        write!(self.frame, "\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text))
    }

    pub(crate) fn ring(&mut self) -> io::Result<()> {
        self.frame.write_all(b"\x07")
    }

    /// Asks how wide some characters are. The game does not wait for the answer.
    pub(crate) fn measure_characters(&mut self) -> io::Result<()> {
        self.is_measuring = true;
        queue!(self.frame, cursor::MoveTo(0, 0), Print(AMBIGUOUS), Print("\x1b[6n"))
    }

    /// Whether a report of the cursor's column shows that they are wide.
    pub(crate) fn shows_wide_characters(&mut self, column: u16) -> bool {
        mem::take(&mut self.is_measuring) && usize::from(column) > AMBIGUOUS.chars().count() + 1
    }
}
