//! Sends the parts of pictures that have changed. A picture is cut into blocks of whole characters, and a block
//! is drawn again only when the figures that reach into it differ.

use std::io::{self, Write};

use crossterm::{cursor, queue};
use ratatui::layout::{Margin, Rect, Size};

use super::{Figure, Graphics, Patch, Picture, Protocol, kitty, raster, sixel};

/// A picture has at most this many blocks each way.
const BLOCKS: u16 = 11;
/// xterm cuts off a sixel image that has more pixels than this either way.
const LARGEST_SIXEL: usize = 1000;

pub(crate) struct PictureWriter {
    graphics: Graphics,
    /// For each picture, what each of its blocks shows.
    shown: Vec<Vec<Option<Vec<Figure>>>>,
}

/// A block that shows something else than it did.
struct ChangedBlock {
    number: usize,
    area: Rect,
    /// The characters of it that the change may reach.
    changed: Rect,
}

impl PictureWriter {
    /// It serves for as long as the pictures keep their places, and the screen is not cleared.
    pub(crate) const fn new(graphics: Graphics) -> Self {
        Self { graphics, shown: Vec::new() }
    }

    /// Returns whether anything had changed.
    pub(crate) fn update(
        &mut self,
        pictures: &[Picture],
        out: &mut impl Write,
    ) -> io::Result<bool> {
        let mut bytes = Vec::new();
        self.shown.resize(pictures.len(), vec![None; usize::from(BLOCKS * BLOCKS)]);
        for (index, picture) in pictures.iter().enumerate() {
            let changed = self.changed_blocks(index, picture);
            match self.graphics.protocol {
                Protocol::Sixel => {
                    for part in self.joined(changed.into_iter().map(|block| block.changed)) {
                        for part in self.in_whole_bands(part, picture.area.height) {
                            self.write_sixel(picture, part, &mut bytes)?;
                        }
                    }
                }
                Protocol::Kitty => {
                    for ChangedBlock { number, area: block, .. } in changed {
                        let id = 1 + index * usize::from(BLOCKS * BLOCKS) + number;
                        let patch = Patch::of(block, self.graphics.character);
                        move_to(picture, block, &mut bytes)?;
                        kitty::write(
                            &mut bytes,
                            id,
                            &raster::render(picture, patch),
                            patch.width,
                            block.as_size(),
                        )?;
                    }
                }
            }
        }
        out.write_all(&bytes)?;
        Ok(!bytes.is_empty())
    }

    /// Sixel goes with the text that it covers, but kitty's images have to be deleted.
    pub(crate) fn remove(self, out: &mut impl Write) -> io::Result<()> {
        if self.graphics.protocol == Protocol::Kitty {
            out.write_all(kitty::DELETE_ALL)
        } else {
            Ok(())
        }
    }

    /// Notes what each block now shows, and returns those that showed something else.
    fn changed_blocks(&mut self, index: usize, picture: &Picture) -> Vec<ChangedBlock> {
        let whole = Rect::new(0, 0, picture.area.width, picture.area.height);
        let size =
            Size::new(whole.width.div_ceil(BLOCKS).max(4), whole.height.div_ceil(BLOCKS).max(2));
        let mut changed = Vec::new();
        for (number, shown) in (0..BLOCKS * BLOCKS).zip(&mut self.shown[index]) {
            let x = number % BLOCKS * size.width;
            let y = number / BLOCKS * size.height;
            let block = Rect::new(x, y, size.width, size.height).intersection(whole);
            let Patch { x, y, width, height } = Patch::of(block, self.graphics.character);
            let [left, top, right, bottom] = [x, y, x + width, y + height].map(|edge| edge as f32);
            let reaches = |figure: &&Figure| {
                figure.bounds.left < right
                    && figure.bounds.right > left
                    && figure.bounds.top < bottom
                    && figure.bounds.bottom > top
            };
            let figures: Vec<_> = picture.figures.iter().filter(reaches).copied().collect();
            let part = match shown {
                Some(shown) => difference(shown, &figures, self.graphics.character),
                None => Some(block),
            };
            *shown = Some(figures);
            if let Some(part) = part
                && !block.is_empty()
            {
                let part = part.intersection(block);
                changed.push(ChangedBlock { number: number.into(), area: block, changed: part });
            }
        }
        changed
    }

    /// Each sixel image brings its own colours, and terminals keep few of them, so neighbours go as one.
    fn joined(&self, blocks: impl Iterator<Item = Rect>) -> Vec<Rect> {
        let can_join = |part: &Rect, block: Rect| {
            let mut joined = part.union(block);
            joined.height = joined.height.next_multiple_of(self.band_rows());
            let Patch { width, height, .. } = Patch::of(joined, self.graphics.character);
            part.outer(Margin::new(1, 1)).intersects(block) && width.max(height) <= LARGEST_SIXEL
        };
        let mut parts: Vec<Rect> = Vec::new();
        for mut block in blocks.filter(|block| !block.is_empty()) {
            while let Some(place) = parts.iter().position(|part| can_join(part, block)) {
                block = block.union(parts.swap_remove(place));
            }
            parts.push(block);
        }
        parts
    }

    /// The fewest rows of characters that are a whole number of sixel's bands high.
    fn band_rows(&self) -> u16 {
        let height = usize::from(self.graphics.character.height);
        (1..6).find(|&rows| (usize::from(rows) * height).is_multiple_of(sixel::BAND)).unwrap_or(6)
    }

    /// Covers `part` with whole bands, within a picture of so many `rows`. Konsole paints the rest of a
    /// last band that is not whole, which leaves a stripe.
    fn in_whole_bands(&self, part: Rect, rows: u16) -> Vec<Rect> {
        let step = self.band_rows().min(rows);
        let height = part.height.next_multiple_of(step);
        if height <= rows {
            return vec![Rect { y: part.y.min(rows - height), height, ..part }];
        }
        vec![
            Rect { y: 0, height: height - step, ..part },
            Rect { y: rows - step, height: step, ..part },
        ]
    }

    fn write_sixel(&self, picture: &Picture, part: Rect, out: &mut Vec<u8>) -> io::Result<()> {
        let mut patch = Patch::of(part, self.graphics.character);
        // A picture may be too low for any whole number of bands, and then loses its last few pixels.
        patch.height -= patch.height % sixel::BAND;
        move_to(picture, part, out)?;
        sixel::write(out, &raster::render(picture, patch), patch.width)
    }
}

/// The characters outside which two lists of figures give the same pixels. It is `None` if they are equal.
fn difference(old: &[Figure], new: &[Figure], character: Size) -> Option<Rect> {
    let shared_start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
    let old = &old[shared_start..];
    let new = &new[shared_start..];
    let shared_end =
        old.iter().rev().zip(new.iter().rev()).take_while(|(old, new)| old == new).count();
    let width = f32::from(character.width);
    let height = f32::from(character.height);
    let characters = |Figure { bounds, .. }: &Figure| {
        let left = (bounds.left / width) as u16;
        let top = (bounds.top / height) as u16;
        let right = (bounds.right / width).ceil() as u16;
        let bottom = (bounds.bottom / height).ceil() as u16;
        Rect::new(left, top, right.saturating_sub(left), bottom.saturating_sub(top))
    };
    let differing = old[..old.len() - shared_end].iter().chain(&new[..new.len() - shared_end]);
    differing.map(characters).reduce(Rect::union)
}

fn move_to(picture: &Picture, part: Rect, out: &mut Vec<u8>) -> io::Result<()> {
    queue!(out, cursor::MoveTo(picture.area.x + part.x, picture.area.y + part.y))
}
