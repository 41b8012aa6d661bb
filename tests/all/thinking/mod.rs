//! Analysis, replays, search trees and the arena.
