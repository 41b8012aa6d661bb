//! What the coach says beside the replay of a large game.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Cell, Game, Side};
use engine::lab::{Coaching, ForcedWin, Mistake};
use serde::Serialize;

use crate::web::draw::{Chart, Marks, Sketch, cell_name};
use crate::web::http::{Locale, Phrase};
use crate::web::routes::Url;

#[derive(Template)]
#[template(path = "analysis/coach.html")]
pub struct CoachCards<'a> {
    pub t: Locale,
    pub coaching: &'a Coaching,
    pub game: &'a Game,
    pub marks: Marks,
    /// How many moves are on the board.
    pub step: usize,
    /// The replay's address, without its step.
    pub url: &'a Url,
    /// A replay between two people, without its moves.
    pub variation_url: Url,
    pub try_again: Option<Url>,
}

#[derive(Serialize)]
pub struct CoachData<'a> {
    chances: &'a [Option<u8>],
    losing_move: Option<Mistake>,
    forced_win: Option<ForcedWinData<'a>>,
}

#[derive(Serialize)]
struct ForcedWinData<'a> {
    after: usize,
    moves: &'a [Cell],
}

impl<'a> CoachData<'a> {
    pub fn of(coaching: &'a Coaching) -> Self {
        let data = |win: &'a ForcedWin| ForcedWinData {
            after: win.after,
            moves: win.moves(),
        };
        Self {
            chances: &coaching.chances,
            losing_move: coaching.mistake,
            forced_win: coaching.forced_win.as_ref().map(data),
        }
    }
}

impl CoachCards<'_> {
    /// What the move did, and whether that is proved or an opinion.
    fn fault(&self, mistake: &Mistake) -> Phrase {
        let (loser, size) = (Side::after(mistake.turn), self.game.size());
        let chance = |step: usize| self.coaching.chance_of(loser, step).unwrap_or_default();
        let text = match mistake.is_proved {
            true => self
                .t
                .say("coach-proved")
                .with("winner", self.marks.of(loser.other()).letter()),
            false => (self
                .t
                .say("coach-opinion")
                .with("mark", self.marks.of(loser).letter()))
            .with("before", chance(mistake.turn))
            .with("after", chance(mistake.turn + 1)),
        };
        text.with("cell", cell_name(size, self.game.moves()[mistake.turn]))
    }

    fn advice(&self, mistake: &Mistake) -> Phrase {
        let key = if mistake.better_wins {
            "coach-better-wins"
        } else {
            "coach-better"
        };
        self.t
            .say(key)
            .with("cell", cell_name(self.game.size(), mistake.better))
    }

    /// The position, with the moves of the win numbered, and the winner's shaded.
    fn sketch(&self, win: &ForcedWin) -> Sketch {
        let sketch = Sketch::of(win.game.up_to(win.after).position(), self.marks.0);
        let numbered = (win.moves().iter().zip(1..))
            .fold(sketch, |sketch, (&cell, number)| sketch.noted(cell, number));
        numbered
            .shaded(win.moves().iter().step_by(2).copied().collect())
            .cropped()
    }

    fn win_title(&self, win: &ForcedWin) -> Phrase {
        let winner = self.marks.of(Side::after(win.after));
        self.t
            .say("coach-win")
            .with("mark", winner.letter())
            .with("number", win.after + 1)
    }

    fn win_url(&self, win: &ForcedWin) -> Url {
        self.variation_url
            .clone()
            .with("moves", &win.game)
            .with("step", win.after)
    }

    /// `None` on a board where the coach has no opinions.
    fn chart(&self) -> Option<Chart> {
        let (t, moves) = (self.t, self.game.moves().len());
        let point = |side, step| Some((step as u64, self.coaching.chance_of(side, step)?.into()));
        let chart = Chart::new(t, t.say("coach-chances"), moves as u64, 100);
        let mut chart = chart.across(t.say("replay-moves"));
        let now = Side::BOTH.map(|side| point(side, self.step));
        for side in Side::BOTH {
            let (mark, line) = (
                self.marks.of(side),
                (0..=moves).map(|step| point(side, step)),
            );
            let legend = t
                .say("coach-chance")
                .with("mark", mark.letter())
                .with("chance", now[side.index()]?.1);
            chart.draw(
                ["mark-x", "mark-o"][mark as usize],
                legend,
                &[line.collect::<Option<_>>()?],
            );
        }
        chart.dot(
            "dots now",
            t.say("coach-now"),
            &Vec::from_iter(now.into_iter().flatten()),
        );
        (moves > 0).then_some(chart)
    }
}

impl HtmlSafe for CoachCards<'_> {}
