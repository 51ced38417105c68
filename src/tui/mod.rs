//! The full screen. A key travels one way: `terminal`, `keys`, `app`, `view`.

mod app;
mod appearance;
mod arrangement;
mod driver;
mod geometry;
mod layout;
mod pager;
mod palette;
mod run;
mod run_remote;
mod scene;
mod screen;
mod terminal;
mod theme;
mod view;

#[cfg(test)]
mod tests;

pub(crate) use app::StartScreen;
pub(crate) use appearance::{Appearance, ThemeName};
pub(crate) use run::play;
pub(crate) use run_remote::play_remote;
pub(crate) use terminal::RemoteKeyboard;
pub(crate) use theme::Capabilities;
