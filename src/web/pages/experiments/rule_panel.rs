//! The panel for rules: cards to put in order, and what the proof makes of them.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{Game, Mark, Side, Size};
use engine::lab::experiments::{CardGoal, CardMarks};
use engine::opponent::{Card, Cards, Opponent};

use super::panel::{Attempt, PanelLocation};
use crate::model::{MachineId, MemoryKey, Setup};
use crate::web::draw::{Face, Filmstrip, Mood, Sketch, game_url};
use crate::web::http::{Locale, Phrase, RequestContext};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "experiments/rule_panel.html")]
pub struct RulePanel {
    t: Locale,
    location: PanelLocation,
    marks: CardMarks,
    /// The one that a game against the cards counts for.
    machine: MachineId,
    address: String,
    pub takes_entries: bool,
    /// The list that is in the tournament, which need not be the one on show.
    pub entered: Option<Cards>,
}

/// A card of the list, and the lists that its buttons lead to.
struct CardRow {
    card: Card,
    earlier: Option<Cards>,
    later: Option<Cards>,
    without: Cards,
}

impl RulePanel {
    pub fn new(
        cx: &RequestContext,
        location: PanelLocation,
        marks: CardMarks,
        machine: MachineId,
    ) -> Self {
        Self {
            t: cx.t,
            location,
            address: format!(
                "{}{}",
                cx.shareable_address(),
                Route::Rules.with("cards", marks.cards)
            ),
            marks,
            machine,
            takes_entries: false,
            entered: None,
        }
    }

    fn face(&self) -> Face {
        let mood = match self.marks.goal {
            None if self.marks.cards.is_empty() => Mood::Blank,
            None => Mood::Puzzled,
            Some(CardGoal::OneSeat) => Mood::Sly,
            Some(CardGoal::BothSeats | CardGoal::FewestCards) => Mood::Proud,
        };
        Face::new(Opponent::CARDS, mood)
    }

    /// Whether each goal has been reached.
    fn stars(&self) -> [bool; 3] {
        CardGoal::ALL.map(|goal| Some(goal) <= self.marks.goal)
    }

    fn next_goal(&self) -> Phrase {
        self.t.say(match self.marks.goal {
            None => "cards-goal-one-seat",
            Some(CardGoal::OneSeat) => "cards-goal-both-seats",
            Some(CardGoal::BothSeats) => "cards-goal-fewest",
            Some(CardGoal::FewestCards) => "cards-goal-reached",
        })
    }

    fn rows(&self) -> impl Iterator<Item = CardRow> {
        let cards = self.marks.cards;
        cards.iter().enumerate().map(move |(index, card)| CardRow {
            card,
            earlier: index
                .checked_sub(1)
                .and_then(|before| cards.swapped(before)),
            later: cards.swapped(index),
            without: cards.without(card),
        })
    }

    /// `None` if the card is in the list already.
    fn with(&self, card: &Card) -> Option<Cards> {
        Some(self.marks.cards.with(*card)).filter(|&longer| longer != self.marks.cards)
    }

    /// A board on which the card is of use to O, with a star on all that it offers there.
    fn picture(card: &Card) -> Sketch {
        let (moves, first) = match card {
            Card::Centre | Card::Corner | Card::Side => ("", Mark::O),
            Card::Block => ("1,5,2", Mark::X),
            Card::Win => ("4,1,5,9", Mark::O),
            Card::OppositeCorner => ("1", Mark::X),
            Card::Fork => ("1,5,9,3", Mark::O),
            Card::StopFork => ("1,5,9", Mark::X),
        };
        let game = Game::parse(Size::CLASSIC, moves).expect("these games are legal");
        Sketch::of(game.position(), first).starred(card.offers(game.position()))
    }

    /// The visitor gets the seat from which the shortest win is made.
    fn play_url(&self) -> Url {
        let winner = |game: &Game| game.position().to_move().other();
        game_url(Setup {
            key: MemoryKey {
                machine: self.machine,
                opponent: Opponent::playing(self.marks.cards),
                size: Size::CLASSIC,
            },
            visitor: self.marks.beaten_by.as_ref().map_or(Side::First, winner),
            mark: Mark::X,
        })
    }
}

impl Locale {
    pub fn card(self, card: &Card) -> Phrase {
        self.say(&format!("card-{card}"))
    }

    /// Like "Centre, Win, Block".
    pub fn cards(self, cards: &Cards) -> String {
        let names = Vec::from_iter(cards.iter().map(|card| self.card(&card).to_string()));
        match names.is_empty() {
            true => self.say("cards-no-cards").to_string(),
            false => names.join(", "),
        }
    }

    pub fn about_card(self, card: &Card) -> Phrase {
        self.say(&format!("card-{card}-about"))
    }
}

impl HtmlSafe for RulePanel {}
