//! Encodes pixels by kitty's graphics protocol. Every command asks for no answer.

use std::io::{self, Write};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Size;

use super::Rgb;

pub(super) const DELETE_ALL: &[u8] = b"\x1b_Ga=d,d=A,q=2\x1b\\";
const LONGEST_CHUNK: usize = 4096;
const QUICKEST_COMPRESSION: u8 = 1;

/// Shows an image over `area` characters from the cursor, in place of the last one with this `id`.
pub(super) fn write(
    out: &mut Vec<u8>,
    id: usize,
    pixels: &[Rgb],
    width: usize,
    area: Size,
) -> io::Result<()> {
    let data = STANDARD.encode(compress_to_vec_zlib(pixels.as_flattened(), QUICKEST_COMPRESSION));
    let height = pixels.len() / width;
    let Size { width: columns, height: rows } = area;
    let mut keys =
        format!("a=T,i={id},p=1,f=24,o=z,s={width},v={height},c={columns},r={rows},C=1,");
    let mut chunks = data.as_bytes().chunks(LONGEST_CHUNK).peekable();
    while let Some(chunk) = chunks.next() {
        write!(out, "\x1b_G{keys}q=2,m={};", u8::from(chunks.peek().is_some()))?;
        out.extend(chunk);
        out.extend(b"\x1b\\");
        keys.clear();
    }
    Ok(())
}
