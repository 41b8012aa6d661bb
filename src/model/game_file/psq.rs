//! Piskvork's format: a title such as `Piskvorky 15x15, 11:11, 0`, then `x,y,milliseconds` for each
//! move, counted from 1 at the top left, and then other lines such as the players' names.

use engine::game::{Game, MoveError, Size};

use super::{GameFileError, play};

/// The width and height in the title, if there is one.
pub fn sides(text: &str) -> Option<[&str; 2]> {
    let title = text.trim_start().split([',', '\n', '\r']).next()?;
    let (_name, sides) = title.trim_end().rsplit_once(' ')?;
    let sides: [&str; 2] = sides.split_once('x')?.into();
    let is_number = |side: &&str| side.parse::<u32>().is_ok();
    sides.iter().all(is_number).then_some(sides)
}

pub fn read(text: &str, size: Size) -> Result<Game, GameFileError> {
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|it| !it.is_empty());
    let (lines, mut game) = (Vec::from_iter(lines.skip(1)), Game::new(size));
    // The other lines begin after the last that looks like a move, even like one that is cut short.
    let is_pair = |line: &&str| {
        line.split(',')
            .take(2)
            .filter(|it| it.trim().parse::<u8>().is_ok())
            .count()
            == 2
    };
    let unreadable = |line: &str| GameFileError::Move(MoveError::Unreadable(line.to_owned()), size);
    let last_move = lines
        .iter()
        .rposition(is_pair)
        .ok_or_else(|| unreadable(text.trim()))?;
    for line in &lines[..=last_move] {
        play(
            &mut game,
            point(line).ok_or_else(|| unreadable(line))?,
            line,
        )?;
    }
    Ok(game)
}

fn point(line: &str) -> Option<(i16, i16)> {
    let [x, y, time] =
        <[&str; 3]>::try_from(Vec::from_iter(line.split(',').map(str::trim))).ok()?;
    let from_zero = |number: &str| Some(i16::from(number.parse::<u8>().ok()?) - 1);
    time.parse::<i64>().ok().and(from_zero(x).zip(from_zero(y)))
}
