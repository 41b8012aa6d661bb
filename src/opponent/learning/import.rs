//! Taking in a memory from a file, which may be mistaken or lying: nothing is believed unchecked.

use std::collections::HashMap;

use super::{
    Contents, Defeat, DefeatId, FinalBoard, Keeps, Lesson, LessonId, Matchbox, Memory, Origin,
    classic,
    explain::STUDY_POSITIONS,
    playout::{DEPTH, Playout},
    review::Reading,
    rote,
};
use crate::{
    game::{Game, Outcome, Side, Size},
    opponent::Opponent,
};

/// How many positions the checks of one file's lessons may look at, all together.
const IMPORT_POSITIONS: u32 = 500_000;

/// What an import added to a memory, and what it left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    /// Includes any that it worked out for itself from the file's lost games.
    pub lessons: usize,
    pub defeats: usize,
    pub boards: usize,
    pub boxes: usize,
    /// Whether `rote` took over the file's fixed order.
    pub order: bool,
    pub skipped: Vec<(Item, Flaw)>,
}

/// Something in a file, by the id that it has there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Lesson(LessonId),
    Defeat(DefeatId),
    Board(LessonId),
    /// Boxes have no ids: this is its place in the file, from 1.
    Matchbox(usize),
}

/// Why something in a file was left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Flaw {
    AlreadyKnown,
    /// This opponent keeps no such thing, or it is for a board of another size.
    WrongKind,
    /// A game or final board that is not a finished win.
    NotAWin,
    /// A lesson whose position is not the winner's turn in the lost game that it names.
    NotFromItsGame,
    /// Cells or beads that do not fit their position.
    Malformed,
    /// A lesson whose move does not win as it claims.
    DoesNotHoldUp,
    /// Beads cannot be merged, so they are taken only into an empty memory.
    MemoryInUse,
    /// The checks had used up their allowance before they came to it.
    TooMuchWork,
}

impl Opponent {
    /// Merges a file's contents into a memory, under fresh ids.
    pub fn import(self, memory: &mut Memory, incoming: Contents) -> Imported {
        let before = memory.clone();
        let takes_order = self == Self::ROTE && before.is_empty();
        if takes_order {
            memory.reseed(incoming.seed);
        }
        let mut import = Import {
            keeps: self.keeps(),
            memory,
            defeats: HashMap::new(),
            positions_left: IMPORT_POSITIONS,
            skipped: Vec::new(),
        };
        for defeat in &incoming.defeats {
            let result = import.add_defeat(defeat);
            import.note(Item::Defeat(defeat.id), result);
        }
        for lesson in &incoming.lessons {
            let result = import.add_lesson(lesson);
            import.note(Item::Lesson(lesson.id), result);
        }
        for board in &incoming.boards {
            let result = import.add_board(board);
            import.note(Item::Board(board.id), result);
        }
        for (place, matchbox) in (1..).zip(incoming.boxes) {
            let result = import.add_matchbox(matchbox, &before);
            import.note(Item::Matchbox(place), result);
        }
        let skipped = import.skipped;
        if memory.next_id() > before.next_id() {
            self.revise(memory);
        }
        Imported {
            lessons: memory.lessons().len() - before.lessons().len(),
            defeats: memory.defeats().len() - before.defeats().len(),
            boards: memory.boards().len() - before.boards().len(),
            boxes: memory.boxes().len() - before.boxes().len(),
            order: takes_order,
            skipped,
        }
    }
}

/// An import under way.
struct Import<'a> {
    keeps: Option<Keeps>,
    memory: &'a mut Memory,
    /// From the file's ids to the memory's.
    defeats: HashMap<DefeatId, DefeatId>,
    positions_left: u32,
    skipped: Vec<(Item, Flaw)>,
}

impl Import<'_> {
    fn note(&mut self, item: Item, result: Result<(), Flaw>) {
        self.skipped.extend(result.err().map(|flaw| (item, flaw)));
    }

    fn add_defeat(&mut self, defeat: &Defeat) -> Result<(), Flaw> {
        let keeps_games = matches!(self.keeps, Some(Keeps::Lessons(_) | Keeps::FinalBoards));
        let fits = defeat.game.size() == self.memory.size();
        require(keeps_games && fits, Flaw::WrongKind)?;
        require(winner(&defeat.game).is_some(), Flaw::NotAWin)?;
        let is_new = self.memory.defeat_id(&defeat.game).is_none();
        let id = self.memory.remember(&defeat.game, Origin::Import);
        self.defeats.entry(defeat.id).or_insert(id);
        require(is_new, Flaw::AlreadyKnown)
    }

    fn add_lesson(&mut self, lesson: &Lesson) -> Result<(), Flaw> {
        let Some(Keeps::Lessons(reading)) = self.keeps else {
            return Err(Flaw::WrongKind);
        };
        let defeat = self.defeat(lesson.defeat).ok_or(Flaw::NotFromItsGame)?;
        let mut steps = defeat.winning_steps();
        let was_reached = steps.any(|(position, _)| position == lesson.position);
        require(was_reached, Flaw::NotFromItsGame)?;
        require(is_well_formed(lesson, reading), Flaw::Malformed)?;
        require(!reading.knows(self.memory, lesson), Flaw::AlreadyKnown)?;
        let defeat = defeat.id;
        self.play_out(lesson, reading)?;
        let id = LessonId(self.memory.fresh_id());
        self.memory.add_lesson(Lesson {
            id,
            defeat,
            ..*lesson
        });
        Ok(())
    }

    /// A file lists its lessons oldest first, so each can be proved from those before it.
    fn play_out(&mut self, lesson: &Lesson, reading: Reading) -> Result<(), Flaw> {
        let (position, cell) = (&lesson.position, lesson.winning_move);
        self.positions_left = (self.positions_left.checked_sub(1)).ok_or(Flaw::TooMuchWork)?;
        let holds_up = match reading {
            Reading::WholePositions => rote::play_out(self.memory, position, cell).is_some(),
            Reading::Shapes | Reading::Combinations => {
                // More than it was first proved with: other lessons may now be tried before it.
                let allowed = self.positions_left.min(4 * STUDY_POSITIONS);
                let mut playout = Playout::new(self.memory, reading, position, position.to_move());
                playout.allow(allowed);
                let proof = playout.holds_up(cell, DEPTH);
                self.positions_left -= allowed - playout.positions_left();
                proof.is_ok_and(|proof| proof.moves <= lesson.moves_to_win)
            }
        };
        require(holds_up, Flaw::DoesNotHoldUp)
    }

    fn add_board(&mut self, board: &FinalBoard) -> Result<(), Flaw> {
        let keeps_boards = matches!(self.keeps, Some(Keeps::FinalBoards));
        require(keeps_boards, Flaw::WrongKind)?;
        let known = classic::knows(self.memory, board.winner, board.loser);
        require(!known, Flaw::AlreadyKnown)?;
        let mut endings = [(board.winner, board.loser), (board.loser, board.winner)]
            .into_iter()
            .filter_map(|(first, second)| Game::reaching(self.memory.size(), first, second));
        require(endings.any(|game| ends_in(&game, board)), Flaw::NotAWin)?;

        let defeat = board.defeat.and_then(|id| self.defeat(id));
        let defeat = defeat.filter(|defeat| ends_in(&defeat.game, board));
        let defeat = defeat.map(|defeat| defeat.id);
        let id = LessonId(self.memory.fresh_id());
        self.memory.add_board(FinalBoard {
            id,
            defeat,
            ..*board
        });
        Ok(())
    }

    fn add_matchbox(&mut self, mut matchbox: Matchbox, before: &Memory) -> Result<(), Flaw> {
        let position = matchbox.position;
        let keeps_boxes = matches!(self.keeps, Some(Keeps::Matchboxes));
        let fits = position.size() == Size::CLASSIC;
        require(keeps_boxes && fits, Flaw::WrongKind)?;
        require(before.is_empty(), Flaw::MemoryInUse)?;
        let is_label = !position.is_over() && position.canonical().0 == position;
        require(is_label, Flaw::Malformed)?;

        matchbox.beads.sort_unstable();
        let moves = |matchbox: &Matchbox| -> Vec<_> {
            matchbox.beads.iter().map(|&(cell, _)| cell).collect()
        };
        let has_its_moves = moves(&matchbox) == moves(&Matchbox::unused(&position));
        let has_beads = matchbox.beads.iter().any(|&(_, count)| count > 0);
        require(has_its_moves && has_beads, Flaw::Malformed)?;
        let is_new = self.memory.matchbox(&position).is_none();
        require(is_new, Flaw::AlreadyKnown)?;
        self.memory.put_matchbox(matchbox);
        Ok(())
    }

    fn defeat(&self, id_in_file: DefeatId) -> Option<&Defeat> {
        self.memory.defeat(*self.defeats.get(&id_in_file)?)
    }
}

fn require(condition: bool, otherwise: Flaw) -> Result<(), Flaw> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn winner(game: &Game) -> Option<Side> {
    match game.position().outcome()? {
        Outcome::Win(side) => Some(side),
        Outcome::Draw => None,
    }
}

fn ends_in(game: &Game, board: &FinalBoard) -> bool {
    let marks = |side: Side| [side, side.other()].map(|side| game.position().marks(side));
    winner(game).map(marks) == Some([board.winner, board.loser])
}

/// Whether a lesson matches its own position, and has room in its cells for the win it claims.
fn is_well_formed(lesson: &Lesson, reading: Reading) -> bool {
    let Lesson {
        position,
        held,
        open,
        ..
    } = lesson;
    let (own, free) = (position.marks(position.to_move()), position.free());
    let matches = match reading {
        Reading::Shapes | Reading::Combinations => {
            held.is_subset(&own) && open.is_subset(&((own | free) - *held))
        }
        Reading::WholePositions => *held == own && *open == free,
    };
    let has_room = position.size().lines().iter().any(|line| {
        let missing = usize::from(position.size().line()) - line.count(held);
        line.is_within(&(*held | *open)) && missing <= usize::from(lesson.moves_to_win)
    });
    let is_playable = (*open & free).contains(lesson.winning_move);
    matches && has_room && is_playable && lesson.moves_to_win <= DEPTH
}
