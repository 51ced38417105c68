//! What a friend who comes by SSH is given: a question for their name, and then the full screen or
//! line mode, as a guest with no files.

mod text_io;

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Write};
use std::thread;
use std::time::Duration;

use crate::plain::{self, PlainOptions, Start};
use crate::record::Name;
use crate::runtime::line_reader::LineReader;
use crate::runtime::{Connection, LaunchOptions, LocalConnector, RemoteTerminal, ThemeName};
use crate::text::words::grid::IndexBase;
use crate::text::{Language, Msg, Text, fit, list};
use crate::tui::{self, Appearance, Device, Key, RemoteKeyboard, StartScreen};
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
        let name = name_from(
            LineReader::new(&mut typed).next()?.ok_or(ErrorKind::UnexpectedEof)?.ok(),
            &connector,
        );
        let pause = || {
            thread::sleep(POLL);
            true
        };
        let connection = join(&text, connector, &name, pause, &mut output)?;
        return play_in_lines(&text, connection, typed, output);
    };
    let mut editor = LineEditor::new(RemoteKeyboard::new(input, size), output.clone());
    let mut out = CrLfWriter(output.clone());
    if !environment.is_dumb() {
        RemoteKeyboard::ask_identity(&mut out)?;
    }
    writeln!(out, "{}", text.say(Msg::Title))?;
    let languages = if environment.is_utf8() { Language::ALL } else { &[] };
    let (name, text) = ask_name(text, languages, &connector, &mut editor, &mut out)?;
    let connection = join(&text, connector, &name, || editor.keyboard.idle(POLL), &mut out)?;
    let theme = editor.keyboard.has_many_colours().then_some(ThemeName::Painted);
    let appearance = Appearance {
        environment: &environment,
        ascii: false,
        theme,
        pictures: None,
        is_language_given: false,
    };
    let Some(capabilities) = appearance.capabilities(true) else {
        return play_in_lines(&text, connection, BufReader::new(editor), out);
    };
    let device = Device::SshGuest(editor.keyboard, output);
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

/// Tab goes through `languages`, as not every client says which one its user reads.
fn ask_name(
    mut text: Text,
    languages: &[Language],
    connector: &LocalConnector,
    editor: &mut LineEditor,
    out: &mut dyn Write,
) -> io::Result<(Name, Text)> {
    if !languages.is_empty() {
        let names =
            list(languages.iter().map(|&language| Text::new(language).say(Msg::LanguageName)));
        writeln!(out, "Tab: {names}")?;
    }
    let mut typed = String::new();
    loop {
        write!(out, "{}{typed}", prompt(&text, connector))?;
        if editor.edit(&mut typed)?.ok_or(ErrorKind::UnexpectedEof)? == Key::Enter {
            return Ok((name_from(Some(&typed), connector), text));
        }
        let after = languages.iter().skip_while(|&&language| language != text.language).nth(1);
        if let Some(&next) = after.or(languages.first()) {
            text = Text::new(next);
        }
        writeln!(out)?;
    }
}

/// Enter alone takes the name that was offered. `None` is a line that could not be read.
fn name_from(typed: Option<&str>, connector: &LocalConnector) -> Name {
    match typed.map(str::trim) {
        Some("") => connector.likely_name().unwrap_or_default(),
        typed => typed.and_then(|name| Name::new(name).ok()).unwrap_or_default(),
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
    let keep_waiting =
        || notice.take().is_none_or(|notice| writeln!(out, "{notice}").is_ok()) && pause();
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
    let launch = launch(&connection, false);
    let start = Start::Friend(Box::new(connection));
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
