//! Both sessions, as a front end drives them.

mod ludo;
mod morris;
mod records;
mod saves;
