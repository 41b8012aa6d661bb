//! The experiments on opponents, with no server.

mod arena;
mod blunders;
mod coach;
mod daily_puzzle;
mod experiments;
mod tally;
mod ways_to_win;
