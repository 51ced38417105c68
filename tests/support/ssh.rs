//! OpenSSH's client, with none of the user's own settings.

#![allow(clippy::unwrap_used, reason = "a test that cannot run should stop")]

use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

/// Says so if it is not, past the test harness's capture of the output.
pub fn is_installed() -> bool {
    let found = Command::new("ssh").arg("-V").output().is_ok();
    if !found {
        io::stderr().write_all(b"SKIPPED: a test of SSH, as there is no ssh\n").ok();
    }
    found
}

/// The arguments that reach `ADDRESS:PORT/CODE`. The host's key is noted in `home`.
pub fn arguments(invitation: &str, options: &str, home: &Path) -> String {
    let (address, code) = invitation.split_once('/').unwrap();
    let (host, port) = address.split_once(':').unwrap();
    format!(
        "-F none -o LogLevel=error -o StrictHostKeyChecking=accept-new -o SendEnv=LANG \
         -o UserKnownHostsFile={} -o HostKeyAlias=noughts -p {port} {code}@{host} {options}",
        home.join("known_hosts").display()
    )
}
