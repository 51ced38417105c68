//! The program has no way to panic on request, so this test program plays its part.

use std::env;
use std::io::Read;
use std::sync::mpsc;

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::runtime::{spawn, spawn_for_guest};
use crate::tui::terminal::LocalTerminal;

#[test]
fn a_panic_restores_the_terminal_before_it_is_reported_unless_it_is_a_guests() {
    const CHILD: &str = "NOUGHTS_TEST_PANIC";
    if env::var_os(CHILD).is_some() {
        let _terminal = LocalTerminal::open(Default::default(), drop).unwrap();
        let (alive, ended) = mpsc::channel::<()>();
        let serve = move || {
            let _alive = alive;
            panic!("by a guest");
        };
        spawn_for_guest(|| drop(spawn(serve).unwrap())).unwrap();
        ended.recv().ok();
        panic!("on purpose");
    }
    let pty = native_pty_system().openpty(PtySize::default()).unwrap();
    let settings = pty.master.get_termios();
    let mut command = CommandBuilder::new(env::current_exe().unwrap());
    command.args(["a_panic_restores_the_terminal", "--nocapture"]);
    command.env(CHILD, "1");
    let mut child = pty.slave.spawn_command(command).unwrap();
    drop(pty.slave);
    let mut output = Vec::new();
    pty.master.try_clone_reader().unwrap().read_to_end(&mut output).unwrap();
    assert_eq!((child.wait().unwrap().exit_code(), pty.master.get_termios()), (1, settings));

    let mut terminal = vt100::Parser::new(200, 200, 0);
    terminal.process(&output);
    let screen = terminal.screen();
    assert!(screen.contents().contains("on purpose") && !screen.contents().contains("by a guest"));
    assert!(!screen.alternate_screen() && !screen.bracketed_paste() && !screen.hide_cursor());
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
}
