//! The way back to the game. Every link and form away from it carries the game's own query in the
//! parameter `back`, so a visit to another page forgets neither the game nor what was chosen for it.

use std::iter;

use engine::game::{Mark, Side, Size};
use engine::opponent::Opponent;

use super::parameters::Params;
use crate::model::{MachineId, MemoryKey, PlayerId, Visitor};

/// A longer game is left behind: nginx allows a redirect 4 KB.
const LONGEST_GAME: usize = 3_400;
#[rustfmt::skip]
const PARTS_OF_A_GAME: [&str; 15] = [
    "opponent", "cards", "board", "first", "mark", "moves", "machine", "game", "player", "clears", "ways", "why", "end",
    "sig", "guide",
];

/// It holds only what differs from the defaults, and so is usually empty.
#[derive(Clone, Default)]
pub struct Trail {
    opponent: Option<Opponent>,
    size: Option<Size>,
    machine: Option<MachineId>,
    /// The machine is the player's own, whoever the player may be by then.
    is_own: bool,
    machine_begins: bool,
    plays_o: bool,
    /// The query of a game that has begun.
    game: Option<String>,
}

impl Trail {
    /// That of a request: its `back`, or else what the page itself is about.
    pub fn of(path: &str, params: &Params, player: PlayerId) -> Self {
        let is_a_game = path == "/play" || path == "/replay" && params.get("sig").is_some();
        // The replay of a lesson's game is nobody's, and is a page like any other.
        let is_the_way_back = ["/", "/play"].contains(&path) || params.get("player").is_some();
        match params.get("back").filter(|_| !is_the_way_back) {
            Some(back) => Self::read(&Params::from_query(back), true, player),
            None => Self::read(params, is_a_game, player),
        }
    }

    /// Only what a request was handed, for when its own parameters may be at fault.
    pub fn handed_on(params: &Params, player: PlayerId) -> Self {
        let back = params.get("back").map(Params::from_query);
        back.map_or_else(Self::default, |back| Self::read(&back, true, player))
    }

    /// Whatever cannot be read is left out, so that the way back never leads to an error.
    fn read(params: &Params, may_be_a_game: bool, player: PlayerId) -> Self {
        let size = params
            .size()
            .ok()
            .flatten()
            .filter(|&it| it != Size::CLASSIC);
        let opponent = params.opponent().ok().flatten();
        let machine = match params.get("machine") {
            Some("mine") => Some(MachineId::Own(player)),
            other => other.and_then(|id| id.parse().ok()),
        };
        let has_begun = params.get("game").or(params.get("moves")).is_some();
        let game = || {
            let mut game = String::with_capacity(256);
            for name in PARTS_OF_A_GAME {
                let Some(value) = params.get(name) else {
                    continue;
                };
                let is_plain =
                    |it: &char| it.is_ascii_alphanumeric() || matches!(it, ',' | '.' | '_' | '-');
                game.extend([if game.is_empty() { "" } else { "&" }, name, "="]);
                game.extend(value.chars().filter(is_plain));
            }
            game
        };
        Self {
            opponent: opponent.filter(|it| it.plays(size.unwrap_or_default())),
            size,
            machine: machine.filter(|&it| it != MachineId::Shared),
            is_own: machine == Some(MachineId::Own(player)),
            machine_begins: params.seat().is_ok_and(|seat| seat == Some(Side::Second)),
            plays_o: params
                .get("mark")
                .is_some_and(|it| it.eq_ignore_ascii_case("o")),
            game: (may_be_a_game && has_begun)
                .then(game)
                .filter(|it| it.len() <= LONGEST_GAME),
        }
    }

    /// A pupil's teacher chooses all but the mark, and may choose anew at any moment.
    #[must_use]
    pub fn for_visitor(self, visitor: &Visitor) -> Self {
        if visitor.class.is_none() {
            return self;
        }
        let is_the_classes = self
            .machine
            .is_none_or(|it| it == visitor.defaults().machine);
        Self {
            plays_o: self.plays_o,
            game: self.game.filter(|_| is_the_classes),
            ..Self::default()
        }
    }

    #[must_use]
    pub fn without_game(self) -> Self {
        Self { game: None, ..self }
    }

    pub fn key(&self, defaults: MemoryKey) -> MemoryKey {
        MemoryKey {
            machine: self.machine.unwrap_or(defaults.machine),
            opponent: self.opponent.unwrap_or(defaults.opponent),
            size: self.size.unwrap_or(defaults.size),
        }
    }

    pub fn has_game(&self) -> bool {
        self.game.is_some()
    }

    pub fn mark(&self) -> Mark {
        if self.plays_o { Mark::O } else { Mark::X }
    }

    /// The game, or else an empty board with the same choices.
    pub fn url(&self) -> String {
        match &self.game {
            Some(game) => ["/play?", game].concat(),
            None => match self.query() {
                query if query.is_empty() => "/".to_owned(),
                query => format!("/?{query}"),
            },
        }
    }

    /// The value of `back`, or nothing.
    pub fn query(&self) -> String {
        let choices = || {
            let machine = self.machine.map(|id| {
                if self.is_own {
                    "mine".to_owned()
                } else {
                    id.to_string()
                }
            });
            let pairs = [
                self.opponent.map(|it| it.query().to_string()),
                self.size.map(|it| format!("board={it}")),
                machine.map(|it| format!("machine={it}")),
                self.machine_begins.then(|| "first=machine".to_owned()),
                self.plays_o.then(|| "mark=o".to_owned()),
            ];
            Vec::from_iter(pairs.into_iter().flatten()).join("&")
        };
        self.game.clone().unwrap_or_else(choices)
    }

    /// The parameter `back`, or nothing.
    pub(super) fn parameter(&self) -> String {
        let query = self.query();
        let mut parameter = String::with_capacity(query.len() + 64);
        for (pair, joint) in query
            .split_terminator('&')
            .zip(iter::once("back=").chain(iter::repeat("%26")))
        {
            let (name, value) = pair.split_once('=').unwrap_or((pair, ""));
            parameter.extend([joint, name, "%3D", value]);
        }
        parameter
    }

    /// One of our own addresses, made to keep this trail. A bare `/` becomes the way back itself.
    pub fn carried_by(&self, url: &str) -> String {
        self.added_to(url, &self.parameter())
            .unwrap_or_else(|| url.to_owned())
    }

    /// The same for many addresses, given its [parameter](Self::parameter). `None` if nothing changes.
    pub(super) fn added_to(&self, url: &str, parameter: &str) -> Option<String> {
        let (address, anchor) = url.split_at(url.find('#').unwrap_or(url.len()));
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let has = |name: &str| {
            let mut rests = query.split('&').filter_map(|pair| pair.strip_prefix(name));
            rests.any(|rest| rest.is_empty() || rest.starts_with('='))
        };
        let addition = match path {
            "/" if query.is_empty() => return Some(self.url()),
            "/" if self.plays_o && !has("mark") => "mark=o",
            "/" | "/play" => return None,
            // A file, or a page that has the whole game already.
            _ if parameter.is_empty() || path.contains('.') || has("back") || has("player") => {
                return None;
            }
            _ => parameter,
        };
        let joint = if query.is_empty() { "?" } else { "&" };
        Some([address, joint, addition, anchor].concat())
    }
}
