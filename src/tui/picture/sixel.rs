//! Encodes pixels as sixel, by chapter 14 of DEC's VT330/VT340 programmer reference.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::io::{self, Write};

use super::Rgb;

const REGISTERS: usize = 256;
/// A VT340 has only this many, and wraps the numbers of the others.
const FEWEST_REGISTERS: usize = 16;
/// An image is sent in bands of this many rows of pixels.
pub(super) const BAND: usize = 6;

/// Writes an image at the cursor. What is under its last band, below the last row, stays as it is.
pub(super) fn write(out: &mut Vec<u8>, pixels: &[Rgb], width: usize) -> io::Result<()> {
    write!(out, "\x1bP0;1q\"1;1;{width};{}", pixels.len() / width)?;
    let registers = define_colours(out, pixels)?;
    // For each register, the six bits of each column of a band, and how many columns are in use.
    let mut planes = vec![0_u8; REGISTERS * width];
    let mut lengths = [0; REGISTERS];
    for (index, band) in pixels.chunks(BAND * width).enumerate() {
        if index > 0 {
            out.push(b'-');
        }
        for (bit, row) in band.chunks(width).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(|one, other| one == other) {
                let register = registers[&run[0]];
                let end = x + run.len();
                for sixel in &mut planes[register * width..][x..end] {
                    *sixel |= 1 << bit;
                }
                lengths[register] = end.max(lengths[register]);
                x = end;
            }
        }
        for (register, length) in lengths.iter_mut().enumerate().filter(|(_, length)| **length > 0)
        {
            let plane = &mut planes[register * width..][..*length];
            write_plane(out, register, plane)?;
            plane.fill(0);
            *length = 0;
        }
    }
    out.write_all(b"\x1b\\")
}

fn write_plane(out: &mut Vec<u8>, register: usize, plane: &[u8]) -> io::Result<()> {
    write!(out, "#{register}")?;
    for run in plane.chunk_by(|one, other| one == other) {
        let sixel = b'?' + run[0];
        if run.len() > 3 {
            write!(out, "!{}", run.len())?;
            out.push(sixel);
        } else {
            out.resize(out.len() + run.len(), sixel);
        }
    }
    out.write_all(b"$")
}

/// The commonest colours get the first registers and are defined last. Each of the others gets a register
/// that wraps to a colour like it, so a terminal with few registers loses only the smooth edges.
fn define_colours(out: &mut Vec<u8>, pixels: &[Rgb]) -> io::Result<HashMap<Rgb, usize>> {
    let mut counts: HashMap<Rgb, usize> = HashMap::new();
    for run in pixels.chunk_by(|one, other| one == other) {
        *counts.entry(run[0]).or_default() += run.len();
    }
    let mut colours = Vec::from_iter(counts.keys().copied());
    colours.sort_by_cached_key(|colour| (Reverse(counts[colour]), *colour));

    let mut registers = HashMap::new();
    let mut table = [None; REGISTERS];
    for (rank, &colour) in colours.iter().enumerate() {
        let unlikeness = |register: usize| table[register].map(|held| difference(held, colour));
        let free = (FEWEST_REGISTERS..REGISTERS).filter(|&register| table[register].is_none());
        let register = if rank < FEWEST_REGISTERS {
            Some(rank)
        } else {
            let nearest_free = free.min_by_key(|register| unlikeness(register % FEWEST_REGISTERS));
            nearest_free.or_else(|| (0..REGISTERS).min_by_key(|&register| unlikeness(register)))
        };
        let register = register.unwrap_or(0);
        table[register].get_or_insert(colour);
        registers.insert(colour, register);
    }
    for (register, colour) in table.into_iter().enumerate().rev() {
        if let Some(colour) = colour {
            let [red, green, blue] = colour.map(|channel| (u16::from(channel) * 100 + 127) / 255);
            write!(out, "#{register};2;{red};{green};{blue}")?;
        }
    }
    Ok(registers)
}

fn difference(one: Rgb, other: Rgb) -> u16 {
    (0..3).map(|channel| u16::from(one[channel].abs_diff(other[channel]))).sum()
}
