//! A question in words and pictures, and the bars that show how it was answered.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::{CellSet, Mark, Position, Side, Size};
use engine::lab::LessonPuzzle;
use engine::opponent::Opponent;
use serde::Serialize;

use crate::app::classroom::{Overview, Poll, PupilQuestion};
use crate::model::{Exhibit, PosedQuestion, QuestionForm, QuestionId, QuestionRound, Run};
use crate::web::draw::{Face, Mood, Sketch, cell_names};
use crate::web::http::{Locale, Phrase};

pub struct QuestionView {
    t: Locale,
    pub round: QuestionRound,
    /// It is being asked in the present stage.
    pub is_present: bool,
    pub text: String,
    /// Why the right answer is right, for whoever may know it.
    pub why: Option<String>,
    pub options: Vec<OptionView>,
    exhibit: Exhibit,
    /// A pupil's board is drawn from an example, as they have won no game.
    pub is_an_example: bool,
    /// `None` for a pupil, and while the count of each option is withheld.
    pub counts: Option<Vec<u32>>,
    pub answered: u32,
    pub right_count: u32,
    /// The show of hands for each option, if one was counted.
    hands: Vec<u32>,
}

pub struct OptionView {
    pub index: usize,
    pub label: String,
    pub face: Option<Face>,
    /// Where the options are the cells of a board: the mark that stands on this one.
    pub mark: Option<Mark>,
    pub is_chosen: bool,
    pub is_right: bool,
}

pub struct Figure {
    pub sketch: Sketch,
    pub caption: Phrase,
}

#[derive(Serialize)]
pub struct QuestionData {
    id: QuestionId,
    text: String,
    options: Vec<String>,
    marked: bool,
    revealed: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    chosen: Option<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    right: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counts: Option<Vec<u32>>,
}

/// A bar for each option. `marked` is one to point out although none is right.
#[derive(Template)]
#[template(path = "classroom/bars.html")]
pub struct Bars<'a> {
    t: Locale,
    question: &'a QuestionView,
    marked: Option<usize>,
}

impl QuestionView {
    pub fn for_pupil(t: Locale, run: &Run, question: &PupilQuestion) -> Self {
        Self::new(t, run, &question.posed, question.chosen, &question.right)
    }

    /// A marked question's counts would give its answer away, and so are shown only with it.
    pub fn for_class(t: Locale, run: &Run, poll: &Poll) -> Self {
        let is_open = !poll.posed.round.question.form.is_marked() || !poll.right.is_empty();
        Self {
            counts: is_open.then(|| poll.counts.clone()),
            answered: poll.total(),
            right_count: poll.right_count,
            ..Self::new(t, run, &poll.posed, None, &poll.right)
        }
    }

    fn new(
        t: Locale,
        run: &Run,
        posed: &PosedQuestion,
        chosen: Option<usize>,
        right: &[usize],
    ) -> Self {
        let (round, exhibit) = (posed.round.clone(), posed.exhibit.clone());
        let (words, form) = (
            |ending: &str| t.question(run.activity, round.question, ending),
            &round.question.form,
        );
        let option = |index: usize| {
            let label = match (form, &exhibit) {
                (QuestionForm::Estimate { limits }, _) => range(t, limits, index),
                (QuestionForm::WhoBlocks, _) => {
                    t.say(["only-rote", "only-learner", "sheet-both", "sheet-neither"][index])
                }
                (_, Exhibit::Runners(runners)) => t.name_of(runners[index]).into(),
                (QuestionForm::Choice { .. } | QuestionForm::Opinion { .. }, _) => {
                    words(&format!("-{}", index + 1))
                }
                _ => t.say("option-cell").with("cell", index + 1),
            };
            OptionView {
                index,
                label: label.to_string(),
                face: runners(&exhibit).map(|runners| Face::new(runners[index], Mood::Ready)),
                mark: puzzle(&exhibit).and_then(|it| mark_on(&it.position, index)),
                is_chosen: chosen == Some(index),
                is_right: right.contains(&index),
            }
        };
        Self {
            t,
            is_present: run.present_rounds().iter().any(|it| it.id == round.id),
            text: words("").to_string(),
            why: (!right.is_empty()).then(|| words("-why").to_string()),
            options: (0..form.option_count()).map(option).collect(),
            is_an_example: form.is_personal() && posed.game.is_none(),
            counts: None,
            answered: 0,
            right_count: 0,
            hands: run.state.hands.get(&round.id).cloned().unwrap_or_default(),
            round,
            exhibit,
        }
    }

    /// How many could have answered. A show of hands can count more pupils than have joined.
    pub fn out_of(&self, overview: &Overview) -> usize {
        overview.taking_part().count().max(self.answered as usize)
    }

    pub fn id(&self) -> &QuestionId {
        &self.round.id
    }

    pub fn form(&self) -> &'static QuestionForm {
        &self.round.question.form
    }

    pub fn chosen(&self) -> Option<&OptionView> {
        self.options.iter().find(|option| option.is_chosen)
    }

    pub fn is_answered_rightly(&self) -> bool {
        self.chosen().is_some_and(|option| option.is_right)
    }

    pub fn right_labels(&self) -> String {
        let right = self.options.iter().filter(|it| it.is_right);
        Vec::from_iter(right.map(|it| it.label.as_str())).join(", ")
    }

    /// Those that can be picked: not a cell that is taken.
    pub fn open_options(&self) -> impl Iterator<Item = &OptionView> {
        self.options.iter().filter(|option| option.mark.is_none())
    }

    pub fn is_on_a_board(&self) -> bool {
        puzzle(&self.exhibit).is_some()
    }

    pub fn runners(&self) -> Option<[Opponent; 2]> {
        runners(&self.exhibit)
    }

    /// What is shown beside the options.
    pub fn figures(&self) -> Vec<Figure> {
        let t = self.t;
        let figure = |sketch, caption| Figure {
            sketch,
            caption: t.say(caption),
        };
        match &self.exhibit {
            Exhibit::Lesson(LessonPuzzle {
                held, open, star, ..
            }) => {
                let label = t
                    .say("lesson-label")
                    .with("mark", "X")
                    .with("held", cell_names(Size::CLASSIC, *held));
                let sketch = Sketch::blank(Size::CLASSIC)
                    .marked(Mark::X, *held)
                    .shaded(*open - (*star).into());
                let sketch = sketch
                    .starred((*star).into())
                    .labelled(label.with("cell", star.number()));
                vec![figure(sketch, "figure-lesson")]
            }
            Exhibit::Threat(defeat, threat) => vec![
                figure(self.board(defeat.position()), "figure-lost"),
                figure(self.board(&threat.position), "figure-now"),
            ],
            Exhibit::Nothing | Exhibit::Runners(_) => Vec::new(),
        }
    }

    /// The board of a question about a cell, with each free cell's number, and any right ones shaded.
    pub fn numbered_board(&self) -> Option<Figure> {
        let position = puzzle(&self.exhibit)?.position;
        let right = position
            .free()
            .into_iter()
            .filter(|cell| self.options[cell.index()].is_right);
        let sketch = self.board(&position).shaded(right.collect::<CellSet>());
        Some(Figure {
            sketch: position
                .free()
                .iter()
                .fold(sketch, |sketch, cell| sketch.noted(cell, cell)),
            caption: self.t.say("figure-now"),
        })
    }

    pub fn count_of(&self, option: &OptionView) -> u32 {
        self.counts
            .as_ref()
            .map_or(0, |counts| counts[option.index])
    }

    pub fn hands_for(&self, option: &OptionView) -> String {
        self.hands
            .get(option.index)
            .map(u32::to_string)
            .unwrap_or_default()
    }

    pub fn bars(&self, marked: Option<usize>) -> Bars<'_> {
        Bars {
            t: self.t,
            question: self,
            marked,
        }
    }

    pub fn data(&self) -> QuestionData {
        QuestionData {
            id: self.id().clone(),
            text: self.text.clone(),
            options: self.options.iter().map(|it| it.label.clone()).collect(),
            marked: self.form().is_marked(),
            revealed: self.round.is_revealed,
            position: match &self.exhibit {
                Exhibit::Lesson(puzzle) => Some(puzzle.position.diagram()),
                Exhibit::Threat(_, threat) => Some(threat.position.diagram()),
                Exhibit::Nothing | Exhibit::Runners(_) => None,
            },
            chosen: self.chosen().map(|option| option.index),
            right: self
                .options
                .iter()
                .filter(|it| it.is_right)
                .map(|it| it.index)
                .collect(),
            counts: self.counts.clone(),
        }
    }

    /// The machine, which is to move, is always O.
    fn board(&self, position: &Position) -> Sketch {
        let marks = |side| cell_names(Size::CLASSIC, position.marks(side));
        let machine = position.to_move();
        let label = self
            .t
            .say("sheet-board-label")
            .with("crosses", marks(machine.other()));
        let first = if machine == Side::First {
            Mark::O
        } else {
            Mark::X
        };
        Sketch::of(position, first).labelled(label.with("noughts", marks(machine)))
    }
}

impl Bars<'_> {
    fn longest(&self) -> u32 {
        self.question
            .counts
            .iter()
            .flatten()
            .copied()
            .fold(1, u32::max)
    }
}

impl HtmlSafe for Bars<'_> {}

fn puzzle(exhibit: &Exhibit) -> Option<&LessonPuzzle> {
    match exhibit {
        Exhibit::Lesson(puzzle) => Some(puzzle),
        _ => None,
    }
}

fn runners(exhibit: &Exhibit) -> Option<[Opponent; 2]> {
    match exhibit {
        Exhibit::Runners(runners) => Some(*runners),
        _ => None,
    }
}

fn mark_on(position: &Position, index: usize) -> Option<Mark> {
    let owner = position.owner(Size::CLASSIC.cells().iter().nth(index)?)?;
    Some(if owner == position.to_move() {
        Mark::O
    } else {
        Mark::X
    })
}

fn range(t: Locale, limits: &[u64], index: usize) -> Phrase {
    let least = index.checked_sub(1).map_or(0, |before| limits[before]);
    match limits.get(index) {
        Some(most) => t
            .say("option-range")
            .with("least", least + 1)
            .with("most", most),
        None => t.say("option-more").with("least", least),
    }
}
