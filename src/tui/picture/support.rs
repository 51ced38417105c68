//! Finds out whether a terminal can show pictures, and how large its characters are.

use strum::{EnumString, VariantNames};

use std::ops::RangeInclusive;

use ratatui::layout::Size;

/// This is the VT340's, which Windows Terminal keeps whatever its font. It serves where nothing better is known.
const USUAL_CHARACTER: Size = Size::new(10, 20);
/// Any other size of a character is taken for a wrong answer.
const CHARACTER_SIDES: RangeInclusive<u16> = 4..=128;
/// Windows' `ssh` gives every window this size in pixels.
const PLACEHOLDER_PIXELS: Size = Size::new(640, 480);
/// These claim sixel and cannot show it in patches. Zellij up to 0.44 loses them, and xterm.js, which is
/// VS Code's terminal, rounds the size of a character that it reports.
const UNRELIABLE_TERMINALS: [&str; 2] = ["zellij", "xterm.js"];
const KITTY_TERMINALS: [&str; 2] = ["kitty", "ghostty"];

const ASK_NAME: &str = "\x1b[>q";
const ASK_CHARACTER: &str = "\x1b[16t";
/// Every terminal answers this, so it is asked last.
const ASK_ATTRIBUTES: &str = "\x1b[c";

/// The values of `--pictures`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum PictureMode {
    #[default]
    Auto,
    Sixel,
    Kitty,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Sixel,
    Kitty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Graphics {
    pub(crate) protocol: Protocol,
    /// The size of a character, in pixels.
    pub(crate) character: Size,
}

/// A terminal's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reply {
    Attributes { has_sixel: bool },
    Name(String),
    Character(Size),
}

#[derive(Debug, Default)]
pub(crate) struct PictureSupport {
    mode: PictureMode,
    has_asked: bool,
    /// How many runs of questions have not been answered to their end.
    unanswered: usize,
    has_sixel: bool,
    /// What the terminal calls itself, in lower case.
    name: String,
    /// The size of a character as the terminal has answered it.
    answered: Option<Size>,
    /// The size of a character as it follows from the window's, where that is beyond doubt.
    derived: Option<Size>,
    is_character_stale: bool,
}

impl PictureSupport {
    pub(crate) fn new(mode: PictureMode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Takes in a new size of the window, in characters and in pixels. The font may have changed.
    pub(crate) fn resize(&mut self, window: Size, pixels: Size) {
        let side = |pixels: u16, characters| pixels.checked_div(characters).unwrap_or(0);
        let character =
            Size::new(side(pixels.width, window.width), side(pixels.height, window.height));
        // A small remainder is a border or a scroll bar. A large one means a fractional size.
        let is_exact = pixels.width - character.width * window.width
            <= character.width.saturating_mul(3)
            && pixels.height - character.height * window.height <= character.height / 2;
        let is_trusted =
            (is_exact || self.mode != PictureMode::Auto) && pixels != PLACEHOLDER_PIXELS;
        self.derived = (is_trusted && is_likely(character)).then_some(character);
        self.is_character_stale = true;
    }

    /// What is still to be asked, if anything. The caller has to send it.
    pub(crate) fn questions(&mut self) -> Option<String> {
        let is_first = self.mode == PictureMode::Auto && !self.has_asked;
        if !is_first && (!self.is_character_stale || self.protocol().is_none()) {
            return None;
        }
        self.has_asked = true;
        self.is_character_stale = false;
        self.unanswered += 1;
        Some([if is_first { ASK_NAME } else { "" }, ASK_CHARACTER, ASK_ATTRIBUTES].concat())
    }

    pub(crate) fn receive(&mut self, reply: &Reply) {
        match reply {
            &Reply::Attributes { has_sixel } => {
                self.has_sixel = has_sixel;
                self.unanswered = self.unanswered.saturating_sub(1);
            }
            Reply::Name(name) => self.name = name.to_lowercase(),
            &Reply::Character(size) if is_likely(size) => self.answered = Some(size),
            Reply::Character(_) => {}
        }
    }

    pub(crate) const fn awaits_answer(&self) -> bool {
        self.unanswered > 0
    }

    pub(crate) fn graphics(&self) -> Option<Graphics> {
        let protocol = self.protocol()?;
        // kitty scales an image to its characters, but sixel of the wrong size would spill over the text.
        let may_guess = self.mode != PictureMode::Auto || protocol == Protocol::Kitty;
        let character = self.answered.or(self.derived).or(may_guess.then_some(USUAL_CHARACTER))?;
        Some(Graphics { protocol, character })
    }

    fn protocol(&self) -> Option<Protocol> {
        let is_among = |names: &[&str]| names.iter().any(|name| self.name.starts_with(name));
        match self.mode {
            PictureMode::Kitty => Some(Protocol::Kitty),
            PictureMode::Sixel => Some(Protocol::Sixel),
            PictureMode::Auto if is_among(&UNRELIABLE_TERMINALS) => None,
            PictureMode::Auto if is_among(&KITTY_TERMINALS) => Some(Protocol::Kitty),
            PictureMode::Auto if self.has_sixel => Some(Protocol::Sixel),
            PictureMode::Auto | PictureMode::Off => None,
        }
    }
}

fn is_likely(character: Size) -> bool {
    CHARACTER_SIDES.contains(&character.width) && CHARACTER_SIDES.contains(&character.height)
}
