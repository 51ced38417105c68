//! The words of line mode: commands, yes and no. English ones work in every language.

use super::typed::{is_punctuation, simplified};
use crate::i18n::keyboard::latin_key;
use crate::i18n::{Language, Msg, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Restart,
    Undo,
    Redo,
    Hint,
    Stats,
    Help,
    Quit,
}

/// Each command, with its full-screen key, its spellings and what it does.
pub(super) const COMMANDS: [(Word, char, Msg, Msg); 7] = [
    (Word::Restart, 'r', Msg::WordsRestart, Msg::HelpRestart),
    (Word::Undo, 'u', Msg::WordsUndo, Msg::HelpUndo),
    (Word::Redo, 'y', Msg::WordsRedo, Msg::HelpRedo),
    (Word::Hint, 't', Msg::WordsHint, Msg::HelpHint),
    (Word::Stats, 's', Msg::WordsStats, Msg::HelpStats),
    (Word::Help, '?', Msg::WordsHelp, Msg::HelpHelp),
    (Word::Quit, 'q', Msg::WordsQuit, Msg::HelpQuit),
];

pub(super) struct Vocabulary {
    commands: Vec<(String, Word)>,
    answers: Vec<(String, bool)>,
    pub(super) labels: Vec<[String; 2]>,
}

impl Vocabulary {
    pub(super) fn new(text: &Text) -> Self {
        let mut vocabulary = Self { commands: Vec::new(), answers: Vec::new(), labels: Vec::new() };
        for text in [text, &Text::new(Language::ENGLISH)] {
            let spellings = |list| {
                simplified(&text.say(list)).split(' ').map(str::to_owned).collect::<Vec<_>>()
            };
            for (word, _, list, _) in COMMANDS {
                vocabulary.commands.extend(spellings(list).into_iter().map(|it| (it, word)));
            }
            for (list, answer) in [(Msg::WordsYes, true), (Msg::WordsNo, false)] {
                vocabulary.answers.extend(spellings(list).into_iter().map(|it| (it, answer)));
            }
            vocabulary
                .labels
                .push([Msg::WordRow, Msg::WordColumn].map(|it| simplified(&text.say(it))));
        }
        vocabulary
    }

    pub(super) fn command(&self, line: &str) -> Option<Word> {
        let word = bare(line);
        let key: String = word.chars().map(latin_key).collect();
        let by_key = || {
            COMMANDS.into_iter().find(|(_, own, ..)| key.chars().eq([*own])).map(|(word, ..)| word)
        };
        look_up(&self.commands, &word).or_else(by_key)
    }

    /// The answer to "Play again?".
    pub(super) fn yes_or_no(&self, line: &str) -> Option<bool> {
        let word = bare(line);
        let keys: String = word.chars().map(latin_key).collect();
        look_up(&self.answers, &word).or_else(|| look_up(&self.answers, &keys))
    }
}

fn bare(line: &str) -> String {
    simplified(line).trim_matches(is_punctuation).to_owned()
}

fn look_up<T: Copy>(words: &[(String, T)], word: &str) -> Option<T> {
    words.iter().find(|(own, _)| own == word).map(|&(_, meaning)| meaning)
}
