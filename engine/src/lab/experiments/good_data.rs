//! The experiment on training data: a machine trains by a schedule, then meets a new opponent.

use serde::{Deserialize, Serialize};
use serde_with::{serde_as, serde_conv};

use super::Schedule;
use crate::game::{Cell, Game, Position, Side, Size, Verdict};
use crate::lab::{Curve, Exam, Partner, SearchEffort, Sparring, Tally, Trainer, WaysToWin};
use crate::opponent::{Memory, Opponent, Rng};

/// A machine that has been trained from nothing.
#[derive(Clone)]
pub struct DataTrial {
    pub memory: Memory,
    pub curve: Curve,
    pub openings: Openings,
}

/// How often a trainer's first mark was in each cell, when the trainer began.
///
/// The machine recognises rotations and reflections, so a game counts for every equivalent cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Openings([u32; 9]);

/// How the machine did against the examiner.
#[serde_as]
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ExamPaper {
    pub tally: Tally,
    pub ways: WaysToWin,
    /// The first few different games that the machine lost.
    #[serde_as(as = "Vec<AsMoves>")]
    pub defeats: Vec<Game>,
}

serde_conv!(AsMoves, Game, Game::to_string, |moves: String| Game::parse(
    Size::CLASSIC,
    &moves
));

impl DataTrial {
    /// `rote` memorises whole positions, so it knows nothing beyond its training data.
    pub const LEARNER: Opponent = Opponent::ROTE;
    /// The examiner is not one of the trainers, and every pupil's machine sits the same exam.
    pub const EXAM: Exam = Exam {
        examiner: Opponent::FORKER,
        games: 100,
        seed: 1,
        search: SearchEffort::Full,
    };
    const DEFEATS_SHOWN: usize = 3;

    /// `untrained` is an empty memory of [`Self::LEARNER`]. Its seed also seeds the games.
    pub fn run(untrained: Memory, schedule: Schedule) -> Self {
        let mut rng = Rng::seeded(untrained.seed());
        let (mut memory, mut curve, mut openings) =
            (untrained, Curve::default(), Openings::default());
        for (partner, games) in schedule.shares() {
            let mut trainer = Trainer::new(memory, Sparring::Fixed(partner), rng.next_u64())
                .expect("every trainer plays 3×3");
            for _ in 0..games {
                let episode = trainer.play();
                let lessons = trainer.memory().lesson_count();
                curve.record(Partner::Training, episode.verdict, lessons);
                if episode.seat == Side::Second {
                    openings.add(episode.game.moves()[0]);
                }
            }
            memory = trainer.memory().clone();
        }
        Self {
            memory,
            curve,
            openings,
        }
    }

    pub fn tally(&self) -> Tally {
        self.curve.latest().training
    }

    pub fn examine(&self) -> ExamPaper {
        let (mut tally, mut defeats) = (Tally::default(), Vec::new());
        for number in 0..Self::EXAM.games {
            let played = Self::EXAM.game(&self.memory, number);
            tally.record(played.verdict);
            let is_wanted = played.verdict == Verdict::Loss && defeats.len() < Self::DEFEATS_SHOWN;
            if is_wanted && !defeats.contains(&played.game) {
                defeats.push(played.game);
            }
        }
        ExamPaper {
            tally,
            ways: WaysToWin::of(&self.memory).expect("it is a memory for 3×3"),
            defeats,
        }
    }
}

impl Openings {
    pub fn of(self, cell: Cell) -> u32 {
        self.0[cell.index()]
    }

    fn add(&mut self, cell: Cell) {
        for equivalent in Position::empty(Size::CLASSIC).equivalents(cell) {
            self.0[equivalent.index()] += 1;
        }
    }
}
