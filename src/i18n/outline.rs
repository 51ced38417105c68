//! The messages of a catalogue and their arguments. The build script and the tests share this.

use std::collections::{BTreeMap, BTreeSet};

pub(crate) fn outline(source: &str) -> BTreeMap<&str, BTreeSet<&str>> {
    let is_name = |character: char| character.is_ascii_alphanumeric() || "-_".contains(character);
    let mut messages: Vec<(&str, BTreeSet<&str>)> = Vec::new();
    for line in source.lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(|first: char| first.is_ascii_alphabetic()) {
            messages.extend(line.split(' ').next().map(|id| (id, BTreeSet::new())));
        }
        if let Some((_, arguments)) = messages.last_mut() {
            arguments.extend(
                line.split('$').skip(1).filter_map(|rest| rest.split(|it| !is_name(it)).next()),
            );
        }
    }
    messages.into_iter().collect()
}
