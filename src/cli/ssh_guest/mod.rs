//! What a friend who comes by SSH is given: a question for their name, and then the full screen or
//! line mode, as a guest with no files.

mod text_io;

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};
use std::thread;
use std::time::Duration;

use crate::plain::{self, PlainOptions, Start};
use crate::record::Name;
use crate::runtime::line_reader::LineReader;
use crate::runtime::{Connection, LaunchOptions, LocalConnector, RemoteTerminal};
use crate::text::words::grid::IndexBase;
use crate::text::{Language, Msg, Text, fit};
use crate::tui::{self, Appearance, Device, RemoteKeyboard, StartScreen};
use text_io::{CrLfWriter, LineEditor, PipeReader};

/// While the host is being asked about a guest, its answer is looked for this often.
const POLL: Duration = Duration::from_millis(50);
/// The name that the prompt offers is cut to this many columns.
const LONGEST_OFFER: usize = 30;

pub(crate) fn serve(terminal: RemoteTerminal) -> io::Result<()> {
    let RemoteTerminal { environment, size, input, mut output, connector } = terminal;
    let text = Text::new(Language::of_environment(&environment));
    let Some(size) = size else {
        let mut typed = BufReader::new(PipeReader::new(input));
        write!(output, "{}\n{}", text.say(Msg::Title), prompt(&text, &connector))?;
        let name = read_name(&mut typed, &connector)?;
        let pause = || {
            thread::sleep(POLL);
            true
        };
        let connection = join(&text, connector, &name, pause, &mut output)?;
        return play_in_lines(&text, connection, typed, output);
    };
    let mut typed =
        BufReader::new(LineEditor::new(RemoteKeyboard::new(input, size), output.clone()));
    let mut out = CrLfWriter(output.clone());
    write!(out, "{}\n{}", text.say(Msg::Title), prompt(&text, &connector))?;
    let name = read_name(&mut typed, &connector)?;
    let connection =
        join(&text, connector, &name, || typed.get_mut().keyboard.idle(POLL), &mut out)?;
    let appearance = Appearance { environment: &environment, ascii: false, theme: None };
    let Some(capabilities) = appearance.capabilities(true) else {
        return play_in_lines(&text, connection, typed, out);
    };
    let device = Device::SshGuest(typed.into_inner().keyboard, output);
    tui::play(
        &launch(&connection, true),
        text,
        capabilities,
        device,
        StartScreen::Board,
        Some(connection),
    )
}

fn prompt(text: &Text, connector: &LocalConnector) -> String {
    match connector.likely_name() {
        Some(name) => format!(
            "{} [{}]: ",
            text.say(Msg::FormOwnName),
            fit::start(name.as_str(), LONGEST_OFFER, "...")
        ),
        None => format!("{}: ", text.say(Msg::FormOwnName)),
    }
}

/// Enter alone takes the name that was offered.
fn read_name(input: impl BufRead, connector: &LocalConnector) -> io::Result<Name> {
    match LineReader::new(input).next()?.ok_or(ErrorKind::UnexpectedEof)? {
        Ok("") => Ok(connector.likely_name().unwrap_or_default()),
        Ok(typed) => Ok(Name::new(typed).unwrap_or_default()),
        Err(_) => Ok(Name::default()),
    }
}

/// Takes the seat. A refusal is shown before it is returned.
fn join(
    text: &Text,
    connector: LocalConnector,
    name: &Name,
    mut pause: impl FnMut() -> bool,
    out: &mut dyn Write,
) -> io::Result<Connection> {
    writeln!(out)?;
    let mut notice = Some(text.say(Msg::LinkAsking));
    let keep_waiting = || notice.take().is_none_or(|it| writeln!(out, "{it}").is_ok()) && pause();
    match connector.join(name, keep_waiting) {
        Ok(connection) => Ok(connection),
        Err(error) => {
            writeln!(out, "{}", text.connect_error(&error))?;
            Err(ErrorKind::ConnectionRefused.into())
        }
    }
}

fn play_in_lines(
    text: &Text,
    connection: Connection,
    input: impl BufRead + Send + 'static,
    out: impl Write,
) -> io::Result<()> {
    let options = PlainOptions { base: IndexBase::One, brief: false };
    let (launch, start) = (launch(&connection, false), Start::Friend(Box::new(connection)));
    plain::play(&launch, start, text, options, input, &mut BufWriter::new(out))
}

/// A guest has no flags, so `bell` is on wherever it cannot end up in a script's output.
fn launch(connection: &Connection, bell: bool) -> LaunchOptions {
    LaunchOptions {
        config: Some(connection.config),
        bell,
        is_ssh_guest: true,
        ..LaunchOptions::default()
    }
}
