//! Reading and writing moves: as numbers, `113,99`, or as gomoku players do, `h8,i9`.

use super::{Cell, Game, MoveError, Size};

/// With those of Chinese, between clauses and in a list.
const COMMAS: [char; 3] = [',', '，', '、'];
const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "*"];

impl Size {
    /// Reads a cell's number, or its column's letter and its row's number.
    pub fn parse_cell(self, text: &str) -> Result<Cell, MoveError> {
        let text = text.trim();
        let letter = text.bytes().next().filter(u8::is_ascii_alphabetic);
        let digits = &text[usize::from(letter.is_some())..];
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(MoveError::Unreadable(text.to_owned()));
        }
        let cell = digits.parse().ok().and_then(|number: u16| match letter {
            None => self.cell(number),
            Some(letter) => {
                let column = letter.to_ascii_lowercase() - b'a';
                let row = u16::from(self.height()).checked_sub(number)?;
                self.cell_at(column.into(), row.cast_signed())
            }
        });
        cell.ok_or_else(|| MoveError::OffBoard(text.to_owned(), self))
    }

    /// A cell's column as a letter from the left, and its row as a number from the bottom.
    pub fn letter_and_row(self, cell: Cell) -> (char, u16) {
        let (column, row) = self.coordinates(cell);
        let letter = b'a' + u8::try_from(column).unwrap_or_default();
        (
            letter.into(),
            u16::from(self.height()) - row.cast_unsigned(),
        )
    }
}

impl Game {
    /// Moves are separated by commas or spaces. Before a letter, nothing will also do. Move
    /// numbers, as in `1. h8 i9 2. j10`, a last comma and a result such as `1-0` are passed over.
    ///
    /// ```
    /// use oncebitten_engine::game::{Game, Size};
    ///
    /// let game = Game::parse(Size::GOMOKU, "H8I9")?;
    /// assert_eq!(game.to_string(), "113,99");
    /// assert_eq!(game.in_letters(), "h8,i9");
    /// # Ok::<(), oncebitten_engine::game::MoveError>(())
    /// ```
    pub fn parse(size: Size, text: &str) -> Result<Self, MoveError> {
        let mut game = Self::new(size);
        for mut rest in words(text)? {
            while !rest.is_empty() {
                let (first, later) = rest.split_at(end_of_first_move(rest));
                game.play(size.parse_cell(first)?)?;
                rest = later;
            }
        }
        Ok(game)
    }

    pub fn in_letters(&self) -> String {
        let cells = self
            .moves()
            .iter()
            .map(|&cell| self.size().letter_and_row(cell));
        let names: Vec<_> = cells
            .map(|(letter, row)| format!("{letter}{row}"))
            .collect();
        names.join(",")
    }
}

/// The parts of a list that hold moves.
fn words(text: &str) -> Result<Vec<&str>, MoveError> {
    let without_result = |result| {
        text.trim_end()
            .strip_suffix(result)?
            .strip_suffix(char::is_whitespace)
    };
    let text = RESULTS
        .into_iter()
        .find_map(without_result)
        .unwrap_or(text)
        .trim();
    // Between two commas, a move has probably been lost.
    if text.split_terminator(COMMAS).any(|it| it.trim().is_empty()) {
        return Err(MoveError::Unreadable(String::new()));
    }
    let words = text
        .split(COMMAS)
        .flat_map(str::split_whitespace)
        .map(without_move_number);
    let words = Vec::from_iter(words.filter(|it| !it.is_empty()));
    let is_number = |word: &&str| word.parse::<u16>().is_ok();
    let (numbers, others): (Vec<_>, Vec<_>) = words.iter().copied().partition(is_number);
    if numbers.is_empty() || others.is_empty() {
        return Ok(words);
    }
    // Among letters, bare numbers that count up are move numbers. Others are cells only if they
    // stand between commas, like a first `1` that has no `2` after it.
    let counts_up = (1..)
        .zip(&numbers)
        .all(|(count, it)| it.parse() == Ok(count));
    let are_cells = text.split(',').map(str::trim).filter(is_number).count() == numbers.len();
    match (counts_up, are_cells) {
        (true, _) if numbers.len() > 1 || !are_cells => Ok(others),
        (_, true) => Ok(words),
        _ => Err(MoveError::Unreadable(text.to_owned())),
    }
}

/// `2.j10` is `j10`, and `2.` is nothing. But `2.5` is no move at all.
fn without_move_number(word: &str) -> &str {
    let after_digits = word.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let rest = after_digits.trim_start_matches('.');
    let has_number = after_digits.len() < word.len() && rest.len() < after_digits.len();
    if has_number && !rest.starts_with(|first: char| first.is_ascii_digit()) {
        rest
    } else {
        word
    }
}

/// The index of the second move's letter, or the word's length if there is no such letter.
fn end_of_first_move(word: &str) -> usize {
    let Some(number) = word.strip_prefix(|first: char| first.is_ascii_alphabetic()) else {
        return word.len();
    };
    let later = number.trim_start_matches(|digit: char| digit.is_ascii_digit());
    if later.len() < number.len() && later.starts_with(|first: char| first.is_ascii_alphabetic()) {
        word.len() - later.len()
    } else {
        word.len()
    }
}
