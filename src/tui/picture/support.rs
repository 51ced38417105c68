//! Finds out whether a terminal can show pictures, and how large its characters are.

use std::ops::RangeInclusive;

use ratatui::layout::Size;

/// This is the VT340's, which Windows Terminal keeps whatever its font. It serves where nothing better is known.
const USUAL_CHARACTER: Size = Size::new(10, 20);
/// Any other size of a character is taken for a wrong answer.
const CHARACTER_SIDES: RangeInclusive<u16> = 4..=128;

const ASK_NAME: &str = "\x1b[>q";
const ASK_CHARACTER: &str = "\x1b[16t";
/// Every terminal answers this, so it is asked last.
const ASK_ATTRIBUTES: &str = "\x1b[c";

/// The values of `--pictures`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PictureMode {
    #[default]
    Auto,
    Sixel,
    Kitty,
    Off,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Protocol {
    Sixel,
    Kitty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Graphics {
    pub(in crate::tui) protocol: Protocol,
    /// The size of a character, in pixels.
    pub(in crate::tui) character: Size,
}

/// A terminal's answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Reply {
    Attributes { has_sixel: bool },
    Name(String),
    Character(Size),
}

#[derive(Debug, Default)]
pub(in crate::tui) struct PictureSupport {
    mode: PictureMode,
    has_asked: bool,
    /// How many runs of questions have not been answered to their end.
    unanswered: usize,
    has_sixel: bool,
    has_kitty: bool,
    character: Option<Size>,
    /// Whether the size came with the window's, and so need not be asked for.
    is_character_given: bool,
    is_character_stale: bool,
}

impl PictureSupport {
    pub(in crate::tui) fn new(mode: PictureMode) -> Self {
        Self { mode, ..Self::default() }
    }

    /// Takes in a new size of the window, in characters and in pixels. The font may have changed.
    pub(in crate::tui) fn resize(&mut self, window: Size, pixels: Size) {
        let side = |pixels: u16, characters| pixels.checked_div(characters).unwrap_or(0);
        let character =
            Size::new(side(pixels.width, window.width), side(pixels.height, window.height));
        self.is_character_given = is_likely(character);
        self.is_character_stale = !self.is_character_given;
        if self.is_character_given {
            self.character = Some(character);
        }
    }

    /// What is still to be asked, if anything. The caller has to send it.
    pub(in crate::tui) fn questions(&mut self) -> Option<String> {
        let is_first = self.mode == PictureMode::Auto && !self.has_asked;
        let needs_size = self.is_character_stale && (is_first || self.protocol().is_some());
        if !is_first && !needs_size {
            return None;
        }
        self.has_asked = true;
        self.is_character_stale = false;
        self.unanswered += 1;
        let name = if is_first { ASK_NAME } else { "" };
        Some([name, if needs_size { ASK_CHARACTER } else { "" }, ASK_ATTRIBUTES].concat())
    }

    pub(in crate::tui) fn receive(&mut self, reply: &Reply) {
        match reply {
            &Reply::Attributes { has_sixel } => {
                self.has_sixel = has_sixel;
                self.unanswered = self.unanswered.saturating_sub(1);
            }
            Reply::Name(name) => {
                self.has_kitty =
                    ["kitty", "ghostty"].iter().any(|it| name.to_lowercase().starts_with(it));
            }
            &Reply::Character(size) if is_likely(size) && !self.is_character_given => {
                self.character = Some(size)
            }
            Reply::Character(_) => {}
        }
    }

    pub(in crate::tui) const fn awaits_answer(&self) -> bool {
        self.unanswered > 0
    }

    pub(in crate::tui) fn graphics(&self) -> Option<Graphics> {
        let protocol = self.protocol()?;
        // kitty scales an image to its characters, but sixel of the wrong size would spill over the text.
        let may_guess = self.mode != PictureMode::Auto || protocol == Protocol::Kitty;
        let character = self.character.or(may_guess.then_some(USUAL_CHARACTER))?;
        Some(Graphics { protocol, character })
    }

    const fn protocol(&self) -> Option<Protocol> {
        match self.mode {
            PictureMode::Kitty => Some(Protocol::Kitty),
            PictureMode::Sixel => Some(Protocol::Sixel),
            PictureMode::Auto if self.has_kitty => Some(Protocol::Kitty),
            PictureMode::Auto if self.has_sixel => Some(Protocol::Sixel),
            PictureMode::Auto | PictureMode::Off => None,
        }
    }
}

fn is_likely(character: Size) -> bool {
    CHARACTER_SIDES.contains(&character.width) && CHARACTER_SIDES.contains(&character.height)
}
