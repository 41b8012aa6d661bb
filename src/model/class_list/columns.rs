//! Finding the columns with the names and the ids: by their headings, or else by their contents.

use std::collections::HashSet;

use super::vocabulary::Heading;
use super::{NameOrder, Sheet};

/// The first of these that most pupils have is kept. Grade imports most often match on e-mail.
const IDS: [Heading; 5] = [
    Heading::Email,
    Heading::Username,
    Heading::Number,
    Heading::SystemId,
    Heading::Ordinal,
];

/// Columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    /// The given names or, without a column of family names, the whole names.
    pub name: usize,
    pub family_name: Option<usize>,
    pub school_id: Option<usize>,
    pub order: NameOrder,
}

/// What most of a column's cells look like.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Words,
    Email,
    /// One word, in lower case or with a digit.
    Code,
    Number,
}

impl Sheet {
    /// The likeliest columns, and whether they are certain. If not, the teacher must be asked.
    pub fn columns(&self) -> (Columns, bool) {
        let find = |wanted: &[Heading]| wanted.iter().find_map(|&it| self.column_headed(it));
        let given = find(&[Heading::GivenName, Heading::Name]);
        // Beside "First name", a plain "Name" is the family's.
        let family = find(&[Heading::FamilyName, Heading::Name]).filter(|&it| Some(it) != given);
        let whole = find(&[Heading::WholeNameFamilyFirst, Heading::WholeName]);
        let names = match (given.zip(family), whole.or(given)) {
            (Some((given, family)), _) => vec![given, family],
            (None, Some(whole)) => vec![whole],
            (None, None) => self.name_columns(),
        };
        let name = names.first().copied().unwrap_or(0);
        let school_id = match self.heading_row {
            Some(_) => self.headed_id_column(),
            None => self.unheaded_id_column(&names),
        };
        let order = match self.column_headed(Heading::WholeNameFamilyFirst) {
            _ if names.len() > 1 => Some(NameOrder::GivenFirst),
            Some(_) => Some(NameOrder::FamilyFirst),
            None => NameOrder::likeliest(self.column(name)),
        };
        let columns = Columns {
            name,
            family_name: names.get(1).copied(),
            school_id,
            order: order.unwrap_or(NameOrder::GivenFirst),
        };
        let are_found = whole.or(given).is_some() || names.len() < 2 && self.heading_row.is_none();
        (columns, are_found && order.is_some())
    }

    pub(super) fn columns_headed(&self, heading: Heading) -> Vec<usize> {
        let columns = 0..self.headings.len();
        (columns.filter(|&column| self.headings[column] == Some(heading))).collect()
    }

    fn column_headed(&self, heading: Heading) -> Option<usize> {
        self.columns_headed(heading).first().copied()
    }

    fn headed_id_column(&self) -> Option<usize> {
        let mut candidates = IDS.map(|it| self.columns_headed(it)).concat();
        candidates
            .retain(|&it| self.headings[it] != Some(Heading::Ordinal) || !self.counts_rows(it));
        let filled = |column| self.column(column).count();
        let most = candidates.iter().map(|&column| filled(column)).max()?;
        candidates.into_iter().find(|&it| 2 * filled(it) > most)
    }

    /// A column that counts the rows from 1 is no id, nor is one that repeats, like the class's name.
    fn unheaded_id_column(&self, names: &[usize]) -> Option<usize> {
        let is_id = |&column: &usize| {
            let is_a_count =
                self.content(column) == Some(Content::Number) && self.counts_rows(column);
            !names.contains(&column) && !self.repeats(column) && !is_a_count
        };
        [Content::Email, Content::Code, Content::Number]
            .into_iter()
            .find_map(|content| self.columns_of(content).into_iter().find(is_id))
    }

    fn name_columns(&self) -> Vec<usize> {
        let mut columns = self.columns_of(Content::Words);
        if columns.is_empty() {
            columns = self.columns_of(Content::Code);
        }
        if columns.iter().any(|&column| !self.repeats(column)) {
            columns.retain(|&column| !self.repeats(column));
        }
        columns
    }

    fn counts_rows(&self, column: usize) -> bool {
        let numbers = self
            .column(column)
            .map(|it| it.trim_end_matches(['.', ')']));
        let numbers = numbers.filter(|it| it.parse::<u64>().is_ok());
        let mut pairs = numbers.zip(1_u64..).peekable();
        pairs.peek().is_some() && pairs.all(|(it, place)| it == place.to_string())
    }

    fn repeats(&self, column: usize) -> bool {
        let distinct = HashSet::<_>::from_iter(self.column(column)).len();
        2 * distinct <= self.column(column).count()
    }

    fn columns_of(&self, content: Content) -> Vec<usize> {
        let columns = 0..self.width();
        (columns.filter(|&column| self.content(column) == Some(content))).collect()
    }

    /// `None` for a column that most rows leave empty.
    fn content(&self, column: usize) -> Option<Content> {
        let cells = Vec::from_iter(self.column(column).map(Content::of));
        let count = |content: &Content| cells.iter().filter(|&it| it == content).count();
        let all = [
            Content::Number,
            Content::Code,
            Content::Email,
            Content::Words,
        ];
        (2 * cells.len() >= self.body().len()).then(|| all.into_iter().max_by_key(count))?
    }
}

impl Content {
    fn of(cell: &str) -> Self {
        let is_one_word = !cell.contains(char::is_whitespace);
        if !cell.contains(char::is_alphabetic) {
            Self::Number
        } else if is_email(cell) {
            Self::Email
        } else if is_one_word
            && (cell.contains(char::is_numeric) || cell.starts_with(char::is_lowercase))
        {
            Self::Code
        } else {
            Self::Words
        }
    }
}

pub(super) fn is_email(cell: &str) -> bool {
    let parts = cell.split_once('@');
    parts.is_some_and(|(user, host)| !user.is_empty() && host.contains('.')) && !cell.contains(' ')
}
