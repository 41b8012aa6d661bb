//! A game that a machine lost, as a row of small boards: one for each of the winner's moves.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Game, Mark, Side};

use super::cells::cell_name;
use super::sketch::Sketch;
use crate::web::http::Locale;

#[derive(Template)]
#[template(path = "draw/film.html")]
pub struct Filmstrip {
    frames: Vec<Sketch>,
}

impl Filmstrip {
    /// The winner is X, and their newest mark is shaded.
    pub fn of_defeat(t: Locale, game: &Game) -> Self {
        let (winner, size) = (game.position().to_move().other(), game.size());
        let first = if winner == Side::First {
            Mark::X
        } else {
            Mark::O
        };
        let frame = |turn: usize| {
            let said = |turn: usize, mark: Mark| {
                let cell = cell_name(size, game.moves()[turn]);
                t.say("film-move")
                    .with("mark", mark.letter())
                    .with("cell", cell)
                    .to_string()
            };
            let reply = turn.checked_sub(1).map(|before| said(before, Mark::O));
            let label = Vec::from_iter(reply.into_iter().chain([said(turn, Mark::X)]));
            let sketch = Sketch::of(game.up_to(turn + 1).position(), first);
            sketch
                .shaded(game.moves()[turn].into())
                .labelled(label.join(" "))
        };
        let turns = (winner.index()..game.moves().len()).step_by(2);
        Self {
            frames: turns.map(frame).collect(),
        }
    }
}

impl HtmlSafe for Filmstrip {}
