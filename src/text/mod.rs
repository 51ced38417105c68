//! Every word that a player reads, and the game's things in words.

mod catalogue;

pub(crate) mod fit;
pub(crate) mod keyboard;
pub(crate) mod words;

#[cfg(test)]
mod tests;

pub(crate) use catalogue::{Argument, Language, Msg, Text};

/// A message with arguments: `say!(text, Taken, cell: cell)`.
macro_rules! say {
    ($text:expr, $message:ident, $($name:ident: $value:expr),+ $(,)?) => {
        $text.say($crate::text::Msg::$message { $($name: $value.into()),+ })
    };
}
pub(crate) use say;

pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}
