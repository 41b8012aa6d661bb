//! All that the network is told: which cells form a line.
//!
//! Look from a free cell along one direction, both ways. Several winning lines run through the cell
//! there. Its *pattern* is how many of them hold no mark, one of the mover's, two, and so on, and
//! the same for the other side. Lines that the two share count for nothing. There are only a few
//! hundred patterns, so they are numbered, and what the network makes of each is worked out once.

use std::collections::HashMap;
use std::sync::OnceLock;

/// The most marks in a row that a game can ask for.
pub const LONGEST_LINE: usize = 6;
/// Lines with 0 to 5 of the mover's marks, then lines with 1 to 5 of the other side's.
pub const INPUTS: usize = 2 * LONGEST_LINE - 1;

/// The two bits of a cell in a [`Stretch`]. A cell off the board has both.
pub const OWN: u64 = 0b01;
pub const OTHER: u64 = 0b10;

/// The cells to both sides of a free cell, as far as a line reaches, two bits each.
#[derive(Clone, Copy)]
pub struct Stretch(pub usize);

/// A pattern's number, and above that its [`Urgency`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern(u16);

/// What the rules say of taking a cell. Only the search asks: the weights are never told.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Urgency(u16);

/// What taking the middle of a stretch leads to, with a bit for each of its cells.
#[derive(Clone, Copy, Default)]
pub struct Sequel {
    /// The cells that would then complete a line.
    pub wins: u16,
    /// The cells that would then threaten to.
    pub threats: u16,
}

/// Every pattern for one length of line.
pub struct Patterns {
    by_stretch: Vec<Pattern>,
    sequels: Vec<Sequel>,
    inputs: Vec<[f32; INPUTS]>,
}

impl Pattern {
    const NUMBER: u16 = 0x0FFF;

    pub fn number(self) -> usize {
        usize::from(self.0 & Self::NUMBER)
    }
}

impl Urgency {
    const CALM: Self = Self(0);
    pub const WINS: Self = Self(1 << 12);
    pub const THREATENS: Self = Self(1 << 13);
    pub const OTHER_WINS: Self = Self(1 << 14);
    pub const OTHER_THREATENS: Self = Self(1 << 15);

    /// In any of a cell's four directions.
    pub fn of([a, b, c, d]: [Pattern; 4]) -> Self {
        Self((a.0 | b.0 | c.0 | d.0) & !Pattern::NUMBER)
    }

    pub fn is_calm(self) -> bool {
        self == Self::CALM
    }

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl Patterns {
    pub fn of(line: u8) -> &'static Self {
        static BY_LINE: [OnceLock<Patterns>; LONGEST_LINE + 1] =
            [const { OnceLock::new() }; LONGEST_LINE + 1];
        BY_LINE[usize::from(line)].get_or_init(|| Self::find(line.into()))
    }

    pub fn pattern(&self, stretch: Stretch) -> Pattern {
        self.by_stretch[stretch.0]
    }

    pub fn sequel(&self, stretch: Stretch) -> Sequel {
        self.sequels[stretch.0]
    }

    /// What the network is given for each pattern, by number: the square roots of its counts.
    pub fn inputs(&self) -> &[[f32; INPUTS]] {
        &self.inputs
    }

    fn find(line: usize) -> Self {
        let stretches = 1 << (4 * (line - 1));
        let mut found = Self {
            by_stretch: vec![Pattern::default(); stretches],
            sequels: vec![Sequel::default(); stretches],
            inputs: Vec::new(),
        };
        let mut known = HashMap::new();
        for stretch in (0..stretches).map(Stretch) {
            let Some((counts, sequel)) = stretch.count_lines(line) else {
                continue;
            };
            found.sequels[stretch.0] = sequel;
            found.by_stretch[stretch.0] = *known
                .entry(counts)
                .or_insert_with(|| found.add(counts, line));
        }
        found
    }

    fn add(&mut self, counts: [u8; INPUTS], line: usize) -> Pattern {
        let mut bits = u16::try_from(self.inputs.len()).expect("there are few patterns");
        for (input, urgency) in [
            (line - 1, Urgency::WINS),
            (line - 2, Urgency::THREATENS),
            (others(line - 1), Urgency::OTHER_WINS),
            (others(line - 2), Urgency::OTHER_THREATENS),
        ] {
            bits |= if counts[input] > 0 { urgency.0 } else { 0 };
        }
        (self.inputs).push(counts.map(|count| f32::from(count).sqrt()));
        Pattern(bits)
    }
}

impl Stretch {
    /// `None` for a stretch that no board has, with a hole in the middle of it.
    fn count_lines(self, line: usize) -> Option<([u8; INPUTS], Sequel)> {
        let reach = line - 1;
        let cells_with = |bit: u64| -> u16 {
            let has = |&place: &usize| (self.0 as u64) >> (2 * place) & bit != 0;
            (0..2 * reach).filter(has).map(|place| 1 << place).sum()
        };
        let (own, other) = (cells_with(OWN), cells_with(OTHER));
        let on_board = !(own & other) & ((1 << (2 * reach)) - 1);
        let run = on_board.checked_shr(on_board.trailing_zeros()).unwrap_or(0);
        if run & (run + 1) != 0 {
            return None;
        }
        let (mut counts, mut sequel) = ([0; INPUTS], Sequel::default());
        for cells in (0..line).map(|start| ((1 << reach) - 1) << start) {
            let marks = |side: u16| (side & cells).count_ones() as usize;
            match (marks(own), marks(other)) {
                (marks, 0) => {
                    counts[marks] += 1;
                    match reach - marks {
                        1 => sequel.wins |= cells & !own,
                        2 => sequel.threats |= cells & !own,
                        _ => {}
                    }
                }
                (0, marks) => counts[others(marks)] += 1,
                _shared => {}
            }
        }
        Some((counts, sequel))
    }
}

/// The input that counts the lines with so many of the other side's marks.
pub const fn others(marks: usize) -> usize {
    LONGEST_LINE - 1 + marks
}
