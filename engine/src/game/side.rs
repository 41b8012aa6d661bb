//! The two sides, their marks, and how a game can end for them.

/// Who is playing: the side that began, or the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    First,
    Second,
}

/// What a side draws. The rules do not care: either mark may begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    X,
    O,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Win(Side),
    Draw,
}

/// An outcome as one side sees it, ordered from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[derive(serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// The side whose turn it is after this many moves.
    pub fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }

    /// The side's index in a pair that has an entry for each.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Mark {
    #[must_use]
    pub fn other(self) -> Self {
        match self {
            Self::X => Self::O,
            Self::O => Self::X,
        }
    }

    /// `x` or `o`.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::O => "o",
        }
    }

    /// `X` or `O`.
    pub fn letter(self) -> &'static str {
        match self {
            Self::X => "X",
            Self::O => "O",
        }
    }
}

impl Outcome {
    pub fn for_side(self, side: Side) -> Verdict {
        match self {
            Self::Win(winner) if winner == side => Verdict::Win,
            Self::Win(_) => Verdict::Loss,
            Self::Draw => Verdict::Draw,
        }
    }
}

impl Verdict {
    /// The same outcome, as the other side sees it.
    #[must_use]
    pub fn reversed(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }

    /// `win`, `draw` or `loss`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Draw => "draw",
            Self::Loss => "loss",
        }
    }
}
