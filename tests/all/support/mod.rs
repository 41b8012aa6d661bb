//! A real server, the people who visit it, and a real browser.

mod actor;
mod browser;
mod server;

pub use actor::{Actor, Page, numbers};
pub use browser::{Browser, LAPTOP, PHONE, Tab};
pub use server::{Server, oncebitten};
