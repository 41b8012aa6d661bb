//! A memory as JSON. The database, a stored clear and an export all use this one form, so a field
//! here is never renamed or removed, and a new one needs a default.

use std::mem::take;

use engine::game::{Cell, CellSet, Game, Position, Size};
use engine::lab::{LenientInt, Point};
use engine::opponent::{
    Contents, Data, Defeat, DefeatId, FinalBoard, GameOrigin, Item, Lesson, LessonId, Matchbox,
    Opponent, Rewards,
};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use serde_with::{DefaultOnError, serde_as};

use super::PlayerId;

/// Import has no use for `next_id`, `origin` and `player`, so in a file they may hold anything.
#[serde_as]
#[derive(Default, Serialize, Deserialize)]
pub struct Document {
    pub opponent: String,
    pub board: String,
    /// The seed is a string, because many programs would round a number of this size.
    pub seed: String,
    #[serde(default)]
    #[serde_as(deserialize_as = "DefaultOnError")]
    pub next_id: u32,
    #[serde(default)]
    pub totals: Point,
    #[serde(default)]
    pub lost_games: Vec<LostGameRow>,
    #[serde(default)]
    pub lessons: Vec<LessonRow>,
    #[serde(default)]
    pub final_boards: Vec<FinalBoardRow>,
    #[serde(default)]
    pub matchboxes: Vec<MatchboxRow>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub data: Option<Data>,
    /// Absent for the usual rewards. Any JSON is accepted, so that a bad value skips only this field.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rewards: Option<Value>,
    #[serde(default)]
    pub curve: Vec<Point>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct LostGameRow {
    #[serde_as(deserialize_as = "LenientInt")]
    id: u32,
    #[serde_as(deserialize_as = "Vec<LenientInt>")]
    moves: Vec<u16>,
    #[serde(default)]
    #[serde_as(deserialize_as = "DefaultOnError")]
    origin: OriginName,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[serde_as(deserialize_as = "DefaultOnError")]
    pub player: Option<PlayerId>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum OriginName {
    Person,
    Training,
    #[default]
    Import,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct LessonRow {
    #[serde_as(deserialize_as = "LenientInt")]
    id: u32,
    #[serde_as(deserialize_as = "LenientInt")]
    lost_game: u32,
    position: String,
    #[serde_as(deserialize_as = "LenientInt")]
    winning_move: u16,
    #[serde_as(deserialize_as = "Vec<LenientInt>")]
    held: Vec<u16>,
    #[serde_as(deserialize_as = "Vec<LenientInt>")]
    open: Vec<u16>,
    #[serde_as(deserialize_as = "LenientInt")]
    moves_to_win: u16,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct FinalBoardRow {
    #[serde_as(deserialize_as = "LenientInt")]
    id: u32,
    #[serde(default)]
    #[serde_as(deserialize_as = "Option<LenientInt>")]
    lost_game: Option<u32>,
    #[serde_as(deserialize_as = "Vec<LenientInt>")]
    winner: Vec<u16>,
    #[serde_as(deserialize_as = "Vec<LenientInt>")]
    loser: Vec<u16>,
}

#[serde_as]
#[derive(Serialize, Deserialize)]
pub struct MatchboxRow {
    position: String,
    #[serde_as(deserialize_as = "Vec<(LenientInt, LenientInt)>")]
    beads: Vec<(u16, u32)>,
}

/// An invalid value in a document.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{0}")]
pub struct Corruption(pub String);

impl Document {
    /// Builds a document with everything but the learning curve.
    pub fn new(opponent: Opponent, size: Size, contents: Contents) -> Self {
        Self {
            opponent: opponent.to_string(),
            board: size.to_string(),
            seed: contents.seed.to_string(),
            next_id: contents.next_id,
            lost_games: contents.defeats.iter().map(LostGameRow::new).collect(),
            lessons: contents.lessons.iter().map(LessonRow::new).collect(),
            final_boards: contents.boards.iter().map(FinalBoardRow::new).collect(),
            matchboxes: contents.boxes.iter().map(MatchboxRow::new).collect(),
            data: contents.data,
            rewards: contents.rewards.map(|rewards| json!(rewards)),
            ..Self::default()
        }
    }

    /// Whose memory it is, and for which board.
    pub fn subject(&self) -> Result<(Opponent, Size), Corruption> {
        let opponent = self.opponent.trim().to_lowercase().parse();
        Ok((
            opponent.map_err(Corruption::of)?,
            self.board.parse().map_err(Corruption::of)?,
        ))
    }

    /// Converts the legal rows, and reports each illegal one to `skip` by its id or position.
    pub fn contents(
        &self,
        size: Size,
        mut skip: impl FnMut(Item, u32),
    ) -> Result<Contents, Corruption> {
        let seed = self.seed.trim().parse();
        let mut contents = Contents::empty(
            seed.map_err(|_| Corruption::of("a seed is not a whole number"))?,
            self.next_id,
        );
        for row in &self.lost_games {
            keep(&mut contents.defeats, row.read(size), || {
                skip(Item::LostGame, row.id)
            });
        }
        for row in &self.lessons {
            keep(&mut contents.lessons, row.read(size), || {
                skip(Item::Lesson, row.id)
            });
        }
        for row in &self.final_boards {
            keep(&mut contents.boards, row.read(size), || {
                skip(Item::FinalBoard, row.id)
            });
        }
        for (place, row) in (1..).zip(&self.matchboxes) {
            keep(&mut contents.boxes, row.read(size), || {
                skip(Item::Matchbox, place)
            });
        }
        contents.data.clone_from(&self.data);
        contents.rewards = self.rewards.as_ref().and_then(read_rewards);
        if self.rewards.is_some() && contents.rewards.is_none() {
            skip(Item::Rewards, 1);
        }
        Ok(contents)
    }

    pub fn lesson_count(&self) -> usize {
        let in_data = self.data.as_ref().map_or(0, |data| data.count);
        self.lessons.len() + self.final_boards.len() + self.matchboxes.len() + in_data
    }

    /// Roughly how much of the database its lists take. Beads are left out: they replace what
    /// was there.
    pub fn stored_bytes(&self) -> u64 {
        let games = self.lost_games.iter().map(|row| 20 + 3 * row.moves.len());
        let lessons = (self.lessons.iter())
            .map(|row| 25 + row.position.len() + 3 * (row.held.len() + row.open.len()));
        let rest = 35 * self.final_boards.len() + 115 * self.curve.len();
        let data = self.data.as_ref().map_or(0, |data| data.bytes.len());
        (games.chain(lessons).sum::<usize>() + rest + data) as u64
    }

    /// Takes out the two lists that have no bound, as documents of at most this many rows each.
    pub fn take_slices(&mut self, rows: usize) -> impl Iterator<Item = Self> + use<> {
        let mut games = take(&mut self.lost_games).into_iter();
        let mut lessons = take(&mut self.lessons).into_iter();
        std::iter::from_fn(move || {
            let lost_games: Vec<_> = games.by_ref().take(rows).collect();
            let slice = Self {
                lessons: lessons.by_ref().take(rows - lost_games.len()).collect(),
                lost_games,
                ..Self::default()
            };
            (!slice.is_empty()).then_some(slice)
        })
    }

    pub fn is_empty(&self) -> bool {
        self.lesson_count() == 0
            && self.lost_games.is_empty()
            && self.totals.games() == 0
            && self.rewards.is_none()
    }
}

impl Corruption {
    pub fn of(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }
}

impl LostGameRow {
    fn new(defeat: &Defeat) -> Self {
        let (origin, player) = match defeat.origin {
            GameOrigin::Person(player) => (OriginName::Person, Some(player.into())),
            GameOrigin::Training => (OriginName::Training, None),
            GameOrigin::Import => (OriginName::Import, None),
        };
        let moves = defeat.game.moves().iter().map(|cell| cell.number());
        Self {
            id: defeat.id.0,
            moves: moves.collect(),
            origin,
            player,
        }
    }

    fn read(&self, size: Size) -> Option<Defeat> {
        Some(Defeat {
            id: DefeatId(self.id),
            game: (&Game::from_moves(size, cells::<Vec<_>>(size, &self.moves)?).ok()?).into(),
            origin: match self.origin {
                OriginName::Person => GameOrigin::Person(self.player.unwrap_or_default().into()),
                OriginName::Training => GameOrigin::Training,
                OriginName::Import => GameOrigin::Import,
            },
        })
    }
}

impl LessonRow {
    fn new(lesson: &Lesson) -> Self {
        Self {
            id: lesson.id.0,
            lost_game: lesson.defeat.0,
            position: lesson.position.diagram(),
            winning_move: lesson.winning_move.number(),
            held: numbers(lesson.held),
            open: numbers(lesson.open),
            moves_to_win: lesson.moves_to_win,
        }
    }

    fn read(&self, size: Size) -> Option<Lesson> {
        Some(Lesson {
            id: LessonId(self.id),
            defeat: DefeatId(self.lost_game),
            position: Position::from_diagram(size, &self.position)?,
            winning_move: size.cell(self.winning_move)?,
            held: cells(size, &self.held)?,
            open: cells(size, &self.open)?,
            moves_to_win: self.moves_to_win,
        })
    }
}

impl FinalBoardRow {
    fn new(board: &FinalBoard) -> Self {
        Self {
            id: board.id.0,
            lost_game: board.defeat.map(|defeat| defeat.0),
            winner: numbers(board.winner),
            loser: numbers(board.loser),
        }
    }

    fn read(&self, size: Size) -> Option<FinalBoard> {
        Some(FinalBoard {
            id: LessonId(self.id),
            defeat: self.lost_game.map(DefeatId),
            winner: cells(size, &self.winner)?,
            loser: cells(size, &self.loser)?,
        })
    }
}

impl MatchboxRow {
    fn new(matchbox: &Matchbox) -> Self {
        let beads = matchbox.beads.iter();
        Self {
            position: matchbox.position.diagram(),
            beads: beads.map(|&(cell, count)| (cell.number(), count)).collect(),
        }
    }

    fn read(&self, size: Size) -> Option<Matchbox> {
        let on_board = |&(number, count)| Some((size.cell(number)?, count));
        Some(Matchbox {
            position: Position::from_diagram(size, &self.position)?,
            beads: self.beads.iter().map(on_board).collect::<Option<_>>()?,
        })
    }
}

/// Like any count in a file, each may be written `3`, `3.0` or `"3"`.
fn read_rewards(rewards: &Value) -> Option<Rewards> {
    let number = |name| match &rewards[name] {
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_f64()?.to_string().parse().ok(),
    };
    Rewards::new([number("win")?, number("draw")?, number("defeat")?])
}

fn keep<T>(list: &mut Vec<T>, row: Option<T>, otherwise: impl FnOnce()) {
    row.map_or_else(otherwise, |row| list.push(row));
}

pub(super) fn numbers(cells: CellSet) -> Vec<u16> {
    cells.into_iter().map(Cell::number).collect()
}

pub(super) fn cells<C: FromIterator<Cell>>(size: Size, numbers: &[u16]) -> Option<C> {
    numbers.iter().map(|&number| size.cell(number)).collect()
}
