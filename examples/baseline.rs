//! The least that a ratatui program can be: it draws a grid and moves a cursor.

use crossterm::event::{self, KeyCode};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Block;

fn main() -> std::io::Result<()> {
    ratatui::run(|terminal| {
        let mut cursor: u16 = 1;
        loop {
            terminal.draw(|frame| {
                for (column, row) in (0..9).map(|cell| (cell % 3, cell / 3)) {
                    let style = if (column, row) == (cursor, 1) {
                        Style::new().reversed()
                    } else {
                        Style::new()
                    };
                    frame.render_widget(
                        Block::bordered().style(style),
                        Rect::new(12 * column, 6 * row, 12, 6),
                    );
                }
                let status = format!("Cursor {}2  q quit", ["a", "b", "c"][usize::from(cursor)]);
                frame.render_widget(status, Rect::new(0, 20, 40, 1));
            })?;
            match event::read()?.as_key_press_event().map(|key| key.code) {
                Some(KeyCode::Left) => cursor = cursor.saturating_sub(1),
                Some(KeyCode::Right) => cursor = (cursor + 1).min(2),
                Some(KeyCode::Char('q')) => return Ok(()),
                _ => {}
            }
        }
    })
}
