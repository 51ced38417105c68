//! From a key to its effect on an SSH guest's screen, over loopback, beside the same on the host's.

use std::env;

use tempfile::TempDir;

use crate::sampling::{median, millis, worst};
use crate::ssh_client::{arguments, is_installed};
use crate::terminal::{Terminal, command};

const KEYS: usize = 500;

pub fn run() {
    if !is_installed() {
        return;
    }
    let data = TempDir::new().unwrap();
    let mut host = Terminal::noughts("host --ssh --listen 127.0.0.1:0", data.path());
    let mut ssh = command("ssh", &arguments(&host.invitation(), "", data.path()), data.path());
    ssh.env("PATH", env::var_os("PATH").unwrap());
    let mut guest = Terminal::spawn(ssh);
    guest.wait_for("Your name").press("Ben\r").wait_for("Cursor b2");
    host.wait_for("Ben");
    let [remote, local] = [&mut guest, &mut host].map(|terminal| {
        let steps = [("h", "Cursor a2"), ("l", "Cursor b2")].into_iter().cycle().take(KEYS);
        Vec::from_iter(steps.map(|(key, shown)| millis(|| _ = terminal.press(key).wait_for(shown))))
    });
    let slowest = worst(&remote);
    println!(
        "a key shows in {:.2} ms over SSH (at worst {slowest:.1}), and in {:.2} ms on the host's own screen",
        median(remote),
        median(local)
    );
}
