//! The help and statistics pages, wrapped to the window.

use ratatui::layout::Size;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::theme::Theme;
use crate::rules::VariantRules;
use crate::session::StatisticsReport;
use crate::text::keys::{Action, Binding, Key};
use crate::text::{Msg, Text, fit};

/// The columns and rows that a dialog's border and padding take.
pub(super) const TRIM: Size = Size::new(4, 2);
const WIDEST: u16 = 76;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Page {
    Help,
    /// `None` while the saved rounds are being read.
    Statistics(Option<StatisticsReport>),
}

pub(super) struct Pager {
    pub(super) title: String,
    /// Each line has the key that a click on it stands for.
    pub(super) lines: Vec<(Line<'static>, Option<Key>)>,
    /// How many lines are in view at once.
    pub(super) rows: usize,
}

impl Pager {
    pub(super) fn new(
        page: &Page,
        (rules, bindings): (VariantRules, &[&Binding]),
        text: &Text,
        theme: Theme,
        window: Size,
    ) -> Self {
        let width = usize::from(window.width.min(WIDEST).saturating_sub(TRIM.width));
        let (title, lines) = match page {
            Page::Help => (Msg::HelpTitle, help(rules, bindings, text, theme, width)),
            Page::Statistics(Some(all)) => (Msg::StatsTitle, statistics(all, text, theme, width)),
            Page::Statistics(None) => {
                (Msg::StatsTitle, vec![(text.say(Msg::StatsReading).into(), None)])
            }
        };
        let rows = lines.len().min(window.height.saturating_sub(TRIM.height).into());
        Self { title: text.say(title), lines, rows }
    }

    pub(super) const fn furthest_scroll(&self) -> usize {
        self.lines.len() - self.rows
    }
}

/// The rules, the keys, and the signs on the board.
fn help(
    rules: VariantRules,
    bindings: &[&Binding],
    text: &Text,
    theme: Theme,
    width: usize,
) -> Vec<(Line<'static>, Option<Key>)> {
    let name = |message| text.say(message);
    let paragraph =
        |words: String| fit::wrap(&words, width).into_iter().map(|it| (Line::raw(it), None));
    let row = |binding: &Binding| {
        let is_command =
            !matches!(binding.action(), Action::Move(_) | Action::Digit(_) | Action::Mark);
        (
            binding.label(theme.glyphs.arrows, &name),
            name(binding.help.clone()),
            is_command.then(|| binding.key()),
        )
    };
    // The page's own border says that Esc closes it.
    let mut rows: Vec<_> = bindings
        .iter()
        .copied()
        .filter(|it| it.key() != Key::Esc || it.footer.is_some())
        .map(row)
        .collect();
    rows.insert(4, (name(Msg::NameClick), name(Msg::HelpClick), None));
    let indent =
        rows.iter().map(|(keys, ..)| keys.width() + 1).max().unwrap_or(0) + usize::from(width > 40);
    let [.., how] = text.variant(rules);
    let mut lines: Vec<_> = paragraph(how).collect();
    for (mut keys, meaning, key) in rows {
        for part in fit::wrap(&meaning, width.saturating_sub(indent)) {
            let label = fit::pad(&std::mem::take(&mut keys), indent);
            lines
                .push((Line::from(vec![Span::styled(label, Theme::STRONG), Span::raw(part)]), key));
        }
    }
    lines.push(Default::default());
    lines.extend([Msg::HelpSigns, Msg::CoachLegend].map(name).into_iter().flat_map(paragraph));
    lines
}

fn statistics(
    statistics: &StatisticsReport,
    text: &Text,
    theme: Theme,
    width: usize,
) -> Vec<(Line<'static>, Option<Key>)> {
    let mut lines = Vec::new();
    for section in text.statistics(statistics, Some(theme.glyphs.bar)) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        lines.extend(
            fit::wrap(&section.heading, width)
                .into_iter()
                .map(|it| Line::styled(it, Theme::STRONG)),
        );
        lines.extend(section.lines.iter().flat_map(|line| fit::wrap(line, width)).map(Line::raw));
    }
    lines.into_iter().map(|line| (line, None)).collect()
}
