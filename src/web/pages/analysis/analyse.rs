//! What each opponent might play in a position, and what each cell is truly worth.

use std::collections::BTreeMap;

use askama::Template;
use engine::game::{Cell, CellSet, Game, Outcome, Verdict};
use engine::lab::Assessment;
use engine::opponent::Opponent;
use engine::opponent::search::Value;
use serde::Serialize;

use super::opinion::{OpinionCard, OpinionData, practice_url};
use crate::model::MemoryKey;
use crate::web::draw::{
    BoardView, Chip, Layout, Marks, ReasonData, StepButton, board_chips, cell_name, on_board,
    position_url,
};
use crate::web::http::{BackTo, Phrase, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "analysis/analyse.html")]
struct AnalysePage<'a> {
    layout: Layout,
    key: MemoryKey,
    machine: Phrase,
    game: &'a Game,
    marks: Marks,
    board: BoardView,
    values: Option<&'a [(Cell, Value)]>,
    assessment: Option<&'a Assessment>,
    cards: Vec<&'a OpinionCard>,
}

#[derive(Serialize)]
struct AnalyseData<'a> {
    moves: &'a [Cell],
    candidates: CellSet,
    reason: Option<ReasonData>,
    values: Option<BTreeMap<u16, Verdict>>,
    distances: Option<BTreeMap<u16, u16>>,
    opponents: Vec<OpinionData>,
    #[serde(skip_serializing_if = "Option::is_none")]
    search: Option<SearchData>,
}

#[derive(Serialize)]
struct SearchData {
    chance: Option<u8>,
    moves: Vec<WeighedMove>,
}

#[derive(Serialize)]
struct WeighedMove {
    cell: Cell,
    visits: u32,
}

/// A free cell's true value, in words.
struct CellValue {
    verdict: &'static str,
    word: Phrase,
    distance: Phrase,
    sentence: Phrase,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, key, marks) = (cx.t, cx.memory_key()?, Marks(cx.mark()?));
    let mut game = cx.game(key.size)?;
    if let Some(cell) = cx.params.get("cell") {
        game.play(key.size.parse_cell(cell)?).on_board(key.size)?;
    }
    // A program that plays asks about one opponent, and should not wait for all the others.
    let asks_everyone = !cx.wants_json || cx.params.get("all").is_some();
    let is_asked = |opponent: &Opponent| {
        (*opponent == key.opponent && cx.wants_json)
            || (asks_everyone && opponent.plays(key.size) && !opponent.is_human())
    };
    let (opponents, position) = (Opponent::all().filter(is_asked).collect(), *game.position());
    let positions = &cx.app().positions;
    let analysis = positions
        .analyse(&cx.visitor, key, opponents, position)
        .await?;
    let assessment = match asks_everyone {
        true => positions.assess(&cx.visitor, key.machine, position).await?,
        false => None,
    };
    let card = |opinion| OpinionCard::new(t, key, &game, marks, opinion);
    let cards: Vec<_> = analysis.opinions.iter().map(card).collect();
    let asked = cards.iter().find(|card| card.opponent == key.opponent);
    let (values, assessment) = (analysis.values.as_deref(), assessment.as_ref());
    let is_worth_showing =
        |card: &&OpinionCard| assessment.is_none_or(|it| card.is_sensible(key.size, it));
    cx.answer(
        || AnalysePage {
            layout: Layout::about(&cx, key),
            key,
            machine: t.machine(key.machine, &cx.visitor),
            game: &game,
            marks,
            board: BoardView {
                fresh: game.moves().last().copied().into_iter().collect(),
                ranked: assessment
                    .iter()
                    .flat_map(|it| &it.moves)
                    .map(|it| it.0)
                    .collect(),
                ..BoardView::new(t, position, marks.0)
            },
            values,
            assessment,
            cards: cards.iter().filter(is_worth_showing).collect(),
        },
        || AnalyseData {
            moves: game.moves(),
            candidates: asked.map_or(CellSet::EMPTY, |card| card.cells),
            reason: asked.map(|card| card.data().reason),
            values: values.map(|values| by_cell(values, |value| value.verdict)),
            distances: values.map(|values| by_cell(values, |value| value.distance)),
            opponents: cards.iter().map(OpinionCard::data).collect(),
            search: assessment.map(|it| SearchData {
                chance: it.chance,
                moves: it
                    .moves
                    .iter()
                    .map(|&(cell, visits)| WeighedMove { cell, visits })
                    .collect(),
            }),
        },
    )
}

impl AnalysePage<'_> {
    fn mover(&self) -> &'static str {
        self.marks.of(self.game.position().to_move()).letter()
    }

    fn headline(&self) -> Phrase {
        let (t, position) = (self.layout.t, self.game.position());
        let best = self
            .values
            .and_then(|values| values.iter().map(|(_, it)| it.verdict).max());
        let proved = self.assessment.and_then(Assessment::winner);
        let best = best.or(proved.map(|winner| Outcome::Win(winner).for_side(position.to_move())));
        let (key, side) = match (position.outcome(), best) {
            (Some(Outcome::Win(winner)), _) => ("analyse-won", winner),
            (Some(Outcome::Draw), _) => ("analyse-drawn", position.to_move()),
            (None, Some(Verdict::Win)) => ("analyse-can-win", position.to_move()),
            (None, Some(Verdict::Draw)) => ("analyse-can-draw", position.to_move()),
            (None, Some(Verdict::Loss)) => ("analyse-must-lose", position.to_move()),
            (None, None) => ("analyse-to-move", position.to_move()),
        };
        t.say(key).with("mark", self.marks.of(side).letter())
    }

    /// One for each cell of a solved board, with `None` for those that are taken.
    fn cell_values(&self) -> Vec<Option<CellValue>> {
        let (t, size) = (self.layout.t, self.game.size());
        let cell_value = |cell| {
            let &(_, value) = self.values?.iter().find(|&&(free, _)| free == cell)?;
            let (word, sentence) = match value.verdict {
                Verdict::Win => ("analyse-win", "analyse-cell-wins"),
                Verdict::Draw => ("analyse-draw", "analyse-cell-draws"),
                Verdict::Loss => ("analyse-loss", "analyse-cell-loses"),
            };
            let sentence = t.say(sentence).with("cell", cell_name(size, cell));
            Some(CellValue {
                verdict: value.verdict.name(),
                word: t.say(word),
                distance: t.say("analyse-distance").with("moves", value.distance),
                sentence: sentence.with("moves", value.distance),
            })
        };
        size.cells().iter().map(cell_value).collect()
    }

    fn weighed(&self) -> &[(Cell, u32)] {
        self.assessment.map_or(&[], |it| &it.moves)
    }

    fn most_visits(&self) -> u32 {
        self.weighed().iter().map(|it| it.1).fold(1, u32::max)
    }

    /// Unless the result is proved, or the coach has no opinions on this board.
    fn opinion(&self) -> Option<Phrase> {
        let assessment = self.assessment.filter(|it| it.winner().is_none())?;
        let chance = assessment.chance_of(self.game.position().to_move())?;
        Some(
            self.layout
                .t
                .say("analyse-chance")
                .with("mark", self.mover())
                .with("chance", chance),
        )
    }

    fn step_buttons(&self) -> [StepButton; 2] {
        let before = self.game.moves().len().checked_sub(1);
        let url = |moves| {
            position_url(
                Route::Analyse,
                self.key,
                self.marks,
                &self.game.up_to(moves),
            )
        };
        [
            StepButton {
                id: "take-back",
                label: "analyse-take-back",
                url: before.map(url),
            },
            StepButton {
                id: "start-again",
                label: "analyse-start-again",
                url: before.map(|_| url(0)),
            },
        ]
    }

    fn boards(&self) -> Vec<Chip> {
        let key = self.key;
        let url = |size| {
            position_url(
                Route::Analyse,
                on_board(key, size),
                self.marks,
                &Game::new(size),
            )
        };
        board_chips(self.layout.t, key.size, url)
    }

    /// A practice game in which the visitor makes the next move.
    fn play_on(&self) -> Option<Url> {
        let (key, position) = (self.key, self.game.position());
        (!position.is_over() && !key.opponent.is_human())
            .then(|| practice_url(key, self.game, self.marks, position.to_move()))
    }
}

fn by_cell<T>(values: &[(Cell, Value)], part: fn(Value) -> T) -> BTreeMap<u16, T> {
    let entry = |&(cell, value): &(Cell, Value)| (cell.number(), part(value));
    values.iter().map(entry).collect()
}
