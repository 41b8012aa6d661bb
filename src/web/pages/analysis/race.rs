//! The race page: which way of learning is best? It opens at the start, and is watched lap by lap.

use askama::Template;
use engine::game::Size;
use engine::lab::{Checkpoint, RaceLane, Sparring};
use engine::opponent::Opponent;
use serde::Serialize;

use crate::app::analysis::Race;
use crate::web::draw::{Chip, Layout, RaceTrack, board_chips};
use crate::web::http::{Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

const USUAL_GAMES: u32 = 200;
/// Without the script the page reloads only once a second, so each reload advances several laps.
const LAPS_A_RELOAD: usize = 4;

#[derive(Template)]
#[template(path = "analysis/race.html")]
struct RacePage<'a> {
    layout: Layout,
    race: Race,
    track: RaceTrack,
    lanes: &'a [RaceLane],
    standings: &'a [RaceResult],
    played: u32,
}

#[derive(Serialize)]
struct RaceData<'a> {
    board: Size,
    sparring: Sparring,
    games: u32,
    seed: u64,
    ranking: &'a [RaceResult],
    lanes: &'a [RaceLane],
}

/// How one learner finished.
#[derive(Serialize)]
struct RaceResult {
    /// Those who lost equally many games share a place.
    place: usize,
    opponent: Opponent,
    losses: u64,
    #[serde(skip)]
    end: Checkpoint,
    /// The games after which it was proved unbeatable.
    unbeatable_by: Option<u32>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (size, params) = (cx.size()?, &cx.params);
    let race = Race {
        size,
        sparring: cx.sparring(Sparring::usual(size))?,
        games: params
            .number("games", 1..=Race::MOST_GAMES)?
            .unwrap_or(USUAL_GAMES),
        seed: params.seed()?,
    };
    cx.machine()?;
    let lap = params
        .number("lap", 0..=usize::from(u16::MAX))?
        .unwrap_or(0);
    let lanes = cx.app().contests.race_for(&cx.visitor, race).await?;
    let standings = standings(&lanes);
    let played = standings.first().map_or(0, |best| best.end.games);
    cx.answer(
        || RacePage {
            layout: Layout::new(&cx),
            track: RaceTrack::new(cx.t, lanes.to_vec(), lap),
            race,
            lanes: &lanes,
            standings: &standings,
            played,
        },
        || RaceData {
            board: size,
            sparring: race.sparring,
            games: played,
            seed: race.seed,
            ranking: &standings,
            lanes: &lanes,
        },
    )
}

/// Fewest defeats first.
fn standings(lanes: &[RaceLane]) -> Vec<RaceResult> {
    let ends = || {
        lanes
            .iter()
            .filter_map(|lane| Some((lane, *lane.checkpoints.last()?)))
    };
    let standing = |(lane, end): (&RaceLane, Checkpoint)| RaceResult {
        place: 1 + ends()
            .filter(|(_, other)| other.tally.losses < end.tally.losses)
            .count(),
        opponent: lane.opponent,
        losses: end.tally.losses,
        end,
        unbeatable_by: lane.unbeatable_from().map(|point| point.games),
    };
    let mut standings: Vec<_> = ends().map(standing).collect();
    standings.sort_by_key(|standing| standing.place);
    standings
}

impl RacePage<'_> {
    fn verdict(&self) -> Phrase {
        let (t, Some(best)) = (self.layout.t, self.standings.first()) else {
            return "".into();
        };
        let winners = self.standings.iter().filter(|standing| standing.place == 1);
        let names: Vec<_> = winners.map(|winner| t.name_of(winner.opponent)).collect();
        let key = match names.len() {
            1 => "race-winner",
            _ => "race-tie",
        };
        t.say(key)
            .with("names", names.join(", "))
            .with("losses", best.losses)
            .with("games", self.played)
            .with("partner", t.partner(&self.race.sparring).to_string())
    }

    fn url_at(&self, lap: usize) -> Url {
        let Race {
            size,
            sparring,
            games,
            seed,
        } = self.race;
        let lap = lap.min(self.track.last_lap);
        let race = Route::Race.with("board", size).with("sparring", sparring);
        race.with("games", games)
            .with("seed", seed)
            .with("lap", lap)
    }

    fn is_running(&self) -> bool {
        self.track.lap > 0 && !self.track.is_over()
    }

    fn next_reload(&self) -> Url {
        self.url_at(self.track.lap + LAPS_A_RELOAD)
    }

    /// For each checkpoint: the games so far, and each lane's defeats.
    fn rows(&self) -> impl Iterator<Item = (u32, Vec<u64>)> {
        let checkpoints = self.lanes.iter().take(1).flat_map(|lane| &lane.checkpoints);
        checkpoints.enumerate().map(|(row, point)| {
            let losses = |lane: &RaceLane| Some(lane.checkpoints.get(row)?.tally.losses);
            (point.games, self.lanes.iter().filter_map(losses).collect())
        })
    }

    fn boards(&self) -> Vec<Chip> {
        let url = |size| Route::Race.with("board", size);
        board_chips(self.layout.t, self.race.size, url)
    }

    fn partners(&self) -> impl Iterator<Item = Sparring> {
        Race::partners(self.race.size)
    }

    fn next_seed(&self) -> u64 {
        (self.race.seed + 1) % u64::from(u32::MAX)
    }
}
