//! The experiment on rewards: a machine learns to do whatever it is rewarded for.

use serde::{Deserialize, Serialize};

use crate::game::Verdict;
use crate::lab::{Curve, Partner, Sparring, Tally, Trainer};
use crate::opponent::{Memory, Opponent, Rewards};

/// A machine that has been trained from nothing.
#[derive(Clone)]
pub struct RewardTrial {
    pub memory: Memory,
    pub curve: Curve,
    pub endings: RewardCurve,
}

/// How a machine's training games ended, in consecutive stretches.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RewardCurve {
    pub rewards: Rewards,
    /// The wins, draws and defeats of each stretch.
    stretches: Vec<[u64; 3]>,
}

impl RewardTrial {
    pub const LEARNER: Opponent = Opponent::MENACE;
    /// Against a random partner, a machine can learn to win, to draw or to lose.
    pub const PARTNER: Opponent = Opponent::RANDOM;
    /// The games behind each point of the curve. Early stretches are short, as learning is fast.
    const STRETCHES: [u64; 12] = [100, 150, 250, 500, 500, 500, 500, 500, 500, 500, 500, 500];

    pub fn games() -> u64 {
        Self::STRETCHES.iter().sum()
    }

    /// `memory` is an empty memory of [`Self::LEARNER`]. Its seed also seeds the games.
    pub fn run(mut memory: Memory, rewards: Rewards) -> Self {
        memory.reward_with(rewards);
        let (seed, mut curve) = (memory.seed(), Curve::default());
        let mut trainer =
            Trainer::new(memory, Sparring::Fixed(Self::PARTNER), seed).expect("both play 3×3");
        let mut play = || {
            let verdict = trainer.play().verdict;
            curve.record(Partner::Training, verdict, trainer.memory().lesson_count());
            verdict
        };
        let stretch = |games| {
            let tally: Tally = (0..games).map(|_| play()).collect();
            [tally.wins, tally.draws, tally.losses]
        };
        let stretches = Self::STRETCHES.map(stretch).into();
        Self {
            memory: trainer.memory().clone(),
            curve,
            endings: RewardCurve { rewards, stretches },
        }
    }
}

impl RewardCurve {
    /// For each stretch: the games played so far, and the percentage that had this ending.
    pub fn points(&self, ending: Verdict) -> Vec<(u64, u64)> {
        let point = |games: &mut u64, tally: Tally| {
            *games += tally.games();
            Some((*games, tally.percent(ending)))
        };
        self.tallies().scan(0, point).collect()
    }

    /// The tally of the last stretch.
    pub fn at_the_end(&self) -> Tally {
        self.tallies().last().unwrap_or_default()
    }

    /// Whether this is the commonest ending in the last stretch. An untrained machine wins about as
    /// often as it loses, so either of those must make up more than half of the games.
    pub fn ends_mostly_in(&self, ending: Verdict) -> bool {
        let Tally {
            wins,
            draws,
            losses,
        } = self.at_the_end();
        match ending {
            Verdict::Win => wins > draws + losses,
            Verdict::Loss => losses > draws + wins,
            Verdict::Draw => draws > wins.max(losses),
        }
    }

    fn tallies(&self) -> impl Iterator<Item = Tally> {
        (self.stretches.iter()).map(|&[wins, draws, losses]| Tally {
            wins,
            draws,
            losses,
        })
    }
}
