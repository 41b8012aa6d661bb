//! A compact encoding of reasons: a full 19×19 game must fit the 4 KB that nginx allows a redirect.
//!
//! Reasons are joined by dots. Each is its rule's letter, then its evidence as numbers in base 36,
//! joined by hyphens: one for a stored board, two for a lesson, three for an outlook, or nine
//! figures.

use std::fmt::{self, Write};

use engine::game::{Cell, Symmetry};
use engine::opponent::{Evidence, LessonId, Opponent, Placement, Reason};

const BASE: u32 = 36;
const LEAST_SHIFT: i16 = -18;
const SHIFTS: u32 = 55;

pub fn write(out: &mut impl Write, reasons: &[Reason]) -> fmt::Result {
    for (index, reason) in reasons.iter().enumerate() {
        if index > 0 {
            out.write_char('.')?;
        }
        out.write_char(reason.rule.letter)?;
        match reason.evidence {
            Evidence::None => {}
            Evidence::Board(id) => write_numbers(out, &[id.0])?,
            Evidence::Lesson(id, placement) => write_numbers(out, &[id.0, pack(placement)])?,
            Evidence::Figures(figures) => write_numbers(out, &figures)?,
            Evidence::Outlook { chance, rivals } => {
                let [one, another] = rivals.map(|rival| rival.map_or(0, Cell::number).into());
                write_numbers(out, &[chance.into(), one, another])?;
            }
        }
    }
    Ok(())
}

pub fn read(opponent: Opponent, text: &str) -> Option<Vec<Reason>> {
    text.split('.').map(|one| read_one(opponent, one)).collect()
}

fn read_one(opponent: Opponent, text: &str) -> Option<Reason> {
    let mut characters = text.chars();
    let letter = characters.next()?;
    let rule = opponent.rules().find(|rule| rule.letter == letter)?;
    let numbers = characters
        .as_str()
        .split_terminator('-')
        .map(|number| u32::from_str_radix(number, BASE).ok());
    let evidence = match *numbers.collect::<Option<Vec<_>>>()? {
        [] => Evidence::None,
        [id] => Evidence::Board(LessonId(id)),
        [id, placement] => Evidence::Lesson(LessonId(id), unpack(placement)?),
        [chance, one, another] => Evidence::Outlook {
            chance: chance.try_into().ok()?,
            rivals: [one, another].map(|number| Cell::new(number.try_into().ok()?)),
        },
        ref figures => Evidence::Figures(figures.try_into().ok()?),
    };
    Some(Reason { rule, evidence })
}

fn write_numbers(out: &mut impl Write, numbers: &[u32]) -> fmt::Result {
    for (index, &number) in numbers.iter().enumerate() {
        if index > 0 {
            out.write_char('-')?;
        }
        for place in (0..=number.max(1).ilog(BASE)).rev() {
            out.write_char(
                char::from_digit(number / BASE.pow(place) % BASE, BASE).ok_or(fmt::Error)?,
            )?;
        }
    }
    Ok(())
}

fn pack(Placement { symmetry, shift }: Placement) -> u32 {
    let digit = |shift: i16| u32::from(shift.abs_diff(LEAST_SHIFT));
    (u32::from(symmetry.index()) * SHIFTS + digit(shift.0)) * SHIFTS + digit(shift.1)
}

fn unpack(number: u32) -> Option<Placement> {
    let shift = |digit: u32| Some(i16::try_from(digit % SHIFTS).ok()? + LEAST_SHIFT);
    Some(Placement {
        symmetry: Symmetry::all()
            .find(|symmetry| u32::from(symmetry.index()) == number / SHIFTS / SHIFTS)?,
        shift: (shift(number / SHIFTS)?, shift(number)?),
    })
}
