//! What every card offers in every position, worked out once, for trying thousands of lists.

use std::sync::LazyLock;

use crate::game::CellSet;
use crate::lab::game_tree::{TREE, TreeNode};
use crate::opponent::{Card, Cards};

/// For each position and each card, a bit for each cell.
static OFFERS: LazyLock<Vec<[u16; Card::ALL.len()]>> = LazyLock::new(|| {
    let offers = |node: &TreeNode| match node.position.is_over() {
        true => [0; _],
        false => Card::ALL.map(|card| card.offers(&node.position).low_bits()),
    };
    TREE.nodes().iter().map(offers).collect()
});

/// The positions that these cards may move to.
pub(super) fn moves(cards: Cards, node: &TreeNode) -> impl Iterator<Item = &'static TreeNode> {
    let mut offers = cards.iter().map(|card| OFFERS[node.index][card as usize]);
    let offered = offers.find(|&cells| cells != 0).unwrap_or(u16::MAX);
    let children = node.children();
    children.filter_map(move |(cell, child)| {
        (CellSet::from(cell).low_bits() & offered != 0).then_some(child)
    })
}
