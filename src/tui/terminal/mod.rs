//! Takes the terminal over, and gives it back as it was however the program ends.

#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod keyboard;
#[cfg(unix)]
mod sequence;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "other.rs")]
mod system;

use std::io::{self, BufWriter, Stdout};
use std::{panic, process};

use crossterm::event::{DisableBracketedPaste, EnableBracketedPaste};
use crossterm::style::Print;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use crate::keys::{Arrow, Key};
use system::Keyboard;
pub(super) use system::{Signal, end_as, is_hang_up};

/// For a terminal that reports no size, as a serial line does.
const USUAL_SIZE: Size = Size::new(80, 24);
/// Nothing is drawn beyond this, as a terminal may claim any size.
const LARGEST_SIZE: Size = Size::new(1000, 300);
/// One of each kind of character that an East Asian terminal may draw two columns wide.
const AMBIGUOUS: &str = "─█·←";

/// What the player, or the terminal itself, has sent.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix terminals send them all"))]
pub(super) enum Input {
    Key(Key),
    /// With Alt, or so soon after Esc that the two came as one.
    AltKey(Key),
    Click(Position),
    Wheel(Arrow),
    OtherMouse,
    Paste(String),
    /// The answer to [`Screen::measure_characters`], counted from 1.
    CursorColumn(u16),
}

/// What the terminal or the system asks of the program.
#[derive(Debug)]
#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub(super) enum Request {
    Input(Input),
    Resize,
    End(Signal),
    Stop,
    Continue,
    /// The terminal can no longer be read.
    Failed(io::Error),
}

/// The terminal in raw mode on its alternate screen, until this is dropped. It stands in for
/// ratatui's `Terminal`, which draws nothing at a size of 0x0 and panics once the terminal has gone.
pub(super) struct Screen {
    out: CrosstermBackend<BufWriter<Stdout>>,
    shown: Buffer,
    keyboard: Keyboard,
    /// False while the program is in the background.
    ours: bool,
    measuring: bool,
    has_caret: bool,
}

impl Screen {
    /// `send` is called from other threads.
    pub(super) fn open(send: impl Fn(Request) + Clone + Send + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore(&Keyboard::default());
            report(panic);
            // A game that has lost a thread would hang, so any panic ends it.
            process::exit(1);
        }));
        system::watch(send.clone())?;
        let out = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
        let (shown, keyboard) = (Buffer::default(), Keyboard::default());
        let mut screen =
            Self { out, shown, keyboard, ours: false, measuring: false, has_caret: false };
        screen.take_over()?;
        screen.keyboard = Keyboard::start(send)?;
        Ok(screen)
    }

    pub(super) const fn size(&self) -> Size {
        self.shown.area.as_size()
    }

    /// No signal says so where this is not the program's controlling terminal.
    pub(super) fn has_resized(&self) -> bool {
        window().is_ok_and(|window| window != self.shown.area)
    }

    /// `draw` returns the caret, if text is being typed. Input methods and screen readers follow it.
    pub(super) fn draw(
        &mut self,
        draw: impl FnOnce(&mut Buffer) -> Option<Position>,
    ) -> io::Result<()> {
        if self.ours {
            let mut next = Buffer::empty(self.shown.area);
            let caret = draw(&mut next);
            let changes = self.shown.diff(&next);
            if !changes.is_empty() {
                self.out.draw(changes.into_iter())?;
            }
            match (caret, std::mem::replace(&mut self.has_caret, caret.is_some())) {
                (Some(Position { x, y }), _) => {
                    queue!(self.out, cursor::MoveTo(x, y), cursor::Show)?
                }
                (None, true) => queue!(self.out, cursor::Hide)?,
                (None, false) => {}
            }
            self.out.flush()?;
            self.shown = next;
        }
        Ok(())
    }

    /// The bell goes out with the next frame.
    pub(super) fn ring(&mut self) -> io::Result<()> {
        io::Write::write_all(&mut self.out, b"\x07")
    }

    /// Makes the next frame start from a blank screen, of the size that the window has now.
    pub(super) fn forget(&mut self) -> io::Result<()> {
        self.shown = Buffer::empty(window()?);
        if self.ours { queue!(self.out, Clear(ClearType::All)) } else { Ok(()) }
    }

    /// Asks how wide some characters are. The game does not wait for [`Input::CursorColumn`].
    pub(super) fn measure_characters(&mut self) -> io::Result<()> {
        self.measuring = true;
        queue!(self.out, cursor::MoveTo(0, 0), Print(AMBIGUOUS), Print("\x1b[6n"))?;
        self.forget()
    }

    /// Whether a report of the cursor's column shows that they are wide.
    pub(super) fn shows_wide_characters(&mut self, column: u16) -> bool {
        std::mem::take(&mut self.measuring) && usize::from(column) > AMBIGUOUS.chars().count() + 1
    }

    /// Also after being stopped from outside, when a shell may have changed anything.
    pub(super) fn take_over(&mut self) -> io::Result<()> {
        system::await_foreground();
        // crossterm does nothing if it believes raw mode to be on.
        terminal::disable_raw_mode()?;
        terminal::enable_raw_mode()?;
        self.ours = true;
        queue!(self.out, EnterAlternateScreen, cursor::Hide, system::MODES_ON)?;
        // Old Windows consoles have no bracketed paste, and the game plays without it.
        queue!(self.out, EnableBracketedPaste).ok();
        self.forget()
    }

    /// For Ctrl-Z, which raw mode delivers as a key.
    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.give_back();
        if system::stop_job() { Ok(()) } else { self.take_over() }
    }

    /// For [`Request::Stop`]. [`Request::Continue`] follows when the job resumes.
    pub(super) fn stop(&mut self) {
        self.give_back();
        system::stop_self();
    }

    fn give_back(&mut self) {
        if std::mem::take(&mut self.ours) {
            restore(&self.keyboard);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.give_back();
    }
}

fn window() -> io::Result<Rect> {
    let (width, height) = system::size()?;
    let or = |length, usual| if length == 0 { usual } else { length };
    let (width, height) = (or(width, USUAL_SIZE.width), or(height, USUAL_SIZE.height));
    Ok(Rect::new(0, 0, width.min(LARGEST_SIZE.width), height.min(LARGEST_SIZE.height)))
}

/// Each step is tried whatever became of the last: the terminal may be gone.
fn restore(keyboard: &Keyboard) {
    let mut out = io::stdout();
    execute!(out, DisableBracketedPaste).ok();
    if execute!(out, system::MODES_OFF).is_ok() {
        keyboard.settle();
    }
    execute!(out, LeaveAlternateScreen, cursor::Show).ok();
    system::discard_input();
    terminal::disable_raw_mode().ok();
}
