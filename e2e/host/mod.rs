//! The host's pages, and the ways in which a school embeds the site.

mod base_path;
mod desktop;
mod frames;
