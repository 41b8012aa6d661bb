//! Choosing a move, by the policy alone or by a tree search, and giving the reason for it.

use std::time::Instant;

use super::bitboard::Coord;
use super::board::Board;
use super::budget::Budget;
use super::forward::Model;
use super::mcts::Mcts;
use super::tree::Proven;
use crate::game::{Cell, Position};
use crate::opponent::{Choice, Evidence, Limits, Reason, Rule, Tone, lines};

pub const RULES: &[&Rule] = &[INSTINCT, WEIGHED, SURE_WIN, LAST_STAND];

/// The cell to which the policy gives the highest probability.
pub const INSTINCT: &Rule = &Rule::new("instinct", 'i', Tone::Plain);
/// The move that the search visited most.
pub const WEIGHED: &Rule = &Rule::new("weighed", 'n', Tone::Plain);
/// Begins a win that the search has proved.
pub const SURE_WIN: &Rule =
    &Rule::new("sure-win", 'f', Tone::Attack).marking(lines::own_fullest_lines);
/// The search has proved that every move loses, and this one does so last.
pub const LAST_STAND: &Rule = &Rule::new("last-stand", 'l', Tone::Worried);

/// Visits for one move.
pub const FULL_SEARCH: u32 = 50_000;
const QUICK_SEARCH: u32 = 1_000;
/// After this many moves the quick search shrinks again, so that long games do not take too long.
const LONG_GAME: usize = 60;
const QUICK_SEARCH_IN_A_LONG_GAME: u32 = 150;

/// Uses the policy alone, without the rules, so it may even overlook a line to complete.
pub fn by_policy(model: &Model, position: &Position) -> Choice {
    let (mut policy, value) = model.predict(&Board::of(position));
    policy.sort_by(|a, b| b.1.total_cmp(&a.1));
    // Mirror images add up the same messages in another order, and so may round differently.
    let favourites =
        policy.partition_point(|&(_, probability)| probability >= 0.9999 * policy[0].1);
    let cells: Vec<_> = (policy.iter().map(|it| it.0.cell(position.size()))).collect();
    let (favourites, rivals) = cells.split_at(favourites);
    let reason = outlook(INSTINCT, value, rivals.iter().copied());
    Choice::among(favourites.iter().copied(), reason).expect("an unfinished game has a free cell")
}

pub fn after_quick_search(model: &Model, position: &Position) -> Choice {
    let visits = match position.played() {
        ..LONG_GAME => QUICK_SEARCH,
        _ => QUICK_SEARCH_IN_A_LONG_GAME,
    };
    after_search(model, position, Budget::Visits(visits))
}

pub fn within_limits(model: &Model, position: &Position, limits: Limits) -> Choice {
    after_search(model, position, Budget::Timed(Instant::now(), limits))
}

pub fn after_search(model: &Model, position: &Position, budget: Budget) -> Choice {
    Choice::win(position)
        .or_else(|| Choice::block(position))
        .or_else(|| search(model, position, budget))
        .expect("an unfinished game has a free cell")
}

fn search(model: &Model, position: &Position, budget: Budget) -> Option<Choice> {
    let mut board = Board::of(position);
    // With few cells left there is little to find.
    let budget = budget.at_most(u32::from(board.free_count()).pow(3));
    let result = Mcts::new(model).decide(&mut board, budget);
    let cell = |&(coord, _): &(Coord, u32)| coord.cell(position.size());
    let (best, others) = result.moves.split_first()?;
    let equivalents = position.equivalents(cell(best));
    let rivals = others.iter().filter(|&&(_, visits)| visits > 0).map(cell);
    let rivals = rivals.filter(|&rival| !equivalents.contains(rival));
    let reason = match result.proven {
        Proven::None => outlook(WEIGHED, result.value, rivals),
        Proven::Win(_) => SURE_WIN.into(),
        Proven::Loss(_) => LAST_STAND.into(),
    };
    Choice::among(equivalents, reason)
}

fn outlook(rule: &'static Rule, value: f32, mut rivals: impl Iterator<Item = Cell>) -> Reason {
    let (chance, rivals) = (chance(value), [rivals.next(), rivals.next()]);
    let evidence = Evidence::Outlook { chance, rivals };
    Reason { rule, evidence }
}

/// An estimated value as a chance in per cent. Only a proof may claim 0 or 100.
pub fn chance(value: f32) -> u8 {
    percent(f32::midpoint(value, 1.0)).clamp(1, 99)
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is 0 to 100"
)]
pub(super) fn percent(probability: f32) -> u8 {
    (100.0 * probability).round() as u8
}
