//! Links of the old PHP site, which still lead somewhere sensible.

use engine::game::{CellSet, Game, Size};

use crate::web::http::{Problem, Result, Visit, see_other};

/// `a1` to `a9` are the cells: 0 is empty, 1 the machine, and 2 the visitor, who began.
pub async fn game(visit: Visit) -> Result {
    let ([mut visitor, mut machine], mut has_cells) = ([CellSet::EMPTY; 2], false);
    for cell in Size::CLASSIC.cells() {
        let mark = visit.params.number(&format!("a{cell}"), 0..=2_u8)?;
        has_cells |= mark.is_some();
        match mark {
            Some(1) => machine.insert(cell),
            Some(2) => visitor.insert(cell),
            _ => {}
        }
    }
    let game = Game::reaching(Size::CLASSIC, visitor, machine)
        .ok_or_else(|| Problem::bad_request("error-impossible-position"))?;
    Ok(see_other(&match game.moves() {
        [] if has_cells => "/?opponent=classic&board=3x3x3".to_owned(),
        [] => "/".to_owned(),
        _ => format!("/play?opponent=classic&board=3x3x3&first=you&mark=x&moves={game}"),
    }))
}

/// The old page cleared at once. This one only asks.
pub async fn clear() -> Result {
    Ok(see_other("/clear?opponent=classic&board=3x3x3"))
}
