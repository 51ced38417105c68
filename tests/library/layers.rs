//! Each folder of `src` may use only those before it, and so may each part of the engine.

use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 10] =
    ["rules", "record", "engine", "session", "runtime", "text", "tui", "plain", "cli", "tools"];
const ENGINE_PARTS: [&str; 8] =
    ["state", "eval", "model", "prove", "search", "play", "coach", "puzzle"];

/// The files of a folder, without its tests.
fn sources(folder: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        match path.file_stem().unwrap().to_str().unwrap() {
            name if name.ends_with("tests") => {}
            _ if path.is_dir() => files.extend(sources(&path)),
            _ => files.push(path),
        }
    }
    files
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_')
        .filter(|word| !word.is_empty())
}

/// The names that follow `prefix` in a path: one, or all those in braces.
fn names_after<'a>(code: &'a str, prefix: &str) -> Vec<&'a str> {
    let names = |rest: &'a str| match rest.strip_prefix('{') {
        Some(group) => words(group.split('}').next().unwrap()).collect(),
        None => Vec::from_iter(words(rest).next()),
    };
    code.split(prefix).skip(1).flat_map(names).collect()
}

/// Lists each use of a later layer. `prefix` is the path of the module in `root`.
fn upward_uses(root: &Path, prefix: &str, layers: &[&str]) -> Vec<String> {
    let exports = fs::read_to_string(root.join("mod.rs")).unwrap_or_default();
    let is_from = |name: &str, layer: &str| {
        let from_layer =
            exports.split(';').filter(|statement| statement.contains(&format!("use {layer}::")));
        name == layer
            || from_layer
                .flat_map(|statement| words(statement).skip_while(|&word| word != layer).skip(1))
                .any(|word| word == name)
    };
    let mut found = Vec::new();
    for (place, layer) in layers.iter().enumerate() {
        for file in sources(&root.join(layer)) {
            let code = fs::read_to_string(&file).unwrap();
            let depth = file.strip_prefix(root).unwrap().iter().count();
            let supers = "super::".repeat(depth - usize::from(file.ends_with("mod.rs")));
            for name in [names_after(&code, prefix), names_after(&code, &supers)].concat() {
                if layers[place + 1..].iter().any(|later| is_from(name, later)) {
                    found.push(format!("{} uses {name}", file.display()));
                }
            }
        }
    }
    found
}

#[test]
fn no_layer_uses_a_later_one() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert_eq!(fs::read_dir(&src).unwrap().count(), FOLDERS.len() + ["lib.rs", "main.rs"].len());
    assert_eq!(upward_uses(&src, "crate::", &FOLDERS), [""; 0]);
    assert_eq!(upward_uses(&src.join("engine"), "crate::engine::", &ENGINE_PARTS), [""; 0]);
}

#[test]
fn the_check_sees_uses_in_the_wrong_order() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    assert!(!upward_uses(&src, "crate::", &["record", "rules"]).is_empty());
    assert!(!upward_uses(&src.join("engine"), "crate::engine::", &["eval", "state"]).is_empty());
}
