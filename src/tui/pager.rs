//! The help and statistics pages, wrapped to the window.

use std::iter;

use super::app::Control;
use super::palette::Role;
use super::row::Row;
use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::record::Comment;
use crate::rules::{Mark, VariantRules};
use crate::session::StatisticsReport;
use crate::text::keys::{Action, Binding, Group, Key};
use crate::text::{Msg, Text, fit, say};

/// The columns and rows that a dialog's padding, title and buttons take.
pub(crate) const TRIM: Size = Size::new(4, 2);
const WIDEST: u16 = 78;
/// The help has two columns from this width on.
const TWO_COLUMNS: usize = 70;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Page {
    Help,
    /// All that a record says of one move.
    Comment(Comment),
    /// `None` while the saved rounds are being read.
    Statistics(Option<StatisticsReport>),
}

pub(crate) struct Pager {
    pub(crate) title: String,
    pub(crate) lines: Vec<Row>,
    /// How many lines are in view at once.
    pub(crate) rows: usize,
}

impl Pager {
    pub(crate) fn new(
        page: &Page,
        (rules, bindings): (VariantRules, &[&Binding]),
        text: &Text,
        theme: Theme,
        window: Size,
    ) -> Self {
        let width = usize::from(window.width.min(WIDEST).saturating_sub(TRIM.width));
        let (title, lines) = match page {
            Page::Help => (Msg::HelpTitle, help(rules, bindings, text, theme, width)),
            Page::Comment(comment) => (Msg::CommentTitle, whole_comment(comment, text, width)),
            Page::Statistics(Some(all)) => (Msg::StatsTitle, statistics(all, text, theme, width)),
            Page::Statistics(None) => {
                (Msg::StatsTitle, vec![Line::raw(text.say(Msg::StatsReading)).into()])
            }
        };
        let rows = lines.len().min(window.height.saturating_sub(TRIM.height).into());
        Self { title: text.say(title), lines, rows }
    }

    pub(crate) const fn furthest_scroll(&self) -> usize {
        self.lines.len() - self.rows
    }
}

/// This game's rules, and then the keys in their groups.
fn help(
    rules: VariantRules,
    bindings: &[&Binding],
    text: &Text,
    theme: Theme,
    width: usize,
) -> Vec<Row> {
    let [.., how] = text.variant(rules);
    let mut rows = paragraph(&how, Theme::PLAIN, width);
    rows.push(Row::default());
    if width < TWO_COLUMNS {
        rows.extend(keys(&Group::ALL, bindings, text, theme, width));
    } else {
        let (left, right) = Group::ALL.split_at(2);
        let [mut left, right] =
            [left, right].map(|groups| keys(groups, bindings, text, theme, width / 2 - 1));
        left.resize(left.len().max(right.len()), Row::default());
        for (row, beside) in left.iter_mut().zip(right) {
            row.append_at(width / 2 + 1, beside);
        }
        rows.extend(left);
    }
    rows
}

/// One column of the help. A click on a command carries it out.
fn keys(
    groups: &[Group],
    bindings: &[&Binding],
    text: &Text,
    theme: Theme,
    width: usize,
) -> Vec<Row> {
    let name = |message| text.say(message);
    let mut entries = Vec::new();
    // The page's own button says that Esc closes it.
    for binding in bindings.iter().filter(|it| it.key() != Key::Esc || it.footer.is_some()) {
        let (action, label) = (binding.action(), binding.label(theme.glyphs.arrows, &name));
        let is_command = !matches!(action, Action::Move(_) | Action::Digit(_) | Action::Mark);
        entries.push((
            action.group(),
            label,
            text.say(&binding.help),
            is_command.then(|| binding.key()),
        ));
    }
    entries.push((Group::Board, name(Msg::NameClick), name(Msg::HelpClick), None));
    entries.retain(|(group, ..)| groups.contains(group));

    let indent = entries.iter().map(|(_, label, ..)| label.width() + 1).max().unwrap_or(0);
    let mut rows = Vec::new();
    for group in groups {
        if !rows.is_empty() {
            rows.push(Row::default());
        }
        rows.push(
            Line::from(Span::styled(name(group.title()), theme.ink(Role::Accent).bold())).into(),
        );
        for (_, label, meaning, key) in entries.iter().filter(|(own, ..)| own == group) {
            for (index, part) in
                fit::wrap(meaning, width.saturating_sub(indent)).into_iter().enumerate()
            {
                let (mut row, control) = (Row::default(), key.map(Control::Shortcut));
                row.push(
                    fit::pad(if index == 0 { label } else { "" }, indent),
                    Theme::STRONG,
                    control,
                );
                row.push(part, theme.ink(Role::Muted), control);
                rows.push(row);
            }
        }
    }
    rows
}

fn whole_comment(comment: &Comment, text: &Text, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    if comment.is_cut {
        rows = paragraph(&say!(text, CommentCut, count: Comment::LONGEST), Theme::STRONG, width);
    }
    rows.extend(comment.text.lines().flat_map(|line| paragraph(line, Theme::PLAIN, width)));
    rows
}

fn paragraph(words: &str, style: Style, width: usize) -> Vec<Row> {
    fit::wrap(words, width).into_iter().map(|line| Line::styled(line, style).into()).collect()
}

fn statistics(statistics: &StatisticsReport, text: &Text, theme: Theme, width: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for section in text.statistics(statistics, Some(theme.glyphs.bar)) {
        if !rows.is_empty() {
            rows.push(Row::default());
        }
        rows.extend(paragraph(&section.heading, theme.ink(Role::Accent).bold(), width));
        // A section starts with a bar for X, for O and for the draws.
        let roles =
            [Role::Mark(Mark::X), Role::Mark(Mark::O)].into_iter().chain(iter::repeat(Role::Muted));
        for (line, role) in section.lines.iter().zip(roles) {
            match line.find(theme.glyphs.bar) {
                Some(start) if line.ends_with(theme.glyphs.bar) => {
                    let (count, bar) = line.split_at(start);
                    rows.push(
                        Line::from(vec![
                            Span::raw(count.to_owned()),
                            Span::styled(bar.to_owned(), theme.ink(role)),
                        ])
                        .into(),
                    );
                }
                _ => rows.extend(paragraph(line, Theme::PLAIN, width)),
            }
        }
    }
    rows
}
