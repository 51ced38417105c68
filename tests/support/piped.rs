//! The program with pipes for its input and output.

use std::io::Write;
use std::process::{Command, Stdio};
use std::thread;

pub struct Finished {
    pub status: i32,
    pub out: String,
    pub errors: String,
}

/// With an empty environment but for a UTF-8 locale.
pub fn noughts(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_noughts"));
    command.args(arguments.split_whitespace()).env_clear().env("LANG", "C.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn run(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    finish(&mut noughts(arguments), input)
}

pub fn finish(command: &mut Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref();
    let output = thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Finished {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        errors: text(output.stderr),
    }
}

impl Finished {
    /// Asserts that it succeeded and printed these pieces, in this order.
    #[track_caller]
    pub fn says(&self, pieces: &[&str]) -> &Self {
        assert_eq!((self.status, self.errors.as_str()), (0, ""));
        let mut rest = self.out.as_str();
        for piece in pieces {
            rest = rest
                .split_once(piece)
                .unwrap_or_else(|| panic!("no {piece:?} in order in\n{}", self.out))
                .1;
        }
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.says(&[]).out).unwrap()
    }
}
