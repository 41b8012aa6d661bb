//! The commands of the Gomocup protocol. A cell is `x,y`, counted from 0 at the top left.

use engine::game::{Cell, CellSet, Game, Size};
use engine::opponent::{Memory, Rng};

use super::clock::Clock;
use crate::cli::output::CommandResult;
use crate::model::codes;

const ABOUT: &str = concat!(
    r#"name="Once Bitten", version=""#,
    env!("CARGO_PKG_VERSION"),
    '"'
);

pub struct Session<Load> {
    /// Gives the opponent for a board.
    load: Load,
    table: Option<Table>,
    /// The lines between `BOARD` and `DONE`, while they arrive.
    listing: Option<Vec<String>>,
    clock: Clock,
    /// Only 0, where five or more in a row win, is played.
    rule: i64,
    rng: Rng,
}

/// The opponent, and the marks on its board.
struct Table {
    memory: Memory,
    own: CellSet,
    other: CellSet,
}

impl<Load: Fn(Size) -> CommandResult<Memory>> Session<Load> {
    pub fn new(load: Load) -> Self {
        Self {
            load,
            table: None,
            listing: None,
            clock: Clock::default(),
            rule: 0,
            rng: Rng::seeded(u64::from_le_bytes(codes::random_bytes())),
        }
    }

    /// `None` for a line that takes no answer.
    pub fn answer(&mut self, line: &str) -> Option<String> {
        let (command, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let answer = match (command.to_ascii_uppercase().as_str(), &mut self.listing) {
            ("", _) => return None,
            ("INFO", _) => {
                self.note(rest);
                return None;
            }
            ("DONE", Some(_)) => self.set_up().and_then(|()| self.play()),
            (_, Some(listing)) => {
                listing.push(line.to_owned());
                return None;
            }
            ("BOARD", _) => {
                self.listing = Some(Vec::new());
                return None;
            }
            ("START", _) => numbers(rest).and_then(|[side]| self.start(side, side)),
            ("RECTSTART", _) => numbers(rest).and_then(|[width, height]| self.start(width, height)),
            ("RESTART", _) => self.table().map(|table| table.keep(CellSet::EMPTY)),
            ("TAKEBACK", _) => self
                .table()
                .and_then(|table| table.take_back(numbers(rest)?)),
            ("BEGIN", _) => self.play(),
            ("TURN", _) => (self
                .table()
                .and_then(|table| table.place(numbers(rest)?, false)))
            .and_then(|()| self.play()),
            ("ABOUT", _) => Ok(ABOUT.to_owned()),
            _ => Ok(format!("UNKNOWN {command}")),
        };
        Some(answer.unwrap_or_else(|error| format!("ERROR {error}")))
    }

    fn note(&mut self, info: &str) {
        if let [key, value] = Vec::from_iter(info.split_whitespace())[..]
            && let Ok(number) = value.parse()
        {
            match key.to_ascii_lowercase().as_str() {
                "rule" => self.rule = number,
                key => self.clock.note(key, number),
            }
        }
    }

    fn start(&mut self, width: i16, height: i16) -> CommandResult<String> {
        self.table = None;
        let line = width.max(height).min(Size::GOMOKU.line().into());
        let (least, most) = Size::SIDES.into_inner();
        let size = match format!("{width}x{height}x{line}") {
            text if text == Size::GOMOCUP.to_string() => Size::GOMOCUP,
            text => text.parse().map_err(|_| {
                format!("a board is 20x20, or has sides of {least} to {most}, not {width}x{height}")
            })?,
        };
        let memory = (self.load)(size)?;
        // The first search builds its tables, which must not count against a move's time.
        memory
            .strategy()
            .choose_without_search(Game::new(size).position());
        let (own, other) = (CellSet::EMPTY, CellSet::EMPTY);
        self.table = Some(Table { memory, own, other });
        Ok("OK".to_owned())
    }

    /// The marks may be listed in any order.
    fn set_up(&mut self) -> CommandResult {
        let (listing, table) = (self.listing.take().unwrap_or_default(), self.table()?);
        table.keep(CellSet::EMPTY);
        listing.iter().try_for_each(|line| match numbers(line)? {
            [x, y, owner @ (1 | 2)] => table.place([x, y], owner == 1),
            _ => Err(format!("the owner in {line} is not 1 or 2").into()),
        })
    }

    fn play(&mut self) -> CommandResult<String> {
        if self.rule != 0 {
            return Err(format!(
                "only rule 0 (five or more in a row) is played, not rule {}",
                self.rule
            )
            .into());
        }
        let table = self.table.as_mut().ok_or(NOT_STARTED)?;
        let (game, size) = (table.game()?, table.memory.size());
        let cell = self
            .clock
            .choose(&table.memory, game.position())
            .draw(&mut self.rng)
            .cell;
        table.own.insert(cell);
        let (x, y) = size.coordinates(cell);
        Ok(format!("{x},{y}"))
    }

    fn table(&mut self) -> CommandResult<&mut Table> {
        Ok(self.table.as_mut().ok_or(NOT_STARTED)?)
    }
}

const NOT_STARTED: &str = "START must come first";

impl Table {
    fn cell(&self, [x, y]: [i16; 2]) -> CommandResult<Cell> {
        let cell = self.memory.size().cell_at(x, y);
        Ok(cell.ok_or_else(|| format!("{x},{y} is off the board"))?)
    }

    fn place(&mut self, point @ [x, y]: [i16; 2], is_own: bool) -> CommandResult {
        let cell = self.cell(point)?;
        if (self.own | self.other).contains(cell) {
            return Err(format!("{x},{y} is taken").into());
        }
        match is_own {
            true => self.own.insert(cell),
            false => self.other.insert(cell),
        }
        Ok(())
    }

    fn take_back(&mut self, point @ [x, y]: [i16; 2]) -> CommandResult<String> {
        let (cell, taken) = (self.cell(point)?, self.own | self.other);
        match taken.contains(cell) {
            true => Ok(self.keep(taken - cell.into())),
            false => Err(format!("{x},{y} is free").into()),
        }
    }

    /// Removes every other mark.
    fn keep(&mut self, cells: CellSet) -> String {
        (self.own, self.other) = (self.own & cells, self.other & cells);
        "OK".to_owned()
    }

    /// An unfinished game with these marks, in which the opponent is to move.
    fn game(&self) -> CommandResult<Game> {
        let (size, own, other) = (self.memory.size(), self.own, self.other);
        let game = match other.len().checked_sub(own.len()) {
            Some(0) => Game::reaching(size, own, other),
            Some(1) => Game::reaching(size, other, own),
            _ => return Err("it is not this side's turn".into()),
        };
        Ok(game
            .filter(|it| !it.position().is_over())
            .ok_or("the game is over")?)
    }
}

fn numbers<const COUNT: usize>(text: &str) -> CommandResult<[i16; COUNT]> {
    let numbers: Option<Vec<_>> = text.split(',').map(|it| it.trim().parse().ok()).collect();
    let numbers = numbers.and_then(|it| it.try_into().ok());
    Ok(numbers.ok_or_else(|| {
        format!("cannot read \"{text}\" as {COUNT} number(s) with commas between")
    })?)
}
