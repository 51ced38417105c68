//! The help page: a game's rules, and the keys of the screen.

use ratatui::text::{Line, Span};
use strum::VariantArray;
use unicode_width::UnicodeWidthStr;

use super::page::paragraph;
use crate::rules::VariantRules;
use crate::text::{Msg, fit};
use crate::tui::action::Action;
use crate::tui::key::Key;
use crate::tui::keymap::Group;
use crate::tui::palette::Role;
use crate::tui::text_row::TextRow;
use crate::tui::theme::Theme;
use crate::tui::view::Context;

/// The help has two columns from this width on.
const TWO_COLUMNS: usize = 70;

struct Entry {
    group: Group,
    label: String,
    meaning: String,
    /// What a click on it does.
    action: Option<Action>,
}

pub(super) fn rows(cx: &Context, rules: VariantRules, width: usize) -> Vec<TextRow> {
    let [.., how] = cx.text.variant(rules);
    let mut rows = paragraph(&how, Theme::PLAIN, width);
    rows.extend(paragraph(&cx.text.say(Msg::HelpChoose), cx.theme.ink(Role::Muted), width));
    if width < TWO_COLUMNS {
        rows.extend(column(cx, Group::VARIANTS, width));
    } else {
        let (left, right) = Group::VARIANTS.split_at(2);
        let [mut left, right] = [left, right].map(|groups| column(cx, groups, width / 2 - 1));
        left.resize(left.len().max(right.len()), TextRow::default());
        for (row, beside) in left.iter_mut().zip(right) {
            row.append_at(width / 2 + 1, beside);
        }
        rows.extend(left);
    }
    rows
}

fn entries(cx: &Context) -> Vec<Entry> {
    let mut entries = Vec::new();
    // The page's own button says that Esc closes it.
    for binding in
        cx.keymap.bindings().filter(|binding| binding.key() != Key::Esc || binding.footer.is_some())
    {
        let Some((group, meaning)) = binding.help else { continue };
        // The arrows and the digits are no one command.
        let is_command = binding.keys.len() <= 2
            && !matches!(binding.action(), Action::Mark | Action::Scroll(_));
        entries.push(Entry {
            group,
            label: binding.label(cx.theme.glyphs.arrows, cx.text),
            meaning: cx.text.say(meaning),
            action: is_command.then_some(binding.action()),
        });
    }
    let label = cx.text.say(Msg::NameClick);
    entries.push(Entry {
        group: Group::Board,
        label,
        meaning: cx.text.say(Msg::HelpClick),
        action: None,
    });
    entries
}

fn column(cx: &Context, groups: &[Group], width: usize) -> Vec<TextRow> {
    let mut entries = entries(cx);
    entries.retain(|entry| groups.contains(&entry.group));
    let indent = entries.iter().map(|entry| entry.label.width() + 1).max().unwrap_or(0);
    let mut rows = Vec::new();
    for &group in groups {
        if !rows.is_empty() {
            rows.push(TextRow::default());
        }
        let title = Span::styled(cx.text.say(group.title()), cx.theme.ink(Role::Accent).bold());
        rows.push(Line::from(title).into());
        for entry in entries.iter().filter(|entry| entry.group == group) {
            let mut label = entry.label.as_str();
            for part in fit::wrap(&entry.meaning, width.saturating_sub(indent)) {
                let mut row = TextRow::default();
                row.push(fit::pad(label, indent), Theme::STRONG, entry.action);
                row.push(part, cx.theme.ink(Role::Muted), entry.action);
                rows.push(row);
                label = "";
            }
        }
    }
    rows
}
