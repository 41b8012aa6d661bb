//! Its moves and their reasons: by the weights alone, or after a search that they guide.

use super::board::Board;
use super::forward::Judge;
use super::search::{Proof, Search};
use super::spots::Spot;
use crate::game::{Cell, Position};
use crate::opponent::{Choice, Evidence, Reason, Rule, Tone, lines};

pub const RULES: &[&Rule] = &[INSTINCT, WEIGHED, SURE_WIN, LAST_STAND];

/// The cell that the weights like best.
pub const INSTINCT: &Rule = &Rule::new("instinct", 'i', Tone::Plain);
/// The move that the search kept coming back to.
pub const WEIGHED: &Rule = &Rule::new("weighed", 'n', Tone::Plain);
/// Begins a win that the search has proved.
pub const SURE_WIN: &Rule =
    &Rule::new("sure-win", 'f', Tone::Attack).marking(lines::own_fullest_lines);
/// The search has proved that every move loses, and this one does so last.
pub const LAST_STAND: &Rule = &Rule::new("last-stand", 'l', Tone::Worried);

/// Visits for one move. They are counted and not timed, so a slow computer plays no worse.
const FULL_SEARCH: u32 = 50_000;
const QUICK_SEARCH: u32 = 1_000;
/// In a hurry, a game that has lasted this long is not worth the time that its end would take.
const LONG_GAME: usize = 60;
const QUICK_SEARCH_IN_A_LONG_GAME: u32 = 150;

/// No rule helps it here: it may even overlook a line to complete.
pub(super) fn by_weights(judge: &Judge, position: &Position) -> Choice {
    let (mut shares, value) = judge.glance(&Board::of(position));
    shares.sort_by(|a, b| b.1.total_cmp(&a.1));
    let favourites = shares.partition_point(|&(_, share)| share == shares[0].1);
    let cells: Vec<_> = (shares.iter().map(|it| it.0.cell(position.size()))).collect();
    let (favourites, rivals) = cells.split_at(favourites);
    let reason = outlook(INSTINCT, value, rivals.iter().copied());
    Choice::among(favourites.iter().copied(), reason).expect("an unfinished game has a free cell")
}

pub(super) fn after_full_search(judge: &Judge, position: &Position) -> Choice {
    after_search(judge, position, FULL_SEARCH)
}

pub(super) fn after_quick_search(judge: &Judge, position: &Position) -> Choice {
    let visits = match position.played() {
        ..LONG_GAME => QUICK_SEARCH,
        _ => QUICK_SEARCH_IN_A_LONG_GAME,
    };
    after_search(judge, position, visits)
}

fn after_search(judge: &Judge, position: &Position, visits: u32) -> Choice {
    Choice::win(position)
        .or_else(|| Choice::block(position))
        .or_else(|| search(judge, position, visits))
        .expect("an unfinished game has a free cell")
}

fn search(judge: &Judge, position: &Position, visits: u32) -> Option<Choice> {
    let mut board = Board::of(position);
    // With few cells left there is little to find.
    let visits = visits.min(u32::from(board.free_count()).pow(3));
    let conclusion = Search::new(judge).decide(&mut board, visits);
    let cell = |&(spot, _): &(Spot, u32)| spot.cell(position.size());
    let (best, others) = conclusion.moves.split_first()?;
    let twins = position.twins(cell(best));
    let rivals = others.iter().filter(|&&(_, visits)| visits > 0).map(cell);
    let rivals = rivals.filter(|&rival| !twins.contains(rival));
    let reason = match conclusion.proof {
        Proof::None => outlook(WEIGHED, conclusion.value, rivals),
        Proof::Win(_) => SURE_WIN.into(),
        Proof::Loss(_) => LAST_STAND.into(),
    };
    Choice::among(twins, reason)
}

fn outlook(rule: &'static Rule, value: f32, mut rivals: impl Iterator<Item = Cell>) -> Reason {
    // Only a proof may claim 0 or 100.
    let chance = percent(f32::midpoint(value, 1.0)).clamp(1, 99);
    let rivals = [rivals.next(), rivals.next()];
    let evidence = Evidence::Outlook { chance, rivals };
    Reason { rule, evidence }
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is 0 to 100"
)]
pub(super) fn percent(share: f32) -> u8 {
    (100.0 * share).round() as u8
}
