//! What a question shows beside its words, and which of its options are right.

use engine::game::{Game, Position, Size};
use engine::lab::{LessonPuzzle, Recognition, example_defeat, taught_by};
use engine::opponent::Opponent;
use serde::{Deserialize, Serialize};
use serde_with::{serde_as, serde_conv};

use super::{PuzzleRow, QuestionForm, QuestionId, QuestionRound, RoundSubject, Run};

/// Seeds this far apart pick the same kind of board, and eight of them reach every way of turning it.
const SEED_STEP: u64 = 74;

#[derive(Clone, Debug)]
pub enum Exhibit {
    Nothing,
    Lesson(LessonPuzzle),
    /// A lost game, and a threat on another board.
    Threat(Game, Recognition),
    Runners([Opponent; 2]),
}

/// A question with the board that one pupil is shown.
#[derive(Clone, Debug)]
pub struct PosedQuestion {
    pub round: QuestionRound,
    pub exhibit: Exhibit,
    pub board: BoardSource,
}

/// What a pupil's own board is drawn from. It is stored with their answer, so that the board stays.
#[serde_as]
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct BoardSource {
    /// With `None`, an example game is used.
    #[serde_as(as = "Option<AsMoves>")]
    pub game: Option<Game>,
    pub seed: u64,
}

serde_conv!(AsMoves, Game, Game::to_string, |moves: String| Game::parse(
    Size::CLASSIC,
    &moves
));

impl Run {
    /// Every round up to `last_stage`. A personal one has the board that was `answered`, or else one
    /// from `own` that no earlier round has shown.
    pub fn pose(
        &self,
        last_stage: usize,
        own: &BoardSource,
        answered: impl Fn(&QuestionId) -> Option<BoardSource>,
    ) -> Vec<PosedQuestion> {
        let mut posed: Vec<PosedQuestion> = Vec::new();
        for round in self.rounds().filter(|it| it.stage <= last_stage) {
            let is_new = |next: &PosedQuestion| {
                (posed.iter()).all(|it| it.exhibit.position() != next.exhibit.position())
            };
            let new = || {
                let sources = own
                    .alternatives()
                    .filter(|_| round.question.form.is_personal());
                sources
                    .map(|it| PosedQuestion::new(round.clone(), &it))
                    .find(is_new)
            };
            let next = match answered(&round.id) {
                Some(source) => PosedQuestion::new(round, &source),
                None => new().unwrap_or_else(|| PosedQuestion::new(round, own)),
            };
            posed.push(next);
        }
        posed
    }
}

impl BoardSource {
    /// Itself, the same game turned in other ways, and then the example game.
    fn alternatives(&self) -> impl Iterator<Item = Self> {
        [self.game.clone(), None].into_iter().flat_map(|game| {
            let seeds = (0..8).map(|step| self.seed.wrapping_add(step * SEED_STEP));
            seeds.map(move |seed| Self {
                game: game.clone(),
                seed,
            })
        })
    }
}

impl Exhibit {
    /// The board that is asked about.
    pub fn position(&self) -> Option<&Position> {
        match self {
            Self::Lesson(puzzle) => Some(&puzzle.position),
            Self::Threat(_, threat) => Some(&threat.position),
            Self::Nothing | Self::Runners(_) => None,
        }
    }
}

impl QuestionRound {
    /// The question's default subject, which is used until the teacher sets up another.
    pub fn first_subject(&self) -> Option<RoundSubject> {
        match PosedQuestion::new(self.clone(), &BoardSource::default()).exhibit {
            Exhibit::Runners(runners) => Some(RoundSubject::Runners(runners)),
            Exhibit::Lesson(puzzle) => Some(RoundSubject::Lesson {
                pupil: None,
                puzzle: PuzzleRow::new(&puzzle),
            }),
            Exhibit::Nothing | Exhibit::Threat(..) => None,
        }
    }
}

impl PosedQuestion {
    /// The same source always gives the same board.
    pub fn new(round: QuestionRound, source: &BoardSource) -> Self {
        let is_personal = round.question.form.is_personal();
        let seed = if is_personal { source.seed } else { 0 };
        let from = |defeat: &Game| match (&round.question.form, &round.subject) {
            (_, Some(RoundSubject::Lesson { puzzle, .. })) => puzzle.read().map(Exhibit::Lesson),
            (_, Some(RoundSubject::Runners(runners)))
            | (QuestionForm::Race { runners, .. }, None) => Some(Exhibit::Runners(*runners)),
            (QuestionForm::OwnLesson | QuestionForm::ShownLesson, None) => {
                let memory = taught_by(Opponent::LEARNER, [defeat]);
                LessonPuzzle::from_defeat(&memory, defeat, seed).map(Exhibit::Lesson)
            }
            (QuestionForm::WhoBlocks, None) => {
                Recognition::from_defeat(defeat, seed).map(|it| Exhibit::Threat(defeat.clone(), it))
            }
            (
                QuestionForm::Choice { .. }
                | QuestionForm::Written
                | QuestionForm::Opinion { .. }
                | QuestionForm::Estimate { .. },
                None,
            ) => Some(Exhibit::Nothing),
        };
        let win = source.game.as_ref().filter(|_| is_personal);
        let own = win.and_then(from);
        Self {
            board: BoardSource {
                game: win.filter(|_| own.is_some()).cloned(),
                seed,
            },
            exhibit: (own.or_else(|| from(&example_defeat()))).unwrap_or(Exhibit::Nothing),
            round,
        }
    }

    /// The indices of all options but the cells that are taken.
    pub fn sensible_options(&self) -> Vec<usize> {
        match &self.exhibit {
            Exhibit::Lesson(puzzle) => puzzle.position.free().iter().map(|it| it.index()).collect(),
            _ => (0..self.round.question.form.option_count()).collect(),
        }
    }

    /// The indices of the right options. A question that is not marked has none.
    pub fn right_options(&self) -> Vec<usize> {
        match (&self.exhibit, &self.round.question.form) {
            (Exhibit::Lesson(puzzle), _) => puzzle.right.iter().map(|it| it.index()).collect(),
            (Exhibit::Threat(_, threat), _) => vec![match (threat.by_rote, threat.by_learner) {
                (true, false) => 0,
                (false, true) => 1,
                (true, true) => 2,
                (false, false) => 3,
            }],
            (_, QuestionForm::Choice { right, .. }) => vec![*right],
            _ => Vec::new(),
        }
    }
}
