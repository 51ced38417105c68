//! Letters typed on other keyboards.

const RUSSIAN_KEYS: &str = "йцукенгшщзфывапролдячсмить";
const LATIN_KEYS: &str = "qwertyuiopasdfghjklzxcvbnm";

const LOOK_ALIKES: &str = "авсекмнорт";
const LOOK_LIKE: &str = "abcekmhopt";

const ACCENTED: &str = "áàâãäçéèêíñóôõúü";
const UNACCENTED: &str = "aaaaaceeeinooouu";

const SOUND_ALIKES: &str = "бгдифлпц";
const SOUND_LIKE: &str = "bgdiflpc";

fn translate(letter: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|&(own, _)| own == letter).map(|(_, other)| other)
}

/// The lower-case Latin letter on the same physical key; other characters as they are.
pub(crate) fn latin_key(typed: char) -> char {
    let lower = typed.to_lowercase().next().unwrap_or(typed);
    translate(lower, RUSSIAN_KEYS, LATIN_KEYS).unwrap_or(lower)
}

pub(crate) fn unaccented(letter: char) -> char {
    translate(letter, ACCENTED, UNACCENTED).unwrap_or(letter)
}

/// The Latin letters that a lower-case letter might stand for: the one that it looks like, or
/// failing that, the one that it sounds like and the one on its key.
pub(crate) fn latin_readings(letter: char) -> Vec<char> {
    let mut readings: Vec<_> = match translate(letter, LOOK_ALIKES, LOOK_LIKE) {
        Some(look_alike) => vec![look_alike],
        None => translate(letter, SOUND_ALIKES, SOUND_LIKE)
            .into_iter()
            .chain([latin_key(letter)])
            .collect(),
    };
    readings.retain(char::is_ascii_lowercase);
    readings
}

/// What the row of digits types without Shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DigitRow {
    /// Punctuation such as `&` and `(` may come from any keyboard, and so stands for no digit.
    Unknown,
    Azerty,
}

impl DigitRow {
    /// The French row, then what differs on the Belgian one and with Caps Lock.
    const AZERTY: &str = "&é\"'(-è_ç§!ÉÈÇ";
    const DIGITS: &str = "12345678968279";

    /// The digit on the same key, or else the character as it is. An accent shows the keyboard.
    pub(crate) fn read(&mut self, typed: char) -> char {
        let digit = translate(typed, Self::AZERTY, Self::DIGITS);
        if digit.is_some() && typed.is_alphabetic() {
            *self = Self::Azerty;
        }
        if *self == Self::Azerty { digit.unwrap_or(typed) } else { typed }
    }
}
