//! What the two terminal games share: the screen, the menu, the help page, and thinking on a
//! thread.

mod app;
mod menu;
mod options;
mod screen;
mod table;
mod testing;
mod typed;

pub use app::App;
pub use menu::Row;
pub use options::{CommonFlags, launch};
pub use table::Table;
pub use testing::{click, press};
