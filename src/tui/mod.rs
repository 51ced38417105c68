//! The full screen. A key travels one way: from the `terminal`, through the `event_loop`, to the `app`,
//! which the `view` then draws.

mod action;
mod app;
mod appearance;
mod arrangement;
mod board_state;
mod event_loop;
mod frame_writer;
mod geometry;
mod glyphs;
mod key;
mod keymap;
mod launch;
mod layout;
mod overlay;
mod palette;
mod picture;
mod pixel_geometry;
mod scale;
mod scene;
mod screens;
mod terminal;
mod text_row;
mod theme;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use app::StartScreen;
pub(crate) use appearance::Appearance;
pub(crate) use key::Key;
pub(crate) use launch::{Device, play};
pub(crate) use picture::PictureMode;

pub(crate) use terminal::RemoteKeyboard;
pub(crate) use theme::Capabilities;
