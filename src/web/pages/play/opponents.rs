//! Choosing: one suggested opponent, a few groups of others, and the board, mark and machine.

use askama::Template;
use engine::game::{Mark, Size};
use engine::lab::Tally;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::model::{MachineId, MemoryKey, Setup, Visitor};
use crate::web::draw::{Chip, Face, Layout, Mood, game_url, offered_sizes, on_board, sides};
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "play/opponents.html")]
struct OpponentsPage<'a> {
    layout: Layout,
    visitor: &'a Visitor,
    setup: Setup,
}

#[derive(Serialize)]
struct OpponentsData {
    suggested: Opponent,
    opponents: Vec<OpponentData>,
}

#[derive(Serialize)]
pub struct OpponentData {
    name: Opponent,
    title: &'static str,
    about: Phrase,
    learns: bool,
    score: Tally,
}

struct OpponentCard {
    opponent: Opponent,
    title: Phrase,
    face: Face,
    url: Url,
    is_chosen: bool,
}

/// One of the three opponents for five in a row.
pub struct Level {
    label: &'static str,
    setup: Setup,
}

pub async fn show(cx: RequestContext) -> Result {
    let (visitor, setup) = (&cx.visitor, cx.setup()?);
    if visitor.class.is_some() && !cx.wants_json {
        return Ok(cx.redirect(Route::Home));
    }
    cx.answer(
        || OpponentsPage {
            layout: Layout::about(&cx, setup.key),
            visitor,
            setup,
        },
        || OpponentsData {
            suggested: suggested(visitor).0,
            opponents: OpponentData::all(&cx, setup.key.size),
        },
    )
}

pub fn levels(now: Setup) -> [Level; 3] {
    let levels = [
        ("level-easy", Opponent::ROOKIE),
        ("level-middle", Opponent::SCORER),
        ("level-hard", Opponent::DEEP),
    ];
    levels.map(|(label, opponent)| Level {
        label,
        setup: Setup {
            key: MemoryKey {
                opponent,
                ..now.key
            },
            ..now
        },
    })
}

/// The one for the next step of the journey.
fn suggested(visitor: &Visitor) -> (Opponent, Size) {
    let step = visitor.profile.next_step(visitor.defaults());
    step.map_or((Opponent::SCORER, Size::GOMOKU), |step| step.home())
}

impl Level {
    pub fn chip(&self, t: Locale, now: Setup) -> Chip {
        Chip::new(
            t.say(self.label),
            game_url(self.setup),
            self.setup.key == now.key,
        )
    }
}

impl OpponentData {
    pub fn all(cx: &RequestContext, size: Size) -> Vec<Self> {
        let data = |opponent| Self {
            name: opponent,
            title: cx.t.name_of(opponent),
            about: cx.t.about(opponent),
            learns: opponent.learns(),
            score: cx.visitor.profile.tally(opponent, size),
        };
        Opponent::all()
            .filter(|it| it.plays(size))
            .map(data)
            .collect()
    }
}

impl OpponentsPage<'_> {
    fn suggested(&self) -> [OpponentCard; 1] {
        let (opponent, size) = suggested(self.visitor);
        [self.card(opponent, size)]
    }

    /// On the present board, unless that came with a level of five in a row.
    fn group(&self, learning: bool) -> impl Iterator<Item = OpponentCard> {
        let key = self.setup.key;
        let is_a_level =
            key.size == Size::GOMOKU && levels(self.setup).iter().any(|it| it.setup.key == key);
        let size = if is_a_level { Size::CLASSIC } else { key.size };
        let group = Opponent::all().filter(move |it| it.plays(size) && it.learns() == learning);
        group.map(move |opponent| self.card(opponent, size))
    }

    fn five_in_a_row(&self) -> [OpponentCard; 3] {
        levels(self.setup).map(|level| OpponentCard {
            title: self.layout.t.say(level.label),
            ..self.card(level.setup.key.opponent, Size::GOMOKU)
        })
    }

    fn card(&self, opponent: Opponent, size: Size) -> OpponentCard {
        let key = MemoryKey {
            opponent,
            size,
            ..self.setup.key
        };
        OpponentCard {
            opponent,
            title: self.layout.t.name_of(opponent).into(),
            face: Face::new(opponent, Mood::Ready),
            url: game_url(Setup { key, ..self.setup }),
            is_chosen: key == self.setup.key,
        }
    }

    fn marks(&self) -> [Chip; 2] {
        let chip = |mark: Mark| {
            Chip::new(
                mark.letter(),
                game_url(Setup { mark, ..self.setup }),
                mark == self.setup.mark,
            )
        };
        [Mark::X, Mark::O].map(chip)
    }

    fn machines(&self) -> [Chip; 2] {
        let chip = |machine| {
            self.chip(
                self.layout.t.machine(machine, self.visitor),
                MemoryKey {
                    machine,
                    ..self.setup.key
                },
            )
        };
        [MachineId::Shared, self.visitor.own_machine()].map(chip)
    }

    /// Each with an opponent that is worth playing there.
    fn boards(&self) -> impl Iterator<Item = Chip> {
        let key = self.setup.key;
        offered_sizes(key.size).map(move |size| {
            let opponent = match size {
                _ if size == key.size || key.opponent.is_human() => key.opponent,
                Size::GOMOKU => Opponent::ROOKIE,
                _ if key.opponent.learns() => Opponent::suggested_for(size),
                _ => on_board(key, size).opponent,
            };
            self.chip(
                sides(size),
                MemoryKey {
                    opponent,
                    size,
                    ..key
                },
            )
        })
    }

    /// Who plays on a board of the visitor's own making, whatever its size turns out to be.
    fn opponent_for_any_board(&self) -> Opponent {
        let opponent = self.setup.key.opponent;
        if !opponent.learns() && opponent.plays(Size::GOMOKU) {
            opponent
        } else {
            Opponent::PLANNER
        }
    }

    fn has_scores(&self) -> bool {
        self.visitor.profile.tally_on(self.setup.key.size).games() > 0
    }

    fn chip(&self, label: impl ToString, key: MemoryKey) -> Chip {
        Chip::new(
            label,
            game_url(Setup { key, ..self.setup }),
            key == self.setup.key,
        )
    }
}
