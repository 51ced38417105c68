//! Runs each `console` block in the docs: `$ ` starts a command, and the rest is its output.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::terminal::NOUGHTS;

#[test]
fn the_examples_in_the_docs_print_what_they_show() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let data = TempDir::new().unwrap();
    for file in fs::read_dir(root.join("tests/fixtures/v1")).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), data.path().join(file.file_name())).unwrap();
    }
    let path = format!("{}:/usr/bin:/bin", Path::new(NOUGHTS).parent().unwrap().display());
    let entries = ["docs", "docs/manual"]
        .into_iter()
        .flat_map(|folder| fs::read_dir(root.join(folder)).unwrap());
    let pages = entries.map(|page| page.unwrap().path()).filter(|path| path.is_file());
    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        for block in text.split("```console").skip(1).filter_map(|rest| rest.split("\n```").next())
        {
            for example in block.split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let mut shell = Command::new("/bin/sh");
                shell
                    .args(["-c", command])
                    .env_clear()
                    .envs([("PATH", path.as_str()), ("LANG", "C.UTF-8")]);
                let output = shell
                    .env("NOUGHTS_DATA_DIR", data.path())
                    .current_dir(data.path())
                    .output()
                    .unwrap();
                let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
                assert_eq!(printed.trim_end(), expected, "{command} in {}", page.display());
                examples += 1;
            }
        }
    }
    assert!(examples > 5);
}
