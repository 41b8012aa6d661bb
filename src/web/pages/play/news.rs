//! What a finished game has changed in the machine.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;

use crate::app::play::OpenGame;
use crate::model::Standing;
use crate::web::draw::{LessonCard, MoveMade, view};
use crate::web::http::Locale;

#[derive(Template)]
#[template(path = "play/news.html")]
pub struct News {
    t: Locale,
    pub cards: Vec<LessonCard>,
    pub have_ways_risen: bool,
}

impl News {
    pub fn of(t: Locale, open: &OpenGame) -> Self {
        Self {
            t,
            cards: cards(t, open),
            have_ways_risen: false,
        }
    }
}

impl HtmlSafe for News {}

/// The new lessons or, for a learner that rewards its moves, each move of the game.
pub fn cards(t: Locale, open: &OpenGame) -> Vec<LessonCard> {
    let (address, view) = (&open.address, view(open.snapshot.memory()));
    let (mark, game) = (address.setup.mark, &address.game);
    let mut cards: Vec<_> = taught(open)
        .filter_map(|index| Some(view.card(t, index, mark)?.0))
        .collect();
    let is_uncleared = address
        .claims
        .is_some_and(|it| it.clears == open.snapshot.revision.clears);
    if address.receipt.is_some() && open.standing == Standing::Counts && is_uncleared {
        let mut made = Vec::from_iter(address.explained_turns().filter_map(|(turn, reason)| {
            let (before, cell) = game.steps().nth(turn)?;
            Some(MoveMade::new(before, cell, mark.other(), reason))
        }));
        made.reverse();
        cards.extend(view.rewards(t, game, &made));
    }
    cards
}

/// The indices of the items that this game's ending stored, if they are still in the memory.
pub fn taught(open: &OpenGame) -> Range<usize> {
    let receipt = open.address.receipt.as_ref();
    receipt.map_or(0..0, |it| {
        view(open.snapshot.memory()).indices_of(&it.taught)
    })
}
