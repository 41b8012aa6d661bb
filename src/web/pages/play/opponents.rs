//! Choosing whom to play: a handful for a child, and all of them in the Lab.

use askama::Template;
use engine::game::{Mark, Size};
use engine::lab::Tally;
use engine::opponent::Opponent;
use serde::Serialize;

use super::home::welcome_latecomer;
use crate::model::{JourneyStep, MachineId, MemoryKey, Setup, Visitor};
use crate::web::draw::{
    Chip, Face, Layout, Mood, game_url, offered_sizes, on_board, setup_url, sides,
};
use crate::web::http::{Locale, Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

/// For five in a row, from the easiest.
const LEVELS: [Opponent; 4] = [
    Opponent::ROOKIE,
    Opponent::SCORER,
    Opponent::CHAMPION,
    Opponent::LEGEND,
];
const ROBOTS_SHOWN: usize = 5;

#[derive(Template)]
#[template(path = "play/opponents.html")]
struct OpponentsPage<'a> {
    layout: Layout,
    visitor: &'a Visitor,
    setup: Setup,
    shows_all: bool,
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
    about: Phrase,
    face: Face,
    url: Url,
    is_chosen: bool,
}

pub async fn show(mut cx: RequestContext) -> Result {
    welcome_latecomer(&mut cx).await?;
    answer(&cx, false)
}

pub async fn show_all(cx: RequestContext) -> Result {
    answer(&cx, true)
}

fn answer(cx: &RequestContext, shows_all: bool) -> Result {
    let (visitor, setup) = (&cx.visitor, cx.setup()?);
    if visitor.class.is_some() && !cx.wants_json {
        return Ok(cx.redirect(Route::Home));
    }
    cx.answer(
        || OpponentsPage {
            layout: Layout::about(cx, setup.key),
            visitor,
            setup,
            shows_all,
        },
        || OpponentsData {
            suggested: suggested(visitor).0,
            opponents: OpponentData::all(cx, setup.key.size),
        },
    )
}

/// Each is named by its robot. Where the shipped network cannot play, one robot stands in for it.
pub fn levels(t: Locale, now: Setup) -> Vec<Chip> {
    let size = now.key.size;
    let mut opponents = Vec::from(LEVELS.map(|it| {
        if it.plays(size) {
            it
        } else {
            Opponent::strong_on(size)
        }
    }));
    opponents.dedup();
    let chip = |(opponent, number)| {
        let key = MemoryKey {
            opponent,
            ..now.key
        };
        let label = format!("{number} {}", t.name_of(opponent));
        Chip::new(label, game_url(Setup { key, ..now }), key == now.key)
    };
    opponents.into_iter().zip(1..).map(chip).collect()
}

/// The one for the next step of the journey.
fn suggested(visitor: &Visitor) -> (Opponent, Size) {
    let step = visitor.profile.next_step(visitor.defaults());
    step.map_or((LEVELS[1], Size::GOMOKU), JourneyStep::home)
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
    /// The suggested robot, a friend, and the other robots of the journey.
    fn handful(&self) -> Vec<OpponentCard> {
        let mut robots = vec![suggested(self.visitor)];
        for robot in JourneyStep::ALL.map(JourneyStep::home) {
            if !robots.contains(&robot) && robots.len() < ROBOTS_SHOWN {
                robots.push(robot);
            }
        }
        let t = self.layout.t;
        let card = |(opponent, size)| match size {
            Size::CLASSIC => self.card(opponent, size),
            _ => OpponentCard {
                about: t.say("five-in-a-row-about"),
                ..self.card(opponent, size)
            },
        };
        let mut cards = Vec::from_iter(robots.into_iter().map(card));
        let friend = OpponentCard {
            title: t.say("friend-card"),
            about: t.say("friend-card-about"),
            url: setup_url(Route::Friends, self.setup),
            ..self.card(Opponent::HUMAN, self.setup.key.size)
        };
        cards.insert(1, friend);
        cards
    }

    /// Each on the present board if it plays there, and otherwise on the first that it does.
    fn all(&self, learning: bool) -> impl Iterator<Item = OpponentCard> {
        let group = Opponent::all().filter(move |it| it.learns() == learning && !it.is_human());
        group.filter_map(|opponent| {
            let mut sizes = [self.setup.key.size].into_iter().chain(Size::PRESETS);
            Some(self.card(opponent, sizes.find(|&size| opponent.plays(size))?))
        })
    }

    fn card(&self, opponent: Opponent, size: Size) -> OpponentCard {
        let key = MemoryKey {
            opponent,
            size,
            ..self.setup.key
        };
        let (t, chip) = (self.layout.t, self.chip("", key));
        OpponentCard {
            opponent,
            title: t.name_of(opponent).into(),
            about: t.about(opponent),
            face: Face::new(opponent, Mood::Ready),
            url: chip.url,
            is_chosen: chip.is_chosen,
        }
    }

    fn marks(&self) -> [Chip; 2] {
        [Mark::X, Mark::O].map(|mark| {
            let setup = Setup { mark, ..self.setup };
            self.choice(mark.letter(), setup, mark == self.setup.mark)
        })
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
        if !opponent.learns() && opponent.plays(Size::GOMOKU) && opponent.plays(Size::CLASSIC) {
            opponent
        } else {
            Opponent::PLANNER
        }
    }

    fn has_scores(&self) -> bool {
        self.visitor.profile.tally_on(self.setup.key.size).games() > 0
    }

    fn chip(&self, label: impl ToString, key: MemoryKey) -> Chip {
        self.choice(label, Setup { key, ..self.setup }, key == self.setup.key)
    }

    /// What is chosen already leads back to the game that is under way, and not to an empty board.
    fn choice(&self, label: impl ToString, setup: Setup, is_chosen: bool) -> Chip {
        let url = match is_chosen && self.layout.came_from(setup.key) {
            true => Route::Home.to_url(),
            false => game_url(setup),
        };
        Chip::new(label, url, is_chosen)
    }
}
