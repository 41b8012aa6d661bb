//! A player: their name, their class and their scores.

use engine::game::Size;
use engine::lab::{GAMES_BEFORE_A_HINT, Tally};
use engine::opponent::Opponent;

use super::{Bookmark, ClassId, Generation, JourneyStep, MemoryKey, PlayerId, SignIn, Star};

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub is_stored: bool,
    /// Their name in their class or, if they are in none, their public name.
    pub name: Name,
    /// Resumes them on another device. They have one once they have registered or joined.
    pub code: Option<String>,
    /// The class that they are in now.
    pub class: Option<ClassId>,
    /// The class that they are a pupil of, even if they have left it.
    pub pupil_of: Option<ClassId>,
    /// Their name comes from the teacher's list.
    pub is_listed: bool,
    /// Where they are at work at their own pace, until they stop.
    pub bookmark: Option<Bookmark>,
    pub generation: Generation,
    /// The pupil who they have become in a merge.
    pub merged_into: Option<PlayerId>,
    /// Their scores in that class or, if they are in none, outside classes.
    pub scores: Vec<PlayerScore>,
    /// Stars are the same inside and outside a class.
    pub stars: Vec<Star>,
    pub winless_streaks: Vec<WinlessStreak>,
}

/// A player's games against one opponent on one board since they last won there.
#[derive(Clone, Copy, Debug, serde::Deserialize)]
pub struct WinlessStreak {
    opponent: Opponent,
    board: Size,
    winless: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Name {
    pub typed: Option<String>,
    /// Picks a generated name, which each language words in its own way.
    pub nickname: u32,
}

#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct PlayerScore {
    pub opponent: Opponent,
    #[serde(rename = "board")]
    pub size: Size,
    #[serde(flatten)]
    pub tally: Tally,
    /// How many lessons their wins taught it.
    pub lessons: u64,
}

impl Name {
    pub const NICKNAMES: u32 = 32 * 32;

    /// The name of a player who has not chosen one.
    pub fn given_to(player: PlayerId) -> Self {
        let nickname = u64::from(player) % u64::from(Self::NICKNAMES);
        Self {
            typed: None,
            nickname: u32::try_from(nickname).unwrap_or_default(),
        }
    }

    /// The name without its typed text, which strangers must not be shown.
    #[must_use]
    pub fn generated(&self) -> Self {
        Self {
            typed: None,
            ..*self
        }
    }
}

impl Profile {
    pub fn of_newcomer(player: PlayerId) -> Self {
        Self {
            name: Name::given_to(player),
            ..Self::default()
        }
    }

    pub fn sign_in(&self, player: PlayerId) -> SignIn {
        SignIn {
            player,
            generation: self.generation,
        }
    }

    pub fn tally(&self, opponent: Opponent, size: Size) -> Tally {
        let mut scores = self.scores.iter();
        let score = scores.find(|score| score.opponent == opponent.kind() && score.size == size);
        score.map(|score| score.tally).unwrap_or_default()
    }

    /// Their results on this board against all opponents.
    pub fn tally_on(&self, size: Size) -> Tally {
        let here = self.scores.iter().filter(|score| score.size == size);
        here.fold(Tally::default(), |sum, score| sum + score.tally)
    }

    pub fn is_stuck(&self, key: MemoryKey) -> bool {
        let is_here =
            |it: &&WinlessStreak| it.opponent == key.opponent.kind() && it.board == key.size;
        let streak = self.winless_streaks.iter().find(is_here);
        streak.is_some_and(|it| it.winless >= GAMES_BEFORE_A_HINT)
    }

    pub fn has_taken(&self, step: JourneyStep) -> bool {
        self.stars.iter().any(|star| star.step == step)
    }

    /// A step that was taken before keeps its first star.
    pub fn award(&mut self, star: Star) {
        if self.is_stored && !self.has_taken(star.step) {
            self.stars.push(star);
        }
    }

    /// The first step left that sends a player to this opponent, or else the first step left.
    pub fn next_step(&self, key: MemoryKey) -> Option<JourneyStep> {
        let is_here = |step: &JourneyStep| {
            step.suits(key) && (step.home().0 == key.opponent || step.home().1 != Size::CLASSIC)
        };
        let mut left = JourneyStep::ALL
            .into_iter()
            .filter(|&step| !self.has_taken(step));
        left.clone().find(is_here).or_else(|| left.next())
    }

    pub fn add(&mut self, change: PlayerScore) {
        self.is_stored = true;
        let (opponent, board) = (change.opponent, change.size);
        let is_here = |it: &mut WinlessStreak| it.opponent == opponent && it.board == board;
        let streaks = self.winless_streaks.extract_if(.., is_here);
        let earlier: u32 = streaks.map(|it| it.winless).sum();
        if change.tally.wins == 0 {
            let winless = earlier + 1;
            self.winless_streaks.push(WinlessStreak {
                opponent,
                board,
                winless,
            });
        }
        let mut scores = self.scores.iter_mut();
        match scores.find(|score| score.opponent == opponent && score.size == board) {
            Some(score) => {
                score.tally = score.tally + change.tally;
                score.lessons += change.lessons;
            }
            None => self.scores.push(change),
        }
    }
}

#[derive(Clone, Debug)]
pub struct PlayerRecord {
    pub player: PlayerId,
    pub name: Name,
    pub has_left: bool,
    pub scores: Vec<PlayerScore>,
    /// Wins over a machine that they had cleared.
    pub unranked_wins: u64,
}

impl PlayerRecord {
    pub fn tally(&self) -> Tally {
        self.scores
            .iter()
            .fold(Tally::default(), |sum, score| sum + score.tally)
    }

    pub fn lessons(&self) -> u64 {
        self.scores.iter().map(|score| score.lessons).sum()
    }

    /// Those who have taught most come first, and then those who have won most.
    pub fn rank(&self) -> (u64, u64) {
        self.rank_by(|_| true)
    }

    /// Their rank when only the scores that `counts` accepts are included.
    pub fn rank_by(&self, counts: impl Fn(&PlayerScore) -> bool) -> (u64, u64) {
        let scores = self.scores.iter().filter(|score| counts(score));
        let (lessons, wins) = scores.fold((0, 0), |(lessons, wins): (u64, u64), score| {
            (lessons + score.lessons, wins + score.tally.wins)
        });
        (lessons, wins.saturating_sub(self.unranked_wins))
    }
}
