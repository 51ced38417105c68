//! The statistics as lines of text, for the screen, line mode and `noughts stats`.

use unicode_width::UnicodeWidthStr;

use crate::board::Mark;
use crate::i18n::{Msg, Text, fit, say};
use crate::series::Summary;
use crate::session::StatisticsReport;

const LONGEST_BAR: u64 = 16;

/// A heading and the lines under it.
pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) lines: Vec<String>,
}

impl Text {
    /// `bar` draws the charts. Without one there are only numbers, which suits a screen reader.
    pub(crate) fn statistics(&self, report: &StatisticsReport, bar: Option<&str>) -> Vec<Section> {
        let StatisticsReport { statistics, errors } = report;
        let total = statistics.total();
        let (x, o) = (total.wins[Mark::X], total.wins[Mark::O]);
        let mut lines: Vec<_> = errors.iter().map(|it| self.uncounted(it)).collect();
        let heading = match total.games() {
            0 if !lines.is_empty() => lines.remove(0),
            0 => self.say(Msg::StatsNone),
            rounds => say!(self, StatsTotal, rounds: rounds, x: x, o: o, draws: total.draws),
        };
        let sections = statistics.summaries().iter().map(|summary| self.section(summary, bar));
        [Section { heading, lines }].into_iter().chain(sections).collect()
    }

    /// Returns the statistics as one piece of text.
    pub(crate) fn statistics_page(&self, report: &StatisticsReport, bar: Option<&str>) -> String {
        let page = |Section { heading, lines }| [vec![heading], lines].concat().join("\n  ");
        self.statistics(report, bar).into_iter().map(page).collect::<Vec<_>>().join("\n\n")
    }

    fn section(&self, summary: &Summary, bar: Option<&str>) -> Section {
        let (setup, total) = (summary.setup, summary.total());

        let draws = self.say(Msg::Draws);
        let counts =
            [("X", total.wins[Mark::X]), ("O", total.wins[Mark::O]), (&draws, total.draws)];
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
        let digits = most.to_string().len();
        let row = |(label, count): (&str, u64)| {
            let bar = bar.unwrap_or_default().repeat((count * LONGEST_BAR).div_ceil(most) as usize);
            format!("{} {count:>digits$} {bar}", fit::pad(label, draws.width()))
                .trim_end()
                .to_owned()
        };
        let mut lines = counts.map(row).to_vec();
        for mark in Mark::BOTH {
            let started = summary.started[mark];
            let (rounds, won) = (started.games(), started.wins[mark]);
            lines.push(say!(self, StatsStarted, mark: mark, rounds: rounds, won: won));
        }
        let longest = summary.longest_streak;
        lines.push(say!(self, StatsLongestStreak, x: longest[Mark::X], o: longest[Mark::O]));
        lines.extend(
            summary.streak.map(|(mark, wins)| say!(self, StatsStreak, mark: mark, wins: wins)),
        );
        Section { heading: self.setup(setup), lines }
    }
}
