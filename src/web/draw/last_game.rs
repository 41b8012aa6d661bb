//! How a pupil's game ended, above whatever the class has moved on to.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Side, Verdict};

use super::sketch::Sketch;
use crate::model::Standing;
use crate::web::http::{Locale, RequestContext};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "draw/last_game.html")]
pub struct LastGame {
    t: Locale,
    sketch: Sketch,
    text: &'static str,
}

impl LastGame {
    /// `None` unless the address is that of a game which counted, and which the class has left behind.
    pub fn of(cx: &RequestContext) -> Option<Self> {
        let may_have_ended = cx.route == Route::Game && cx.visitor.class.is_some();
        cx.params.get("end").filter(|_| may_have_ended)?;
        let address = cx.address().ok()?;
        let has_counted = address.receipt.as_ref()?.standing == Standing::Counts
            && address.claims?.player == cx.visitor.player;
        (has_counted && cx.visitor.has_moved_on_from(address.setup)).then_some(())?;
        Some(Self {
            t: cx.t,
            sketch: Sketch::of(address.game.position(), address.setup.mark_of(Side::First)),
            text: match address.verdict()? {
                Verdict::Win => "last-game-won",
                Verdict::Draw => "last-game-drawn",
                Verdict::Loss => "last-game-lost",
            },
        })
    }
}

impl HtmlSafe for LastGame {}
