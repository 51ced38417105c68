//! What the environment says about the player's language and terminal.

use std::env;

use super::Language;

/// The first of `LC_ALL`, the category's own variable and `LANG` that is set.
fn setting(category: &str) -> Option<String> {
    ["LC_ALL", category, "LANG"]
        .into_iter()
        .filter_map(|name| env::var(name).ok())
        .find(|it| !it.is_empty())
}

pub(crate) fn language() -> Language {
    let locale = setting("LC_MESSAGES");
    #[cfg(not(unix))]
    let locale = locale.or_else(sys_locale::get_locale);
    locale.as_deref().and_then(Language::of_locale).unwrap_or(Language::ENGLISH)
}

pub(crate) fn is_utf8() -> bool {
    // With nothing set, Unix is in the C locale, whereas the Windows console is Unicode.
    setting("LC_CTYPE")
        .map_or(cfg!(not(unix)), |it| it.to_lowercase().replace('-', "").contains("utf8"))
}
