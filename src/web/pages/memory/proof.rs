//! The proof on the memory page: the ways to win in each seat, and one of them on request.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Game, Mark, Side};
use engine::lab::WaysToWin;

use crate::app::Snapshot;
use crate::model::{Act, MemoryKey};
use crate::web::draw::{Sketch, replay_of_defeat};
use crate::web::http::{Locale, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "memory/proof.html")]
pub struct ProofCard {
    t: Locale,
    key: MemoryKey,
    /// `None` where no proof is computed.
    pub ways: Option<WaysToWin>,
    may_hint: bool,
    /// The likeliest win when the machine begins, if the address asks for it with `hint=1`.
    pub weakness: Option<Game>,
}

impl ProofCard {
    pub async fn of(cx: &RequestContext, key: MemoryKey, snapshot: &Snapshot) -> Result<Self> {
        let (app, visitor, game) = (cx.app(), &cx.visitor, Game::new(key.size));
        let mut proof = Self {
            t: cx.t,
            key,
            ways: app.memories.ways_to_win(snapshot).await?,
            may_hint: visitor.can(Act::Analyse(key.machine)),
            weakness: None,
        };
        if cx.params.get("hint").is_some() && proof.ways.is_some() {
            let found = (app.positions).weakness(visitor, key, snapshot, &game, Side::Second);
            proof.weakness = found.await?.map(|weakness| weakness.line);
        }
        Ok(proof)
    }

    pub fn is_complete(&self) -> bool {
        self.ways
            .is_some_and(|ways| ways.you_first == 0 && ways.machine_first == 0)
    }

    /// The line's last position, its moves in words, and its replay.
    fn drawn_weakness(&self) -> Option<(Sketch, String, Url)> {
        let line = self.weakness.as_ref()?;
        let sketch = Sketch::of(line.position(), Mark::O);
        let moves = line.to_string().replace(',', ", ");
        Some((sketch, moves, replay_of_defeat(self.key, line)))
    }
}

impl HtmlSafe for ProofCard {}
