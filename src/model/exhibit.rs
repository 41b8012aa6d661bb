//! What a question shows beside its words, and which of its options are right.

use engine::game::Game;
use engine::lab::{LessonPuzzle, Recognition, example_defeat, taught_by};
use engine::opponent::Opponent;

use super::{PlayerId, PuzzleRow, QuestionForm, QuestionRound, RoundSubject};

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
    /// The pupil's game that the exhibit is drawn from. With `None`, an example game is used.
    pub game: Option<Game>,
}

impl QuestionRound {
    /// The question's default subject, which is used until the teacher sets up another.
    pub fn first_subject(&self) -> Option<RoundSubject> {
        match PosedQuestion::new(self.clone(), PlayerId::default(), None).exhibit {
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
    /// `win` is the pupil's first win. The same pupil and win always get the same board.
    pub fn new(round: QuestionRound, pupil: PlayerId, win: Option<&Game>) -> Self {
        let is_personal = round.question.form.is_personal();
        let seed = if is_personal { pupil.into() } else { 0 };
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
                | QuestionForm::Opinion { .. }
                | QuestionForm::Estimate { .. },
                None,
            ) => Some(Exhibit::Nothing),
        };
        let win = win.filter(|_| is_personal);
        let own = win.and_then(from);
        Self {
            game: win.filter(|_| own.is_some()).cloned(),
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
