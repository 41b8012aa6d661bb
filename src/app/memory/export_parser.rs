//! Parsing an export of any length into memories, whose lessons are still to be verified.

use std::collections::HashSet;
use std::fmt;
use std::io::{self, BufReader, Read};
use std::mem::take;

use engine::lab::{Curve, LenientInt, Point};
use engine::opponent::{Flaw, Item, Matchbox};
use serde::de::{self, DeserializeSeed, IgnoredAny, MapAccess, Visitor};
use serde::{Deserialize, Deserializer as _};
use serde_json::Deserializer;
use serde_with::serde_as;

use super::MemoryReport;
use super::exports::{FORMAT, VERSION};
use super::report::ParsedMemory;
use super::spool::{ForEach, Spool, SpoolReader};
use crate::app::{Error, Result, Unreadable};
use crate::model::Document;

/// No real count of games or beads is this large, and no sum of such counts overflows.
const LARGEST_COUNT: u32 = 100_000_000;

/// The fields that every version of the format has.
#[serde_as]
#[derive(Deserialize)]
struct Heading {
    format: Option<String>,
    #[serde(default)]
    #[serde_as(deserialize_as = "Option<LenientInt>")]
    version: Option<u64>,
}

/// Passes an export's field `memories` to the given `DeserializeSeed`, and ignores the others.
struct MemoriesOf<Seed>(Seed);

pub fn check_heading(json: impl Read) -> Result<(), Unreadable> {
    let heading: Heading =
        serde_json::from_reader(BufReader::new(json)).map_err(Unreadable::damaged)?;
    match (heading.format.as_deref(), heading.version) {
        (Some(FORMAT), Some(1..=VERSION)) => Ok(()),
        (Some(FORMAT), Some(version)) if version > VERSION => Err(Unreadable::Newer {
            version,
            known: VERSION,
        }),
        (Some(FORMAT), _) => Err(Unreadable::damaged("it names no version")),
        _ => Err(Unreadable::UnknownFormat),
    }
}

/// Reads the whole export, so that damage near its end is found before any work is done.
pub fn read_into_spool(json: impl Read) -> Result<SpoolReader> {
    let (mut spool, mut seen, mut refusal) = (Spool::new(), HashSet::new(), None);
    let mut put = |document: Document| -> Result<()> {
        let (opponent, size) = document.subject().map_err(Unreadable::damaged)?;
        if !opponent.learns() || !opponent.plays(size) {
            return Err(Unreadable::damaged(format!("{opponent} has no memory on {size}")).into());
        }
        if !seen.insert((opponent, size)) {
            return Err(Unreadable::damaged(format!("{opponent} on {size} is in it twice")).into());
        }
        Ok(spool.put(&document)?)
    };
    let each = ForEach::new(|document| put(document).map_err(|error| refusal = Some(error)));
    let outcome = Deserializer::from_reader(BufReader::new(json)).deserialize_map(MemoriesOf(each));
    outcome.map_err(|error| match refusal {
        Some(refusal) => refusal,
        None if error.is_io() => io::Error::from(error).into(),
        None => Error::from(Unreadable::damaged(error)),
    })?;
    Ok(spool.into_reader()?)
}

impl<'de, Seed: DeserializeSeed<'de>> Visitor<'de> for MemoriesOf<Seed> {
    type Value = Seed::Value;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an export")
    }

    fn visit_map<Map: MapAccess<'de>>(self, mut map: Map) -> Result<Seed::Value, Map::Error> {
        let (mut seed, mut memories) = (Some(self.0), None);
        while let Some(name) = map.next_key::<String>()? {
            if name == "memories" {
                let seed = seed.take().ok_or(de::Error::duplicate_field("memories"))?;
                memories = Some(map.next_value_seed(seed)?);
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        memories.ok_or(de::Error::missing_field("memories"))
    }
}

pub fn read_memory(document: Document) -> Result<ParsedMemory, Unreadable> {
    let (opponent, size) = document.subject().map_err(Unreadable::damaged)?;
    let (mut report, mut unread_places) = (MemoryReport::new(opponent, size), HashSet::new());
    let mut skip = |item, number| report.skip(item, number, Flaw::Malformed);
    let contents = document.contents(size, |item, number| {
        unread_places.extend((item == Item::Matchbox).then_some(number));
        skip(item, Some(number));
    });
    let mut contents = contents.map_err(Unreadable::damaged)?;
    // An editor may have reordered the lists, so their order is restored from the ids.
    contents.defeats.sort_by_key(|defeat| defeat.id);
    contents.lessons.sort_by_key(|lesson| lesson.id);
    contents.boards.sort_by_key(|board| board.id);

    let mut places = Vec::new();
    let is_modest = |it: &Matchbox| it.beads.iter().all(|&(_, count)| count <= LARGEST_COUNT);
    let read_places = (1..).filter(|place| !unread_places.contains(place));
    for (matchbox, place) in take(&mut contents.boxes).into_iter().zip(read_places) {
        if is_modest(&matchbox) {
            contents.boxes.push(matchbox);
            places.push(place);
        } else {
            skip(Item::Matchbox, Some(place));
        }
    }
    let curve = read_curve(document.curve, document.totals).unwrap_or_else(|| {
        skip(Item::Curve, None);
        Curve::default()
    });
    Ok(ParsedMemory {
        contents,
        curve,
        places,
        boards_are: Item::FinalBoard,
        report,
    })
}

/// `None` unless these are running totals that games could have led to.
fn read_curve(samples: Vec<Point>, totals: Point) -> Option<Curve> {
    let counts =
        |point: &Point| [point.people, point.training].map(|it| [it.wins, it.draws, it.losses]);
    let rises = |earlier: &&Point, later: &&Point| {
        let [earlier, later] = [earlier, later].map(|point| counts(point).into_iter().flatten());
        earlier.zip(later).all(|(before, after)| before <= after)
    };
    let points = || samples.iter().chain([&totals]);
    let never_falls = points().is_sorted_by(rises);
    let is_modest = totals.games() <= LARGEST_COUNT.into()
        && points().all(|point| point.lessons <= LARGEST_COUNT as usize);
    // Appending to an empty curve resamples it, so a file cannot make a curve longer than usual.
    (never_falls && is_modest)
        .then(|| Curve::default().followed_by(&Curve::restore(samples, totals)))
}
