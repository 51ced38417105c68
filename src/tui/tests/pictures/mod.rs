mod terminal;

use super::*;
use crate::engine::Rng;
use crate::tui::frame_writer::FrameWriter;
use crate::tui::picture::{Graphics, PictureMode, PictureSupport, Protocol, Reply};
use terminal::{ImageTerminal, Wire};

const CHARACTER: Size = Size::new(9, 19);

/// A screen, and a terminal that reads all that it writes.
struct Window {
    screen: FrameWriter<Wire>,
    wire: Wire,
    terminal: ImageTerminal,
}

impl Window {
    fn new(app: &App, protocol: Protocol) -> Self {
        let wire = Wire::default();
        let mut screen = FrameWriter::new(wire.clone());
        screen.graphics = Some(Graphics { protocol, character: CHARACTER });
        screen.reset(app.window).unwrap();
        Self { screen, wire, terminal: ImageTerminal::new(app.window, CHARACTER) }
    }

    /// Returns how many bytes the frame took.
    fn draw(&mut self, app: &App) -> usize {
        self.screen.draw(|buffer| view::draw(app, buffer)).unwrap();
        let bytes = self.wire.0.take();
        self.terminal.read(&bytes);
        bytes.len()
    }

    fn has_picture(&self) -> bool {
        self.terminal.pixels().iter().any(Option::is_some)
    }
}

fn pictured(game: &str) -> Harness {
    let mut harness = Harness::new(game, None).with_colours(ColourDepth::Rgb);
    harness.app.character = Some(CHARACTER);
    harness
}

#[test]
fn the_picture_built_from_updates_equals_one_drawn_whole() {
    let keys: Vec<_> = "←↑↓→←↑↓→←↑↓→⏎⏎⏎⏎⏎⏎⏎⏎uctv⎋⎋?wr".chars().collect();
    for (seed, game) in (0..).zip(["3", "vanishing", "ultimate", "renju", "misere 12", "20x3"]) {
        for protocol in [Protocol::Sixel, Protocol::Kitty] {
            let mut harness = pictured(game);
            let mut rng = Rng::new(seed, protocol as u64, &[]);
            harness.app.theme.animated = true;
            let mut window = Window::new(&harness.app, protocol);
            for step in 0..60 {
                harness.keys(&keys[rng.below(keys.len() as u32) as usize].to_string()).think();
                harness.send(Message::Frame);
                window.draw(&harness.app);
                if step % 6 == 0 {
                    let mut whole = Window::new(&harness.app, protocol);
                    whole.draw(&harness.app);
                    assert!(
                        window.terminal.pixels() == whole.terminal.pixels(),
                        "{game}, {protocol:?}, step {step}"
                    );
                }
            }
        }
    }
}

#[test]
fn an_arrow_sends_at_most_24_kib_and_no_change_sends_nothing() {
    for (game, moves) in
        [("3", "b2 a1 c3 b1"), ("gomoku", &long_round(60)), ("ultimate", "e5 d4 b2 e4 e2 f4 h2")]
    {
        for protocol in [Protocol::Sixel, Protocol::Kitty] {
            let mut harness = pictured(game);
            let mut window = Window::new(&harness.click(moves).app, protocol);
            window.draw(&harness.app);
            for arrow in "↑↑←←→→↓←←↓→→↑←".chars() {
                let bytes = window.draw(&harness.keys(&arrow.to_string()).app);
                assert!(bytes <= 24 << 10, "{bytes} bytes in {game} by {protocol:?}");
            }
            assert_eq!(window.draw(&harness.app), 0);
        }
    }
}

#[test]
fn a_dialog_or_the_terminal_theme_leaves_no_picture() {
    for protocol in [Protocol::Sixel, Protocol::Kitty] {
        let mut harness = pictured("3");
        let mut window = Window::new(&harness.app, protocol);
        for (keys, has_picture) in
            [("5", true), ("?", false), ("⎋", true), ("ww", false), ("w", true)]
        {
            window.draw(&harness.keys(keys).app);
            assert_eq!(window.has_picture(), has_picture, "{keys}");
        }
    }
}

#[test]
fn a_slow_link_gets_only_the_newest_picture() {
    let mut harness = pictured("3");
    let mut window = Window::new(&harness.app, Protocol::Sixel);
    window.draw(&harness.app);
    let first = window.terminal.pixels();
    window.screen.is_congested = true;
    window.draw(&harness.keys("5←").app);
    assert!(window.terminal.pixels() == first);
    window.screen.is_congested = false;
    window.draw(&harness.app);
    let mut whole = Window::new(&harness.app, Protocol::Sixel);
    whole.draw(&harness.app);
    assert!(window.terminal.pixels() == whole.terminal.pixels());
}

#[test]
fn every_board_has_a_picture_at_80x24_and_a_click_finds_each_cell() {
    for game in ["3", "4x20", "20x3", "9", "15", "19", "20", "ultimate"] {
        for character in [Size::new(6, 13), CHARACTER, Size::new(20, 40)] {
            let mut harness = pictured(game);
            harness.app.character = Some(character);
            let picture = harness.app.layout().unwrap().picture.unwrap();
            for cell in harness.app.rules().size().cells() {
                let centre = picture.cell(cell).centre();
                let column = picture.area.x + centre.x as u16 / character.width;
                let row = picture.area.y + centre.y as u16 / character.height;
                harness.send(Message::Hover((column, row).into()));
                assert_eq!(harness.app.board().cursor, cell, "{game}, {character:?}");
            }
        }
    }
}

#[test]
fn a_picture_is_capped_whatever_size_a_terminal_claims() {
    let mut harness = pictured("3");
    harness.resize(1000, 300).app.character = Some(Size::new(64, 128));
    let area = harness.app.layout().unwrap().picture.unwrap().area;
    assert!(area.width * 64 <= 2000 && area.height * 128 <= 2000, "{area}");
}

#[test]
fn only_a_terminal_that_says_it_can_gets_pictures() {
    let protocol = |pixels, replies: &[Reply]| {
        let mut support = PictureSupport::new(PictureMode::Auto);
        support.resize(Size::new(80, 24), pixels);
        assert!(support.questions().unwrap().contains("16t"));
        for reply in replies {
            support.receive(reply);
        }
        support.graphics().map(|graphics| graphics.protocol)
    };
    let known = Size::new(720, 456);
    let sixel = Reply::Attributes { has_sixel: true };
    assert_eq!(protocol(known, &[]), None);
    assert_eq!(
        protocol(
            known,
            &[Reply::Name("XTerm(379)".into()), Reply::Attributes { has_sixel: false }]
        ),
        None
    );
    assert_eq!(protocol(known, &[Reply::Name("ghostty 1.2".into())]), Some(Protocol::Kitty));
    assert_eq!(
        protocol(Size::ZERO, &[Reply::Character(CHARACTER), sixel.clone()]),
        Some(Protocol::Sixel)
    );
    assert_eq!(protocol(Size::ZERO, &[Reply::Character(Size::new(9999, 0)), sixel]), None);
}

#[test]
fn a_picture_that_is_in_doubt_gives_way_to_text() {
    let character = |pixels, replies: &[Reply]| {
        let mut support = PictureSupport::new(PictureMode::Auto);
        support.resize(Size::new(80, 24), pixels);
        for reply in replies.iter().chain(&[Reply::Attributes { has_sixel: true }]) {
            support.receive(reply);
        }
        support.graphics().map(|graphics| graphics.character)
    };
    let exact = Size::new(720, 456);
    let from_windows_ssh = Size::new(640, 480);
    let answer = Size::new(10, 20);
    assert_eq!(character(exact, &[]), Some(CHARACTER));
    assert_eq!(character(exact, &[Reply::Character(answer)]), Some(answer));
    assert_eq!(character(from_windows_ssh, &[Reply::Character(answer)]), Some(answer));
    assert_eq!(character(from_windows_ssh, &[]), None);
    assert_eq!(character(Size::new(724, 460), &[]), Some(CHARACTER));
    assert_eq!(character(Size::new(674, 408), &[]), None);
    for name in ["Zellij(4400)", "xterm.js(6.0.0)"] {
        assert_eq!(character(exact, &[Reply::Name(name.into()), Reply::Character(answer)]), None);
    }
}
