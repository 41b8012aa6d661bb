//! Analysis, replays, search trees, the arena and the teaching material.

mod analyse;
mod arena;
mod bad_input;
mod in_a_browser;
mod in_a_class;
mod material;
mod replay;
mod search;
