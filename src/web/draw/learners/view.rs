//! What a learner's view provides. An *item* is a lesson, a matchbox or whatever else the learner stores.

use std::ops::Range;

use engine::game::{Cell, CellSet, Game, Mark, Position, Side};
use engine::opponent::{Defeat, Evidence, GameOrigin, Reason};
use serde::Serialize;

use crate::web::draw::cells::cell_names;
use crate::web::draw::lesson::{LessonCard, LessonData};
use crate::web::draw::sketch::Sketch;
use crate::web::http::{Locale, Phrase};

/// The defaults show nothing but a search's outlook, which needs no memory.
pub trait View {
    fn wording() -> Wording
    where
        Self: Sized,
    {
        Wording::LESSONS
    }

    /// The item at this index, with the game that taught it. The winner is drawn as `mark`.
    fn card(
        &self,
        _t: Locale,
        _index: usize,
        _mark: Mark,
    ) -> Option<(LessonCard, Option<&Defeat>)> {
        None
    }

    /// HTML for the memory page, in place of the cards.
    fn picture(&self, _t: Locale, _indices: Range<usize>) -> Option<String> {
        None
    }

    /// Whether its items can be listed a page at a time.
    fn is_a_list(&self) -> bool {
        true
    }

    /// The items at these indices, as JSON.
    fn data(&self, _indices: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        Box::new([(); 0])
    }

    /// The indices of the items with these ids.
    fn indices_of(&self, _ids: &Range<u32>) -> Range<usize> {
        0..0
    }

    /// Those of the items that are lessons, as JSON.
    fn lessons(&self, _indices: Range<usize>) -> Vec<LessonData> {
        Vec::new()
    }

    /// Fills in any figures that the sentence for a move quotes.
    fn figures(&self, made: &MoveMade, text: Phrase) -> Phrase {
        match made.reason.evidence {
            Evidence::Outlook { chance, .. } => text.with("chance", chance),
            _ => text,
        }
    }

    /// What a move rested on, unless that has been cleared since.
    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let Evidence::Outlook { rivals, .. } = made.reason.evidence else {
            return None;
        };
        let rivals: CellSet = rivals.into_iter().flatten().collect();
        let card = LessonCard {
            sketch: made
                .sketch()
                .shaded(rivals)
                .starred(made.cell.into())
                .cropped(),
            title: t.say("network-looked"),
            sentence: (t.say("network-looked-about"))
                .with("cells", cell_names(made.before.size(), rivals)),
        };
        (!rivals.is_empty()).then_some((CellSet::EMPTY, card))
    }

    /// For a learner that rewards its moves: what this game did to each of them.
    fn rewards(&self, _t: Locale, _game: &Game, _made: &[MoveMade]) -> Vec<LessonCard> {
        Vec::new()
    }
}

/// An opponent that does not learn.
impl View for () {}

/// One of the machine's moves.
#[derive(derive_new::new)]
pub struct MoveMade {
    pub before: Position,
    pub cell: Cell,
    pub mark: Mark,
    pub reason: Reason,
}

impl MoveMade {
    /// The position that it was made in.
    pub(super) fn sketch(&self) -> Sketch {
        Sketch::of(&self.before, self.first_mark())
    }

    /// The mark of the side that began.
    pub(super) fn first_mark(&self) -> Mark {
        match self.before.to_move() {
            Side::First => self.mark,
            Side::Second => self.mark.other(),
        }
    }
}

/// The keys of the sentences about what a learner keeps.
pub struct Wording {
    /// What the items are called.
    pub items: &'static str,
    /// How many there are, and how many training has added.
    pub count: &'static str,
    pub gained: &'static str,
    /// What an import has added.
    pub imported: &'static str,
    /// After a defeat that left it no new card to show.
    pub defeat: &'static str,
    /// What was built into it that the other learners lack.
    pub head_start: Option<&'static str>,
    /// Its way of learning, in the textbooks' terms.
    pub method: Option<&'static str>,
}

impl Wording {
    pub const LESSONS: Self = Self {
        items: "projector-lessons",
        count: "panel-lessons",
        gained: "run-lessons",
        imported: "added-lessons",
        defeat: "ending-remembered",
        head_start: None,
        method: None,
    };
}

/// Something that was learned from a defeat, with that defeat.
#[derive(Serialize)]
pub struct TaughtData<'a, Item> {
    #[serde(flatten)]
    item: Item,
    game: Option<&'a [Cell]>,
    taught_by: &'static str,
}

impl<'a, Item> TaughtData<'a, Item> {
    pub fn new(item: Item, defeat: Option<&'a Defeat>) -> Self {
        Self {
            item,
            game: defeat.map(|defeat| defeat.game.moves()),
            taught_by: match defeat.map(|defeat| defeat.origin) {
                Some(GameOrigin::Person(_)) => "person",
                Some(GameOrigin::Training) => "training",
                Some(GameOrigin::Import) | None => "import",
            },
        }
    }
}

/// [`View::indices_of`], for items that are sorted by id.
pub fn indices_of<T>(items: &[T], id: impl Fn(&T) -> u32, ids: &Range<u32>) -> Range<usize> {
    let index = |bound| items.partition_point(|item| id(item) < bound);
    index(ids.start)..index(ids.end)
}
