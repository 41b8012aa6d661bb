//! The arena: a ranking, and who beat whom in each seat.

use std::cmp::Ordering;

use askama::Template;
use engine::lab::{OpponentTotal, Results};
use engine::opponent::Opponent;

use crate::web::draw::{Chip, Face, Layout, Mood, board_chips};
use crate::web::http::{Locale, RequestContext, Result};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "analysis/arena.html")]
struct ArenaPage<'a> {
    layout: Layout,
    results: &'a Results,
    rows: Vec<ArenaRow>,
}

struct ArenaRow {
    /// Those with equal points share a place.
    place: usize,
    name: &'static str,
    learns: bool,
    face: Face,
    standing: OpponentTotal,
    /// Moving first against each opponent, in the order of the ranking.
    meetings: Vec<Option<HeadToHead>>,
}

struct HeadToHead {
    score: String,
    /// `ahead`, `level` or `behind`.
    class: &'static str,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, size, seed) = (cx.t, cx.size()?, cx.params.seed()?);
    cx.machine()?;
    let results = cx.app().contests.arena_for(&cx.visitor, size, seed).await?;
    cx.answer(
        || ArenaPage {
            layout: Layout::new(&cx),
            results: &results,
            rows: rows(t, &results),
        },
        || &results,
    )
}

impl ArenaPage<'_> {
    fn boards(&self) -> Vec<Chip> {
        let Results { board, seed, .. } = *self.results;
        board_chips(self.layout.t, board, |size| {
            Route::Arena.with("board", size).with("seed", seed)
        })
    }

    fn most_points(&self) -> u64 {
        self.rows
            .first()
            .map_or(0, |row| 2 * row.standing.tally.games())
    }
}

fn rows(t: Locale, results: &Results) -> Vec<ArenaRow> {
    let ranking = results.ranking();
    let row = |&standing: &OpponentTotal| {
        let opponent = standing.opponent;
        let is_ahead = |other: &&OpponentTotal| other.points() > standing.points();
        let place = 1 + ranking.iter().filter(is_ahead).count();
        let meet = |other: &OpponentTotal| head_to_head(results, opponent, other.opponent);
        ArenaRow {
            place,
            name: t.name_of(opponent),
            learns: opponent.learns(),
            face: Face::new(opponent, if place == 1 { Mood::Happy } else { Mood::Ready }),
            standing,
            meetings: ranking.iter().map(meet).collect(),
        }
    };
    ranking.iter().map(row).collect()
}

fn head_to_head(results: &Results, first: Opponent, second: Opponent) -> Option<HeadToHead> {
    let tally = results.between(first, second)?;
    Some(HeadToHead {
        score: format!("{}–{}–{}", tally.wins, tally.draws, tally.losses),
        class: match tally.wins.cmp(&tally.losses) {
            Ordering::Greater => "ahead",
            Ordering::Equal => "level",
            Ordering::Less => "behind",
        },
    })
}
