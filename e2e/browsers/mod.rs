//! The devices that schools have: Firefox and WebKit, old browsers, and few connections.

mod drivers;
mod engines;
mod live;
mod menu;
mod older;
mod proxy;
mod weight;

/// Whether the menu's links are on screen, as a condition for the page to work out.
const MENU_IS_SHOWN: &str = "document.querySelector('#menu a').getClientRects().length > 0";

/// Whether the first match has this in its text, likewise.
fn shows(selector: &str, text: &str) -> String {
    format!("document.querySelector('{selector}')?.textContent.includes('{text}')")
}
