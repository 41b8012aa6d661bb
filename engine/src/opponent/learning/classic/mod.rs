//! `classic`: the rule of the 2013 PHP program. It keeps the final board of each game it lost.

use std::mem::take;

use super::lost_games::LostGames;
use crate::game::{Game, Outcome, Position, Side, Size};
use crate::opponent::{
    Choice, Contents, DefeatId, Description, Evidence, FinalBoard, Flaw, GameOrigin, IdPolicy,
    ImportBudget, Item, Learner, LessonId, Reason, Rule, Skips, Strategy, Tone,
};

pub const DESCRIPTION: Description = Description {
    most_cells: 9,
    rules: &[STORED_BOARD],
    hat: "M40 25 26 6m14 19L54 6M32 25a8 7 0 0 1 16 0z",
    ..Description::named("classic")
};

/// A cell that the winner held on a stored final board.
pub const STORED_BOARD: &Rule = &Rule::new("stored-board", 's', Tone::Block);

#[derive(Clone)]
pub struct Classic {
    pub games: LostGames,
    /// Oldest first.
    pub boards: Vec<FinalBoard>,
}

impl Strategy for Classic {
    fn choose(&self, position: &Position) -> Choice {
        self.follow_board(position)
            .unwrap_or_else(|| Choice::any_free_cell(position, Rule::GUESS))
    }
}

impl Learner for Classic {
    fn restore(size: Size, contents: Contents) -> Option<Self> {
        Some(Self {
            games: LostGames::restore(size, contents.next_id, contents.defeats),
            boards: contents.boards,
        })
    }

    fn save(&self) -> Contents {
        Contents {
            defeats: self.games.all().to_vec(),
            boards: self.boards.clone(),
            ..Contents::default()
        }
    }

    fn learn(&mut self, game: &Game, seat: Side, origin: GameOrigin) -> bool {
        let [winner, loser] = [seat.other(), seat].map(|side| game.position().marks(side));
        let board = FinalBoard {
            id: LessonId(0),
            defeat: None,
            winner,
            loser,
        };
        let is_new = !self.knows(&board);
        if is_new {
            let defeat = self.games.add(game, origin);
            self.add(&board, Some(defeat), IdPolicy::Fresh);
        }
        is_new
    }

    fn merge(&mut self, base: &Self, grown: &Self, ids: IdPolicy) {
        let boards = grown.boards.iter().map(|board| board.id.0);
        for id in self.games.gains(&base.games, &grown.games, boards, ids) {
            if let Some(defeat) = grown.games.get(DefeatId(id)) {
                self.games.copy(defeat, ids);
            } else if let Some(board) = grown.board(LessonId(id)).filter(|it| !self.knows(it)) {
                let defeat = board
                    .defeat
                    .and_then(|id| self.games.same_as(&grown.games, id));
                self.add(board, defeat, ids);
            }
        }
        self.games.put_in_order();
        self.boards.sort_by_key(|board| board.id);
    }

    fn import(&mut self, file: &mut Contents, _: ImportBudget, skips: &mut Skips) {
        let ids = self.games.import(take(&mut file.defeats), skips);
        for board in take(&mut file.boards) {
            let mut add = || {
                Flaw::AlreadyKnown.unless(!self.knows(&board))?;
                Flaw::NotAWin.unless(is_finished_win(self.games.size(), &board))?;
                let defeat = board.defeat.and_then(|id| self.games.get(*ids.get(&id)?));
                let defeat = defeat.filter(|defeat| ends_in(&defeat.replay(), &board));
                self.add(&board, defeat.map(|defeat| defeat.id), IdPolicy::Fresh);
                Ok(())
            };
            skips.note(Item::FinalBoard, board.id.0, add());
        }
    }

    fn count(&self) -> usize {
        self.boards.len()
    }

    fn is_empty(&self) -> bool {
        self.boards.is_empty() && self.games.all().is_empty()
    }

    fn next_id(&self) -> u32 {
        self.games.next_id()
    }

    fn bytes(&self) -> usize {
        512 * self.boards.len() + self.games.bytes()
    }
}

impl Classic {
    pub fn board(&self, id: LessonId) -> Option<&FinalBoard> {
        self.boards.iter().find(|board| board.id == id)
    }

    /// Takes a winner's cell from the shortest, then oldest, defeat that this game could repeat.
    fn follow_board(&self, position: &Position) -> Option<Choice> {
        let own = position.marks(position.to_move());
        let theirs = position.marks(position.to_move().other());
        let board = (self.boards.iter())
            .filter(|board| own.is_subset(&board.loser) && theirs.is_subset(&board.winner))
            .min_by_key(|board| (board.winner | board.loser).len())?;
        let reason = Reason {
            rule: STORED_BOARD,
            evidence: Evidence::Board(board.id),
        };
        Choice::among((board.winner - theirs).iter().next(), reason)
    }

    fn knows(&self, new: &FinalBoard) -> bool {
        let mut boards = self.boards.iter();
        boards.any(|board| board.winner == new.winner && board.loser == new.loser)
    }

    fn add(&mut self, board: &FinalBoard, defeat: Option<DefeatId>, ids: IdPolicy) {
        let id = LessonId(self.games.id_for(board.id.0, ids));
        self.boards.push(FinalBoard {
            id,
            defeat,
            ..*board
        });
    }
}

/// Whether some legal game ends on this board, whichever side began.
fn is_finished_win(size: Size, board: &FinalBoard) -> bool {
    [(board.winner, board.loser), (board.loser, board.winner)]
        .into_iter()
        .filter_map(|(first, second)| Game::reaching(size, first, second))
        .any(|game| ends_in(&game, board))
}

fn ends_in(game: &Game, board: &FinalBoard) -> bool {
    let marks = |side: Side| [side, side.other()].map(|side| game.position().marks(side));
    matches!(game.position().outcome(), Some(Outcome::Win(side)) if marks(side) == [board.winner, board.loser])
}
