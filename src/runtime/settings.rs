//! What the player has chosen for the screen, which is remembered from run to run.

use std::collections::BTreeSet;

use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::rules::Variant;

/// The values of `--theme`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(crate) enum ThemeName {
    Painted,
    Paper,
    Terminal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    pub(crate) theme: Option<ThemeName>,
    pub(crate) has_pictures: bool,
    /// The code of a language, if the player has chosen one.
    pub(crate) language: Option<String>,
    pub(crate) is_animated: bool,
    pub(crate) has_bell: bool,
    /// Whether row 1 is at the bottom.
    pub(crate) is_flipped: bool,
    /// Whether marks show the numbers of their moves, if the player has said.
    pub(crate) is_numbered: Option<bool>,
    /// The games whose lessons have been offered.
    pub(crate) offered: BTreeSet<Variant>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: None,
            has_pictures: true,
            language: None,
            is_animated: true,
            has_bell: false,
            is_flipped: false,
            is_numbered: None,
            offered: BTreeSet::new(),
        }
    }
}

/// One change. It is applied to what the file holds, as another window may have made others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Setting {
    Theme(ThemeName),
    Flipped(bool),
    Numbered(Option<bool>),
    Pictures(bool),
    Language(&'static str),
    Animation(bool),
    Bell(bool),
    LessonsOffered(Variant),
}

impl Settings {
    /// Notes that a game's lessons are being offered, if they have not been yet. The plain game offers nothing.
    pub(crate) fn offer_lessons(&mut self, game: Variant) -> Option<Setting> {
        (game != Variant::Classic && self.offered.insert(game))
            .then_some(Setting::LessonsOffered(game))
    }

    pub(crate) fn apply(&mut self, setting: Setting) {
        match setting {
            Setting::LessonsOffered(game) => _ = self.offered.insert(game),
            Setting::Flipped(is_flipped) => self.is_flipped = is_flipped,
            Setting::Numbered(is_numbered) => self.is_numbered = is_numbered,
            Setting::Pictures(is_on) => self.has_pictures = is_on,
            Setting::Language(code) => self.language = Some(code.to_owned()),
            Setting::Animation(is_on) => self.is_animated = is_on,
            Setting::Bell(is_on) => self.has_bell = is_on,
            Setting::Theme(theme) => self.theme = Some(theme),
        }
    }
}
