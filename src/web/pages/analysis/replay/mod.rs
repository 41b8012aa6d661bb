//! A game to step through, with the machine's reasons and the move that lost it.

mod coach;
mod turns;

use std::time::Duration;

use askama::Template;
use engine::game::{Cell, CellSet, Outcome, Side, Verdict};
use engine::lab::Blunder;
use engine::opponent::Opponent;
use serde::Serialize;

use self::coach::{CoachCards, CoachData};
use self::turns::{ReplayTurn, TurnData, turns};
use super::{game_file, opinion::practice_url};
use crate::app::analysis::Review;
use crate::model::{Address, MemoryKey};
use crate::web::draw::{
    BoardView, Control, Explanation, Face, Layout, Marks, Mood, StepButton, cell_names,
    position_url, step_buttons,
};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

/// How long a page waits for the coach before it shows the progress. A program waits for the end.
const PATIENCE: Duration = Duration::from_millis(300);

#[derive(Template)]
#[template(path = "analysis/replay.html")]
struct ReplayPage<'a> {
    layout: Layout,
    /// This page's address, without its step.
    url: Url,
    address: &'a Address,
    marks: Marks,
    /// How many moves are on the board.
    step: usize,
    /// The step is to be that of the losing move, once that is known.
    wants_loss: bool,
    turns: &'a [ReplayTurn],
    review: &'a Review,
}

#[derive(Serialize)]
struct ReplayData<'a> {
    step: usize,
    moves: &'a [Cell],
    turns: Vec<TurnData>,
    blunders: Option<&'a [Blunder]>,
    thrown_away: Option<Blunder>,
    #[serde(flatten)]
    coach: Option<CoachData<'a>>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, address) = (cx.t, game_file::address(&cx)?);
    let (key, game) = (address.setup.key, &address.game);
    let wants_loss = cx.params.get("step") == Some("lost");
    let step = match wants_loss {
        true => game.moves().len(),
        false => cx
            .params
            .number("step", 0..=game.moves().len())?
            .unwrap_or(0),
    };
    let positions = &cx.app().positions;
    let patience = if cx.wants_json {
        Duration::MAX
    } else {
        PATIENCE
    };
    let review = positions
        .review(&cx.visitor, key, game.clone(), patience)
        .await?;
    let snapshot = cx.app().memories.view(&cx.visitor, key).await?;
    let turns = turns(t, &address, snapshot.memory(), &review);
    let mut page = ReplayPage {
        layout: Layout::about(&cx, key),
        url: cx.signed_url(Route::Replay, &address),
        address: &address,
        marks: Marks(address.setup.mark_of(Side::First)),
        step,
        wants_loss,
        turns: &turns,
        review: &review,
    };
    if let Some(turn) = page.losing_turn().filter(|_| wants_loss) {
        page.step = turn + 1;
    }
    cx.answer(|| &page, || page.data())
}

impl ReplayPage<'_> {
    /// The move that has just been made.
    fn turn(&self) -> Option<&ReplayTurn> {
        self.turns.get(self.step.checked_sub(1)?)
    }

    fn reason(&self) -> Option<&Explanation> {
        self.turn()?.reason.as_ref()
    }

    fn blunder(&self) -> Option<Blunder> {
        self.turn()?.blunder
    }

    /// The loser's last mistake: before it the game could still be saved.
    fn thrown_away(&self) -> Option<Blunder> {
        let Outcome::Win(winner) = self.address.game.position().outcome()? else {
            return None;
        };
        let mut latest_first = self.turns.iter().rev().filter_map(|turn| turn.blunder);
        latest_first.find(|blunder| Side::after(blunder.turn) != winner)
    }

    fn losing_turn(&self) -> Option<usize> {
        let coached = self.review.coaching().and_then(|it| it.mistake);
        (self.thrown_away().map(|it| it.turn)).or(coached.map(|it| it.turn))
    }

    fn own_url(&self) -> Url {
        match self.wants_loss {
            true => self.url.clone().with("step", "lost"),
            false => self.url.clone().with("step", self.step),
        }
    }

    fn coach_cards(&self) -> Option<CoachCards<'_>> {
        let coaching = self.review.coaching()?;
        let people = MemoryKey {
            opponent: Opponent::HUMAN,
            ..self.address.setup.key
        };
        Some(CoachCards {
            t: self.layout.t,
            coaching,
            game: &self.address.game,
            marks: self.marks,
            step: self.step,
            url: &self.url,
            variation_url: Route::Replay
                .about(&people)
                .with("mark", self.marks.0.name()),
            try_again: coaching.mistake.map(|it| self.try_again(it.turn)),
        })
    }

    /// What should have been played in place of the move with this index.
    fn instead_of(&self, turn: usize) -> CellSet {
        let coached = self
            .review
            .coaching()
            .and_then(|it| it.mistake)
            .filter(|it| it.turn == turn);
        let solved = self.turns[turn].blunder.map(|it| it.would_have_held);
        solved
            .or(coached.map(|it| it.better.into()))
            .unwrap_or_default()
    }

    /// A practice game from just before this move. After a game between people, a robot takes over.
    fn try_again(&self, turn: usize) -> Url {
        let setup = self.address.setup;
        let (opponent, seat) = match setup.key.opponent.is_human() {
            true => (Opponent::strong_on(setup.key.size), Side::after(turn)),
            false => (setup.key.opponent, setup.visitor),
        };
        let key = MemoryKey {
            opponent,
            ..setup.key
        };
        practice_url(key, &self.address.game.up_to(turn), self.marks, seat)
    }

    fn sgf(&self) -> Url {
        position_url(
            Route::ReplayFile,
            self.address.setup.key,
            self.marks,
            &self.address.game,
        )
    }

    fn board(&self) -> BoardView {
        let position = *self.address.game.up_to(self.step).position();
        BoardView {
            control: Control::Picture,
            fresh: self.turn().map(|turn| turn.cell).into_iter().collect(),
            outlined: self.reason().map_or(CellSet::EMPTY, |reason| reason.cells),
            starred: self
                .step
                .checked_sub(1)
                .map_or(CellSet::EMPTY, |it| self.instead_of(it)),
            ..BoardView::new(self.layout.t, position, self.marks.0)
        }
    }

    fn face(&self) -> Face {
        let mood = match (self.turn(), self.blunder()) {
            (Some(turn), Some(_)) if turn.by_machine => Mood::Worried,
            (_, Some(_)) => Mood::Sly,
            (_, None) => Mood::Ready,
        };
        Face::new(self.address.setup.key.opponent, mood)
    }

    fn headline(&self) -> Phrase {
        let Some(turn) = self.turn() else {
            return self.layout.t.say("replay-title");
        };
        let phrase = self.layout.t.say("replay-move").with("number", self.step);
        phrase
            .with("mark", turn.mark.letter())
            .with("cell", &turn.name)
    }

    fn remark(&self) -> String {
        let key = match (self.turn(), self.reason()) {
            (_, Some(reason)) => return reason.text.to_string(),
            (None, _) if self.turns.is_empty() => "replay-no-moves",
            (None, _) => "replay-start",
            (Some(turn), None) if turn.by_machine => "replay-no-reason",
            _ if self.address.setup.key.opponent.is_human() => return String::new(),
            _ => "replay-players-move",
        };
        self.layout.t.say(key).to_string()
    }

    /// How the game ended, once the replay has got there.
    fn ending(&self) -> Option<Phrase> {
        let (t, game) = (self.layout.t, self.address.game.up_to(self.step));
        Some(match game.position().outcome()? {
            Outcome::Win(side) => t
                .say("analyse-won")
                .with("mark", self.marks.of(side).letter()),
            Outcome::Draw => t.say("analyse-drawn"),
        })
    }

    fn describe(&self, blunder: &Blunder) -> Phrase {
        let key = match (blunder.before, blunder.after) {
            (Verdict::Win, Verdict::Draw) => "replay-win-to-draw",
            (Verdict::Win, _) => "replay-win-to-loss",
            _ => "replay-draw-to-loss",
        };
        let (turn, held) = (&self.turns[blunder.turn], blunder.would_have_held);
        let (t, size) = (self.layout.t, self.address.game.size());
        t.say(key)
            .with("mark", turn.mark.letter())
            .with("cell", &turn.name)
            .with("count", held.len())
            .with("held", cell_names(size, held))
    }

    /// The key of what is said where no one move lost the game.
    fn verdict(&self) -> Option<&'static str> {
        match (self.review, self.address.game.position().outcome()) {
            (Review::Withheld | Review::Coached(_) | Review::UnderWay(_), _) => None,
            (_, Some(Outcome::Win(_))) => Some("replay-lost-from-the-start"),
            (Review::Blunders(blunders), _) if blunders.is_empty() => Some("replay-flawless"),
            _ => Some("replay-slips"),
        }
    }

    fn step_buttons(&self) -> Vec<StepButton> {
        let url = |step| self.url.clone().with("step", step);
        step_buttons(self.step, self.turns.len(), &[], url)
    }

    fn analysis(&self) -> Option<Url> {
        let game = self.address.game.up_to(self.step);
        let is_allowed = !matches!(self.review, Review::Withheld);
        is_allowed.then(|| position_url(Route::Analyse, self.address.setup.key, self.marks, &game))
    }

    fn data(&self) -> ReplayData<'_> {
        ReplayData {
            step: self.step,
            moves: self.address.game.moves(),
            turns: self.turns.iter().map(ReplayTurn::data).collect(),
            blunders: self.review.blunders(),
            thrown_away: self.thrown_away(),
            coach: self.review.coaching().map(CoachData::of),
        }
    }
}
