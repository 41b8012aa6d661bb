//! Telling a list's pupils from its other rows.

use serde::Serialize;

use super::columns::is_email;
use super::vocabulary::{self, Heading};
use super::{Columns, FullName, Line, ListError, MOST_ROWS, Row, Sheet};
use crate::model::{MOST_PUPILS, SchoolId};

#[derive(Clone, Debug)]
pub struct Entry {
    pub line: Line,
    pub name: FullName,
    pub school_id: Option<SchoolId>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Skipped {
    pub line: Line,
    pub text: String,
    pub reason: SkipReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum SkipReason {
    NotAName,
    NotAPupil,
    TooLong,
    /// An earlier row is the same pupil.
    Repeated,
    /// A pupil of another name has this id.
    IdTaken,
    /// The teacher left it out.
    Unticked,
}

impl Sheet {
    /// The pupils, and the rows other than the headings that are none.
    pub fn entries(&self, columns: Columns) -> Result<(Vec<Entry>, Vec<Skipped>), ListError> {
        if self.rows.len() > MOST_ROWS {
            return Err(ListError::TooLong);
        }
        let heading = self.heading_row;
        let first = heading.unwrap_or_else(|| self.title_length(columns));
        let [roles, statuses] = [Heading::Role, Heading::Status].map(|it| self.columns_headed(it));
        let is_excluded = |row: &Row| {
            (roles.iter()).any(|&it| vocabulary::is_staff_role(row.cell(it)))
                || (statuses.iter()).any(|&it| vocabulary::is_inactive_status(row.cell(it)))
        };
        let (mut entries, mut skipped) = (Vec::new(), Vec::new());
        for (index, row) in self.rows.iter().enumerate() {
            let entry = match index {
                _ if Some(index) == heading => continue,
                _ if index < first => Err(SkipReason::NotAName),
                _ if is_excluded(row) => Err(SkipReason::NotAPupil),
                _ => Entry::read(row, columns),
            };
            match entry {
                Ok(entry) => entries.push(entry),
                Err(reason) => skipped.push(Skipped::row(row, columns, reason)),
            }
        }
        match entries.len() {
            0 => Err(ListError::NoNames),
            1..=MOST_PUPILS => Ok((entries, skipped)),
            _ => Err(ListError::TooLong),
        }
    }

    /// How many rows of title a list without headings begins with.
    fn title_length(&self, columns: Columns) -> usize {
        let has_digit = |cell: &str| without_bullet(cell).contains(char::is_numeric);
        let numbered = self.column(columns.name).filter(|it| has_digit(it)).count();
        let are_digits_rare = 2 * numbered <= self.rows.len();
        let is_title = |row: &Row| {
            let name = row.cell(columns.name);
            vocabulary::has_title_word(name) || are_digits_rare && has_digit(name)
        };
        self.rows.iter().position(|it| !is_title(it)).unwrap_or(0)
    }
}

impl Entry {
    fn read(row: &Row, columns: Columns) -> Result<Self, SkipReason> {
        let cell = without_note(without_bullet(row.cell(columns.name)));
        let family = without_note(columns.family_name.map_or("", |column| row.cell(column)));
        let (cell, family) = (cell.trim(), family.trim());
        let name = match (cell, family) {
            (whole, "") if columns.family_name.is_none() => FullName::parse(whole, columns.order),
            (only, "") | ("", only) => FullName::of_parts(only, ""),
            (given, family) => FullName::of_parts(given, family),
        };
        let is_a_label = vocabulary::is_label(&name.text)
            || vocabulary::is_label(cell) && vocabulary::is_label(family);
        let id = columns.school_id.map_or("", |column| row.cell(column));
        if is_a_label || !name.text.contains(char::is_alphabetic) || is_email(&name.text) {
            Err(SkipReason::NotAName)
        } else if vocabulary::is_an_adults_name(&name.text) {
            Err(SkipReason::NotAPupil)
        } else if name.text.chars().count() > FullName::LONGEST
            || id.chars().count() > SchoolId::LONGEST
        {
            Err(SkipReason::TooLong)
        } else {
            Ok(Self {
                line: row.line,
                name,
                school_id: SchoolId::new(id),
            })
        }
    }

    pub(super) fn skipped(self, reason: SkipReason) -> Skipped {
        Skipped {
            line: self.line,
            text: self.name.text,
            reason,
        }
    }
}

impl Skipped {
    /// It is known by its name or, without one, by its first cell.
    fn row(row: &Row, columns: Columns, reason: SkipReason) -> Self {
        let named = [Some(columns.name), columns.family_name]
            .into_iter()
            .flatten();
        let name = Vec::from_iter(named.map(|column| row.cell(column))).join(" ");
        let others = row.cells.iter().map(String::as_str);
        let text = [name.trim()]
            .into_iter()
            .chain(others)
            .find(|it| !it.is_empty());
        Self {
            line: row.line,
            text: text.unwrap_or_default().to_owned(),
            reason,
        }
    }
}

/// Takes off the number or bullet that a word processor's list leaves before a name.
fn without_bullet(cell: &str) -> &str {
    let after_number = cell.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = match after_number.len() < cell.len() {
        true => after_number.strip_prefix(['.', ')', ' ']),
        false => ["• ", "- ", "* "]
            .iter()
            .find_map(|it| cell.strip_prefix(it)),
    };
    rest.map_or(cell, str::trim_start)
}

/// What stands in brackets is the teacher's note, which may be private.
fn without_note(cell: &str) -> String {
    let noted = cell.split_once(" (").or(cell.split_once('（'));
    match noted.and_then(|(before, rest)| Some((before, rest.split_once([')', '）'])?.1))) {
        Some((before, after)) => format!("{before}{after}"),
        None => cell.to_owned(),
    }
}
