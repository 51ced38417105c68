//! Just enough of a terminal to decode sixel and kitty's images.

use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::io;
use std::rc::Rc;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use ratatui::layout::Size;

type Pixel = Option<[u8; 3]>;

/// What a screen has written and the terminal has not yet read.
#[derive(Clone, Default)]
pub(super) struct Wire(pub(super) Rc<RefCell<Vec<u8>>>);

impl io::Write for Wire {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) struct ImageTerminal {
    character: Size,
    width: usize,
    /// In pixels.
    cursor: (usize, usize),
    sixels: Vec<Pixel>,
    /// These are kitty's, by their ids.
    images: BTreeMap<usize, Image>,
}

/// Its corner, its width and its pixels.
type Image = ((usize, usize), usize, Vec<u8>);

fn numbers(text: &str) -> Vec<usize> {
    text.split(';').map(|number| number.parse().unwrap_or(0)).collect()
}

impl ImageTerminal {
    pub(super) fn new(window: Size, character: Size) -> Self {
        let width = usize::from(window.width * character.width);
        let sixels = vec![None; width * usize::from(window.height * character.height)];
        Self { character, width, cursor: (0, 0), sixels, images: BTreeMap::new() }
    }

    pub(super) fn read(&mut self, bytes: &[u8]) {
        let mut keys = HashMap::new();
        let mut data = String::new();
        for sequence in str::from_utf8(bytes).unwrap().split('\x1b') {
            if let Some(body) = sequence.strip_prefix("P0;1q\"") {
                self.draw_sixel(body);
            } else if let Some(command) = sequence.strip_prefix("_G") {
                let (own, chunk) = command.split_once(';').unwrap_or((command, ""));
                assert!(chunk.len() <= 4096 && own.contains("q=2"));
                keys.extend(own.split(',').map(|pair| pair.split_once('=').unwrap()));
                data += chunk;
                if keys.get("m") != Some(&"1") {
                    self.obey_kitty(&std::mem::take(&mut keys), &std::mem::take(&mut data));
                }
            } else if sequence.starts_with("[2J") {
                self.sixels.fill(None);
            } else if let Some(rest) = sequence.strip_prefix('[')
                && let Some(end) = rest.find(char::is_alphabetic)
                && rest[end..].starts_with('H')
                && let [row, column] = numbers(&rest[..end])[..]
            {
                self.cursor = (
                    (column - 1) * usize::from(self.character.width),
                    (row - 1) * usize::from(self.character.height),
                );
            }
        }
    }

    fn obey_kitty(&mut self, keys: &HashMap<&str, &str>, data: &str) {
        if keys["a"] == "d" {
            return self.images.clear();
        }
        let pixels =
            miniz_oxide::inflate::decompress_to_vec_zlib(&STANDARD.decode(data).unwrap()).unwrap();
        let [id, width, height] = ["i", "s", "v"].map(|key| keys[key].parse().unwrap());
        assert_eq!(pixels.len(), 3 * width * height);
        self.images.insert(id, (self.cursor, width, pixels));
    }

    fn draw_sixel(&mut self, mut body: &str) {
        let take_numbers = |body: &mut &str| {
            let (own, rest) = body.split_at(
                body.find(|character| !matches!(character, '0'..=';')).unwrap_or(body.len()),
            );
            *body = rest;
            numbers(own)
        };
        let height = take_numbers(&mut body)[3];
        assert_eq!(height % 6, 0, "this would leave a stripe in Konsole");
        let last_rows = self.sixels.len() / self.width - usize::from(self.character.height);
        assert!(self.cursor.1 + height <= last_rows, "this could scroll the window");
        let mut colours = [None; 256];
        let mut register = 0;
        let mut count = 1;
        let (mut x, mut y) = self.cursor;
        while let Some(byte) = body.bytes().next() {
            body = &body[1..];
            match byte {
                b'#' => match take_numbers(&mut body)[..] {
                    [number, 2, red, green, blue] => {
                        colours[number] = Some([red, green, blue].map(|channel| channel as u8))
                    }
                    [number] => register = number,
                    _ => panic!("a colour is malformed"),
                },
                b'!' => count = take_numbers(&mut body)[0],
                b'$' => x = self.cursor.0,
                b'-' => (x, y) = (self.cursor.0, y + 6),
                _ => {
                    for bit in (0..6).filter(|bit| (byte - b'?') >> bit & 1 == 1) {
                        self.sixels[(y + bit) * self.width + x..][..count].fill(colours[register]);
                    }
                    x += std::mem::replace(&mut count, 1);
                }
            }
        }
    }

    pub(super) fn pixels(&self) -> Vec<Pixel> {
        let mut pixels = self.sixels.clone();
        for ((left, top), width, image) in self.images.values() {
            for (index, rgb) in image.chunks(3).enumerate() {
                pixels[(top + index / width) * self.width + left + index % width] =
                    rgb.try_into().ok();
            }
        }
        pixels
    }
}
