//! What the environment says about a player's language and terminal.

use std::collections::HashMap;
use std::env;

/// No other variable is ever read.
const NAMES: [&str; 14] = [
    "LC_ALL",
    "LC_CTYPE",
    "LC_MESSAGES",
    "LANG",
    "LANGUAGE",
    "TERM",
    "COLORTERM",
    "TERM_PROGRAM",
    "WT_SESSION",
    "XTERM_VERSION",
    "STY",
    "TMUX",
    "ZELLIJ",
    "NO_COLOR",
];

/// The variables of this process, or those that a guest's terminal has sent.
#[derive(Clone, Debug, Default)]
pub(crate) struct Environment {
    variables: HashMap<&'static str, String>,
    /// The system's own setting, on a system that does not use the variables.
    system_locale: Option<String>,
    /// With nothing set, Unix is in the C locale. Any other terminal is taken to be Unicode.
    defaults_to_ascii: bool,
    is_on_windows: bool,
}

impl Environment {
    pub(crate) fn of_process() -> Self {
        let mut environment =
            Self { defaults_to_ascii: cfg!(unix), is_on_windows: cfg!(windows), ..Self::default() };
        #[cfg(not(unix))]
        {
            environment.system_locale = sys_locale::get_locale();
        }
        for name in NAMES {
            environment.set(name, &env::var_os(name).unwrap_or_default().to_string_lossy());
        }
        environment
    }

    /// An empty value counts as none.
    pub(crate) fn set(&mut self, name: &str, value: &str) {
        if let Some(name) = NAMES.into_iter().find(|&known| known == name)
            && !value.is_empty()
        {
            self.variables.insert(name, value.to_owned());
        }
    }

    pub(crate) fn get(&self, name: &str) -> Option<&str> {
        self.variables.get(name).map(String::as_str)
    }

    /// The locales that the player would read, the most wanted first. With an encoding other than
    /// UTF-8 there are none, as only English can be shown.
    pub(crate) fn locales(&self) -> Vec<&str> {
        if self.locale("LC_CTYPE").is_some_and(|locale| locale.contains('.')) && !self.is_utf8() {
            return Vec::new();
        }
        self.preferences()
    }

    /// Where the keyboard is likely to be AZERTY.
    pub(crate) fn is_french(&self) -> bool {
        self.is_in(&["fr"])
    }

    /// Where a terminal may draw borders two columns wide.
    pub(crate) fn is_east_asian(&self) -> bool {
        self.is_in(&["ja", "ko", "zh"])
    }

    /// Whether the terminal takes no escape sequences.
    pub(crate) fn is_dumb(&self) -> bool {
        self.get("TERM") == Some("dumb")
    }

    /// Every console since Windows 10 has true colour, and often sets no variable at all.
    pub(crate) fn is_windows_console(&self) -> bool {
        self.is_on_windows && self.get("TERM").is_none()
    }

    pub(crate) fn is_utf8(&self) -> bool {
        self.locale("LC_CTYPE").map_or(!self.defaults_to_ascii, |locale| {
            locale.to_lowercase().replace('-', "").contains("utf8")
        })
    }

    /// The first of `LC_ALL`, the category's own variable and `LANG` that is set.
    fn locale(&self, category: &str) -> Option<&str> {
        ["LC_ALL", category, "LANG"].into_iter().find_map(|name| self.get(name))
    }

    /// The list in GNU's `LANGUAGE`, which counts in any locale but C, and then the locale.
    fn preferences(&self) -> Vec<&str> {
        match self.locale("LC_MESSAGES").or(self.system_locale.as_deref()) {
            None | Some("C" | "POSIX") => Vec::new(),
            Some(locale) => {
                self.get("LANGUAGE").unwrap_or_default().split(':').chain([locale]).collect()
            }
        }
    }

    fn is_in(&self, languages: &[&str]) -> bool {
        let mut locales =
            ["LC_CTYPE", "LC_MESSAGES"].into_iter().filter_map(|name| self.locale(name));
        locales.any(|locale| {
            locale
                .split(['_', '.', '@'])
                .next()
                .is_some_and(|language| languages.contains(&language))
        })
    }
}
