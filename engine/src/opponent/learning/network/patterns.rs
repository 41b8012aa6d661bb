//! The input features, which tell the network only which cells form a line.
//!
//! In each direction, several winning lines run through a free cell. The cell's *pattern* in that
//! direction counts how many of them hold no mark, one of the mover's, two, and so on, and the same
//! for the other side. A line with marks of both sides is not counted. There are only a few hundred
//! patterns, so they are numbered, and each one's embedding is computed once.

use std::collections::HashMap;
use std::sync::OnceLock;

/// The most marks in a row that a game can ask for.
pub const LONGEST_LINE: usize = 6;
/// Lines with 0 to 5 of the mover's marks, then lines with 1 to 5 of the other side's.
pub const INPUTS: usize = 2 * LONGEST_LINE - 1;

/// The two bits of a cell in a [`Segment`]. A cell off the board has both set.
pub const OWN: u64 = 0b01;
pub const OTHER: u64 = 0b10;

/// A free cell and those to both sides, as far as a line reaches, in the lowest bits at two a cell.
#[derive(Clone, Copy)]
pub struct Segment(pub u64);

/// A pattern's number in the low 12 bits, and its [`ThreatFlags`] in the high four.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pattern(u16);

/// Whether a cell wins or threatens, for either side. Only the search sees these flags.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThreatFlags(u16);

/// What follows from taking the middle of a segment, with a bit for each of its cells.
#[derive(Clone, Copy, Default)]
pub struct FollowUps {
    /// The cells that would then complete a line.
    pub wins: u16,
    /// The cells that would then threaten to complete one.
    pub threats: u16,
}

/// Every pattern for one length of line.
pub struct PatternTable {
    /// These two are indexed by segment. As plain numbers, the unused entries take no memory.
    patterns: Vec<u16>,
    follow_ups: Vec<[u16; 2]>,
    inputs: Vec<[f32; INPUTS]>,
}

impl Pattern {
    const NUMBER: u16 = 0x0FFF;

    pub fn number(self) -> usize {
        usize::from(self.0 & Self::NUMBER)
    }
}

impl ThreatFlags {
    const NONE: Self = Self(0);
    pub const WINS: Self = Self(1 << 12);
    pub const THREATENS: Self = Self(1 << 13);
    pub const OTHER_WINS: Self = Self(1 << 14);
    pub const OTHER_THREATENS: Self = Self(1 << 15);

    /// The flags that are set in any of a cell's four directions.
    pub fn of([a, b, c, d]: [Pattern; 4]) -> Self {
        Self((a.0 | b.0 | c.0 | d.0) & !Pattern::NUMBER)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

impl PatternTable {
    pub fn of(line: u8) -> &'static Self {
        static BY_LINE: [OnceLock<PatternTable>; LONGEST_LINE + 1] =
            [const { OnceLock::new() }; LONGEST_LINE + 1];
        BY_LINE[usize::from(line)].get_or_init(|| Self::find(line.into()))
    }

    /// The lookup from a segment to its pattern.
    #[inline(always)]
    pub fn patterns(&self) -> impl Fn(Segment) -> Pattern {
        let mask = self.patterns.len() - 1;
        let patterns = &self.patterns[..=mask];
        move |segment| Pattern(patterns[segment.index(mask)])
    }

    #[inline(always)]
    pub fn follow_ups(&self, segment: Segment) -> FollowUps {
        let [wins, threats] = self.follow_ups[segment.index(self.follow_ups.len() - 1)];
        FollowUps { wins, threats }
    }

    /// The network's input for each pattern, by number: the square roots of its counts.
    pub fn inputs(&self) -> &[[f32; INPUTS]] {
        &self.inputs
    }

    fn find(line: usize) -> Self {
        let segments = 1 << (2 * (2 * line - 1));
        let mut found = Self {
            patterns: vec![0; segments],
            follow_ups: vec![[0; 2]; segments],
            inputs: Vec::new(),
        };
        let mut known = HashMap::new();
        for index in (0..segments).filter(|index| index >> (2 * (line - 1)) & 0b11 == 0) {
            let Some((counts, follow_ups)) = Segment(index as u64).count_lines(line) else {
                continue;
            };
            let pattern = known
                .entry(counts)
                .or_insert_with(|| found.add(counts, line));
            found.patterns[index] = pattern.0;
            found.follow_ups[index] = [follow_ups.wins, follow_ups.threats];
        }
        found
    }

    fn add(&mut self, counts: [u8; INPUTS], line: usize) -> Pattern {
        let mut bits = u16::try_from(self.inputs.len()).expect("there are few patterns");
        for (input, flags) in [
            (line - 1, ThreatFlags::WINS),
            (line - 2, ThreatFlags::THREATENS),
            (others(line - 1), ThreatFlags::OTHER_WINS),
            (others(line - 2), ThreatFlags::OTHER_THREATENS),
        ] {
            bits |= if counts[input] > 0 { flags.0 } else { 0 };
        }
        (self.inputs).push(counts.map(|count| f32::from(count).sqrt()));
        Pattern(bits)
    }
}

impl Segment {
    #[inline(always)]
    #[expect(
        clippy::cast_possible_truncation,
        reason = "the mask has at most 22 bits"
    )]
    fn index(self, mask: usize) -> usize {
        self.0 as usize & mask
    }

    /// `None` for a segment that no board has, with an off-board cell between two on the board.
    fn count_lines(self, line: usize) -> Option<([u8; INPUTS], FollowUps)> {
        let reach = line - 1;
        let cells_with = |bit: u64| -> u16 {
            let has = |&index: &usize| self.0 >> (2 * index) & bit != 0;
            (0..=2 * reach).filter(has).map(|index| 1 << index).sum()
        };
        let (own, other) = (cells_with(OWN), cells_with(OTHER));
        let on_board = !(own & other) & ((2 << (2 * reach)) - 1);
        let run = on_board.checked_shr(on_board.trailing_zeros()).unwrap_or(0);
        if run & (run + 1) != 0 {
            return None;
        }
        let (mut counts, mut follow_up) = ([0; INPUTS], FollowUps::default());
        for cells in (0..line).map(|start| ((1 << line) - 1) << start & !(1 << reach)) {
            let marks = |side: u16| (side & cells).count_ones() as usize;
            match (marks(own), marks(other)) {
                (marks, 0) => {
                    counts[marks] += 1;
                    match reach - marks {
                        1 => follow_up.wins |= cells & !own,
                        2 => follow_up.threats |= cells & !own,
                        _ => {}
                    }
                }
                (0, marks) => counts[others(marks)] += 1,
                _shared => {}
            }
        }
        Some((counts, follow_up))
    }
}

/// The index of the input that counts the lines with this many of the other side's marks.
pub const fn others(marks: usize) -> usize {
    LONGEST_LINE - 1 + marks
}
