//! Links of the old PHP site, which still lead somewhere sensible.

use engine::game::{CellSet, Game, Size};
use engine::opponent::Opponent;

use crate::web::http::{Problem, RequestContext, Result};
use crate::web::routes::{Route, Url};

/// `a1` to `a9` are the cells: 0 is empty, 1 the machine, and 2 the visitor, who began.
pub async fn game(cx: RequestContext) -> Result {
    let ([mut visitor, mut machine], mut has_cells) = ([CellSet::EMPTY; 2], false);
    for cell in Size::CLASSIC.cells() {
        let mark = cx.params.number(&format!("a{cell}"), 0..=2_u8)?;
        has_cells |= mark.is_some();
        match mark {
            Some(1) => machine.insert(cell),
            Some(2) => visitor.insert(cell),
            _ => {}
        }
    }
    let game = Game::reaching(Size::CLASSIC, visitor, machine)
        .ok_or_else(|| Problem::bad_request("error-impossible-position"))?;
    Ok(cx.redirect(match game.moves() {
        [] if has_cells => classic(Route::Home),
        [] => Route::Home.to_url(),
        _ => (classic(Route::Game).with("first", "you").with("mark", "x")).with("moves", game),
    }))
}

/// The old page cleared at once. This one only asks.
pub async fn clear(cx: RequestContext) -> Result {
    Ok(cx.redirect(classic(Route::Clear)))
}

fn classic(route: Route) -> Url {
    let url = route.with("opponent", Opponent::CLASSIC);
    url.with("board", Size::CLASSIC)
}
