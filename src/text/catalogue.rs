//! The Fluent catalogues compiled into the binary.

use std::borrow::Borrow;
use std::rc::Rc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::rules::{Cell, Mark, Size, VariantRules};
use crate::runtime::Environment;
use crate::session::puzzles::LessonId;

// `LANGUAGES`, English first, and `Msg`, with a variant for each English message.
include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Language {
    pub(crate) code: &'static str,
    pub(super) source: &'static str,
}

impl Language {
    pub(crate) const ALL: &[Self] = LANGUAGES;
    pub(crate) const ENGLISH: Self = LANGUAGES[0];

    pub(crate) fn of_environment(environment: &Environment) -> Self {
        environment.locales().into_iter().find_map(Self::of_locale).unwrap_or(Self::ENGLISH)
    }

    /// Takes `pt`, `PT`, `pt-BR` and `pt_BR.UTF-8` alike.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['_', '-', '.', '@']).next()?;
        Self::ALL.iter().copied().find(|language| language.code.eq_ignore_ascii_case(code))
    }
}

/// A value to put in a message. Numbers choose plural forms.
#[derive(Clone, Debug)]
pub(crate) enum Argument {
    Number(u64),
    Side(Mark),
    Words(Rc<str>),
}

type Arguments<'a> = &'a [(&'a str, &'a Argument)];

macro_rules! arguments {
    ($($kind:ty),+ => |$value:ident| $converted:expr) => {$(
        impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $converted
            }
        }
    )+};
}
arguments!(u8, u16, u64, usize => |value| Self::Number(value as u64));
arguments!(String, &str => |value| Self::Words(value.into()));
arguments!(Mark => |mark| Self::Side(mark));
arguments!(Cell, Size, char => |value| value.to_string().into());

/// One language's words.
pub(crate) struct Text {
    pub(crate) language: Language,
    bundle: Rc<FluentBundle<FluentResource>>,
    /// The side that is called Black, where sides go by their stones and not by X and O.
    black: Option<Mark>,
}

impl Text {
    pub(crate) fn new(language: Language) -> Self {
        let mut bundle = FluentBundle::new(language.code.parse().into_iter().collect());
        // Terminals draw the isolation marks, or count them as columns.
        bundle.set_use_isolating(false);
        // Tests keep the catalogues free of errors, and what parses would still be of use.
        let resource = FluentResource::try_new(language.source.to_owned());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(partial, _)| partial));
        let added = bundle.add_function("ENDING", with_ending);
        debug_assert!(added.is_ok(), "no message has the name of a function");
        Self { language, bundle: Rc::new(bundle), black: None }
    }

    /// The same words for a board that shows stones, if a side has `black`.
    pub(crate) fn with_stones(&self, black: Option<Mark>) -> Self {
        Self { language: self.language, bundle: Rc::clone(&self.bundle), black }
    }

    /// What a side is called: X or O, or Black or White.
    pub(crate) fn side(&self, mark: Mark) -> String {
        match self.black {
            Some(black) => self.say(if mark == black { Msg::SideBlack } else { Msg::SideWhite }),
            None => mark.to_string(),
        }
    }

    /// What a person without a name is called. Stones change hands, so they cannot stand for one.
    pub(crate) fn person(&self, mark: Mark) -> String {
        match self.black {
            Some(_) => self.say(Msg::PlayerNumber { number: (mark as usize + 1).into() }),
            None => mark.to_string(),
        }
    }

    pub(crate) fn say(&self, message: impl Borrow<Msg>) -> String {
        message.borrow().formatted(&|id, arguments| self.format(id, arguments))
    }

    /// One of the messages that every game has, such as `variant-renju-rules`.
    pub(super) fn say_of_game(&self, rules: VariantRules, part: &str) -> String {
        self.format(
            &format!("variant-{}-{part}", rules.variant().name()),
            &[("win", &rules.win().into())],
        )
    }

    /// A lesson's `title` or its `text`.
    pub(crate) fn say_of_lesson(&self, lesson: LessonId, part: &str) -> String {
        self.format(&format!("lesson-{lesson}-{part}"), &[])
    }

    fn format(&self, id: &str, arguments: Arguments) -> String {
        let Some(pattern) = self.bundle.get_message(id).and_then(|message| message.value()) else {
            return id.to_owned();
        };
        let mut values = FluentArgs::new();
        for &(name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(name, *number),
                Argument::Side(mark) => values.set(name, self.side(*mark)),
                Argument::Words(words) => values.set(name, &**words),
            }
        }
        self.bundle.format_pattern(pattern, Some(&values), &mut Vec::new()).into_owned()
    }
}

/// `ENDING($word, "old", "new")` declines a word in a catalogue. One with another ending, such as X, stays as it is.
fn with_ending<'a>(arguments: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(word), FluentValue::String(old), FluentValue::String(new)] = arguments
    else {
        return FluentValue::Error;
    };
    word.strip_suffix(&**old).map_or_else(|| word.to_string(), |stem| format!("{stem}{new}")).into()
}
