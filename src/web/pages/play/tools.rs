//! The few things to do under the board: play again, take a hint, take a move back.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Game, Side, Verdict};
use engine::opponent::search::Solver;

use crate::app::play::Hint;
use crate::model::Setup;
use crate::web::draw::{cell_name, game_url};
use crate::web::http::{Locale, Phrase};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "play/tools.html")]
pub struct Tools {
    pub t: Locale,
    pub setup: Setup,
    pub game: Game,
    /// The game's signed address. `None` on the home page, where no game has begun.
    pub url: Option<Url>,
    /// The game is the one that a class has set, which may change while the page is open.
    pub is_pupil: bool,
    /// The game is part of an activity, so the page offers no choices and no links away.
    pub is_staged: bool,
    pub hint: Option<Hint>,
    pub offers_hint: bool,
    /// Hints were asked for, and go on until the game is won.
    pub is_guided: bool,
    pub may_take_back: bool,
    /// Taking a move back would make it practice.
    pub is_counting: bool,
    /// The key of a note on why this game does not count.
    pub caveat: Option<&'static str>,
    pub way_on: Option<(Url, &'static str)>,
    /// The drawing of the search that chose the latest reply.
    pub search: Option<Url>,
}

impl Tools {
    fn hint_text(&self) -> Option<Phrase> {
        let (key, cell) = match self.hint? {
            Hint::Wins(cell) => ("hint", cell),
            Hint::Holds(cell) => ("hint-holds", cell),
            Hint::Promising(cell) => ("hint-promising", cell),
            Hint::Near => return Some(self.t.say("hint-near")),
            Hint::Hopeless => return Some(self.t.say("hint-none")),
        };
        Some(
            self.t
                .say(key)
                .with("cell", cell_name(self.game.size(), cell)),
        )
    }

    /// Where the next move is sent.
    pub fn move_url(&self) -> Option<Url> {
        Some(
            self.url
                .clone()?
                .with_some("guide", self.is_guided.then_some(1)),
        )
    }

    /// After a defeat on a large board, the replay is worth a button.
    pub fn coach_url(&self) -> Option<Url> {
        let has_lost =
            self.game.position().outcome()?.for_side(self.setup.visitor) == Verdict::Loss;
        let is_large = !Solver::can_solve(self.game.size());
        let url = self
            .url
            .as_ref()
            .filter(|_| has_lost && is_large && !self.is_staged)?;
        Some(
            Route::Replay
                .to_url()
                .with_query(url.query())
                .with("step", "lost"),
        )
    }

    fn hint_url(&self) -> Url {
        let url = self.url.clone().unwrap_or_else(|| self.fresh_url());
        url.with("guide", 1)
    }

    /// A game like this one, in which the other side begins.
    pub fn swapped(&self) -> Setup {
        let mut setup = self.setup;
        if setup.key.opponent.is_human() {
            setup.mark = setup.mark.other();
        } else {
            setup.visitor = setup.visitor.other();
        }
        setup
    }

    /// An empty board for the same game.
    pub fn fresh_url(&self) -> Url {
        if self.is_pupil {
            Route::Home.with("mark", self.setup.mark.name())
        } else {
            game_url(self.setup)
        }
    }
}

impl HtmlSafe for Tools {}
