//! What a friend who comes by SSH is given: a question for their name, and then the full screen or
//! line mode, as a guest with no files.

mod text_io;

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};

use crate::plain::{self, PlainOptions, Start};
use crate::record::Name;
use crate::runtime::line_reader::LineReader;
use crate::runtime::{Connection, LaunchOptions, LocalConnector, RemoteTerminal};
use crate::text::words::grid::IndexBase;
use crate::text::{Language, Msg, Text};
use crate::tui::{self, Appearance, Device, RemoteKeyboard, StartScreen};
use text_io::{CrLfWriter, LineEditor, PipeReader};

pub(crate) fn serve(terminal: RemoteTerminal) -> io::Result<()> {
    let RemoteTerminal { environment, size, input, output, connector } = terminal;
    let text = Text::new(Language::of_environment(&environment));
    let Some(size) = size else {
        return play_in_lines(&text, connector, BufReader::new(PipeReader::new(input)), output);
    };
    let editor = LineEditor::new(RemoteKeyboard::new(input, size), output.clone());
    let (mut typed, mut out) = (BufReader::new(editor), CrLfWriter(output.clone()));
    let appearance = Appearance { environment: &environment, ascii: false, theme: None };
    let Some(capabilities) = appearance.capabilities(true) else {
        return play_in_lines(&text, connector, typed, out);
    };
    let connection = join(&text, connector, &mut typed, &mut out)?;
    let (launch, keyboard) = (launch(&connection, true), typed.into_inner().keyboard);
    tui::play(
        &launch,
        text,
        capabilities,
        Device::SshGuest(keyboard, output),
        StartScreen::Board,
        Some(connection),
    )
}

fn play_in_lines(
    text: &Text,
    connector: LocalConnector,
    mut input: impl BufRead + Send + 'static,
    out: impl Write,
) -> io::Result<()> {
    let mut out = BufWriter::new(out);
    let connection = join(text, connector, &mut input, &mut out)?;
    let options = PlainOptions { base: IndexBase::One, brief: false };
    plain::play(
        &launch(&connection, false),
        Start::Friend(Box::new(connection)),
        text,
        options,
        input,
        &mut out,
    )
}

/// Asks for a name, and takes the seat. A refusal is shown before it is returned.
fn join(
    text: &Text,
    connector: LocalConnector,
    input: impl BufRead,
    out: &mut dyn Write,
) -> io::Result<Connection> {
    write!(out, "{}\n{}: ", text.say(Msg::Title), text.say(Msg::FormOwnName))?;
    out.flush()?;
    let mut lines = LineReader::new(input);
    let typed = lines.next()?.ok_or(ErrorKind::UnexpectedEof)?;
    let name = typed.ok().and_then(|it| Name::new(it).ok()).unwrap_or_default();
    writeln!(out)?;
    connector.join(&name).or_else(|error| {
        writeln!(out, "{}", text.connect_error(&error))?;
        out.flush().and(Err(ErrorKind::ConnectionRefused.into()))
    })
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
