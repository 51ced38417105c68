//! The words of line mode: commands, yes and no. English ones work in every language.

use super::typed::{is_punctuation, simplified};
use crate::i18n::keyboard::latin_key;
use crate::i18n::{Language, Msg, Text};
use crate::keys::{Action, BINDINGS, Key};

/// What a listener can ask, which the full screen simply shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Question {
    Board,
    Marks,
    /// A row or a column follows.
    Read,
    Moves,
    Score,
    Why,
}

/// Each question has a message with its spellings, and one that says what it does.
pub(super) const QUESTIONS: [(Question, Msg, Msg); 6] = [
    (Question::Board, Msg::WordsBoard, Msg::HelpBoard),
    (Question::Marks, Msg::WordsMarks, Msg::HelpMarks),
    (Question::Read, Msg::WordsRead, Msg::HelpRead),
    (Question::Moves, Msg::WordsMoves, Msg::HelpMoves),
    (Question::Score, Msg::WordsScore, Msg::HelpScore),
    (Question::Why, Msg::WordsWhy, Msg::HelpWhy),
];

pub(super) struct Vocabulary {
    commands: Vec<(String, Action)>,
    questions: Vec<(String, Question)>,
    answers: Vec<(String, bool)>,
    pub(super) labels: Vec<[String; 2]>,
}

impl Vocabulary {
    pub(super) fn new(text: &Text) -> Self {
        let mut vocabulary = Self {
            commands: Vec::new(),
            questions: Vec::new(),
            answers: Vec::new(),
            labels: Vec::new(),
        };
        for text in [text, &Text::new(Language::ENGLISH)] {
            let spellings = |list| {
                simplified(&text.say(list)).split(' ').map(str::to_owned).collect::<Vec<_>>()
            };
            for binding in BINDINGS {
                let words = binding.spellings.clone().map(spellings).unwrap_or_default();
                vocabulary.commands.extend(words.into_iter().map(|it| (it, binding.action())));
            }
            for (question, list, _) in QUESTIONS {
                vocabulary.questions.extend(spellings(list).into_iter().map(|it| (it, question)));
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

    pub(super) fn command(&self, line: &str) -> Option<Action> {
        let word = bare(line);
        let by_key = || {
            let action = Key::Char(word.parse().ok()?).action()?;
            self.commands.iter().any(|&(_, own)| own == action).then_some(action)
        };
        look_up(&self.commands, &word).or_else(by_key)
    }

    /// Also returns the last word of the line, if that has more than one.
    pub(super) fn question(&self, line: &str) -> Option<(Question, String)> {
        let line = bare(line.trim_matches(['?', '¿']));
        if let Some(question) = look_up(&self.questions, &line.replace(' ', "")) {
            return Some((question, String::new()));
        }
        let mut words = line.split(is_punctuation);
        let question =
            look_up(&self.questions, words.next()?).filter(|&it| it == Question::Read)?;
        Some((question, words.next_back()?.to_owned()))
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
