//! The table in an SQL dump. Only the statements that define `xo` or put rows into it are read.

use std::iter::Peekable;

use super::field::Field;
use super::table::{Columns, MOST_COLUMNS, Table};
use super::tokens::{Token, TokenKind, Tokens};
use crate::app::Unreadable;

const INSERTS: [&str; 2] = ["insert", "replace"];
const MODIFIERS: [&str; 8] = [
    "low_priority",
    "high_priority",
    "delayed",
    "ignore",
    "or",
    "replace",
    "temporary",
    "into",
];
/// What a table's definition lists beside its columns.
const CONSTRAINTS: [&str; 8] = [
    "primary",
    "unique",
    "key",
    "index",
    "constraint",
    "foreign",
    "fulltext",
    "check",
];
/// This many tokens are enough for a column's definition.
const LONGEST_ENTRY: usize = 32;

/// The tokens between two commas of a list.
type ListItem<'a> = Vec<Token<'a>>;

struct SqlParser<'a> {
    tokens: Peekable<Tokens<'a>>,
    table: Table,
    /// Each column's heading and default, if the dump has defined the table.
    defined: Vec<(Field, Field)>,
    is_sql: bool,
}

/// `None` if the text neither defines a table nor fills one.
pub fn read(text: &str) -> Result<Option<Table>, Unreadable> {
    let mut dump = SqlParser {
        tokens: Tokens::new(text).peekable(),
        table: Table::new(),
        defined: Vec::new(),
        is_sql: false,
    };
    let mut begins_statement = true;
    while let Some(token) = dump.tokens.next() {
        // Whoever pastes statements together may leave out the semicolons.
        let is_first = begins_statement || token.begins_line;
        begins_statement = token.kind == TokenKind::End;
        if token.kind == TokenKind::Unclosed && dump.is_sql {
            return Err(broken(token.line));
        } else if is_first && token.is_any(&INSERTS) {
            dump.insert(token.line)?;
        } else if is_first && token.is("create") {
            dump.create(token.line)?;
        }
    }
    Ok(dump.is_sql.then_some(dump.table))
}

impl<'a> SqlParser<'a> {
    fn create(&mut self, line: u32) -> Result<(), Unreadable> {
        while self.accept(&MODIFIERS).is_some() {}
        if self.accept(&["table"]).is_none() {
            // The statements in a trigger or a procedure are not run by loading the dump.
            let goes_on =
                |token: &Token| !matches!(token.kind, TokenKind::End | TokenKind::Unclosed);
            while self.tokens.next_if(goes_on).is_some() {}
            return Ok(());
        }
        while self.accept(&["if", "not", "exists"]).is_some() {}
        let name = self.table_name();
        if self.accept(&["("]).is_some() {
            self.is_sql = true;
            let entries = self.bracketed(line)?;
            if name.is_some_and(|name| self.table.note_name(name)) {
                self.defined = entries.iter().filter_map(|entry| column(entry)).collect();
            }
        }
        Ok(())
    }

    fn insert(&mut self, line: u32) -> Result<(), Unreadable> {
        while self.accept(&MODIFIERS).is_some() {}
        let name = self.table_name();
        let is_ours = name.is_some_and(|name| self.table.note_name(name));
        let rows_follow = |token: &Token| token.is_any(&["(", "values", "value", "set", "select"]);
        self.is_sql |= is_ours || self.tokens.peek().is_some_and(rows_follow);
        if !is_ours {
            return Ok(());
        }
        let mut headings: Vec<_> = self.defined.iter().map(|&(heading, _)| heading).collect();
        if self.accept(&["("]).is_some() {
            headings = self.bracketed(line)?.iter().map(|it| heading(it)).collect();
        }
        match self.accept(&["values", "value", "select", "set"]) {
            Some(word) if word.is("set") => self.assignments(line),
            Some(word) if word.is("select") => self.selections(word.line, &headings),
            Some(_) => self.tuples(line, &headings)?,
            None if self.tokens.peek().is_none() => return Err(broken(line)),
            None => self.table.add(line, None, &[]),
        }
        Ok(())
    }

    /// Reads `(1, 2), (3, 4)`.
    fn tuples(&mut self, mut line: u32, headings: &[Field]) -> Result<(), Unreadable> {
        loop {
            self.accept(&["row"]);
            line = self.accept(&["("]).ok_or(broken(line))?.line;
            let values = self.bracketed(line)?;
            self.add(line, headings, &values);
            // A missing comma between two rows is tolerated.
            let has_comma = self.accept(&[","]).is_some();
            if !has_comma && !self.tokens.peek().is_some_and(|token| token.is("(")) {
                return Ok(());
            }
        }
    }

    /// Reads `1, 2 UNION ALL SELECT 3, 4`. A row selected from another table counts as unreadable.
    fn selections(&mut self, line: u32, headings: &[Field]) {
        let mut next = Some(line);
        while let Some(line) = next {
            let values = self.list();
            let is_known = self.accept(&["from"]).is_none() || self.accept(&["dual"]).is_some();
            self.add(line, headings, if is_known { &values } else { &[] });
            while self.accept(&["union", "all", "distinct"]).is_some() {}
            next = self.accept(&["select"]).map(|word| word.line);
        }
    }

    /// Reads `a1 = 2, a2 = 0`.
    fn assignments(&mut self, line: u32) {
        let sides = |mut entry: ListItem<'a>| {
            let sign = entry.iter().position(|token| token.is("="));
            let value = entry.split_off(sign.map_or(0, |place| place + 1));
            entry.pop();
            (heading(&entry), value)
        };
        let (headings, values): (Vec<_>, Vec<_>) = self.list().into_iter().map(sides).unzip();
        self.add(line, &headings, &values);
    }

    fn add(&mut self, line: u32, headings: &[Field], values: &[ListItem]) {
        let fields: Vec<_> = values.iter().map(|entry| value(entry)).collect();
        if headings.is_empty() {
            self.table.add(line, Columns::guessed(&fields), &fields);
        } else if headings.len() == fields.len() {
            let given = headings.iter().copied().zip(fields);
            let defaults = self.defined.iter().copied();
            self.table.add_named(line, given.chain(defaults));
        } else {
            self.table.add(line, None, &[]);
        }
    }

    /// Reads a name such as `site.xo`, and gives its last part.
    fn table_name(&mut self) -> Option<&'a str> {
        let mut name = self.tokens.next_if(Token::is_name);
        while self.accept(&["."]).is_some() {
            name = self.tokens.next_if(Token::is_name);
        }
        name.map(|name| name.text)
    }

    /// A list whose opening bracket has been read.
    fn bracketed(&mut self, line: u32) -> Result<Vec<ListItem<'a>>, Unreadable> {
        let entries = self.entries(|_| false);
        self.accept(&[")"]).ok_or(broken(line))?;
        Ok(entries)
    }

    /// A list without brackets, which ends at the next clause.
    fn list(&mut self) -> Vec<ListItem<'a>> {
        self.entries(|token| token.is_any(&["on", "from", "union"]) || token.is_any(&INSERTS))
    }

    fn entries(&mut self, ends_it: fn(&Token) -> bool) -> Vec<ListItem<'a>> {
        let (mut entries, mut entry, mut depth) = (Vec::new(), ListItem::new(), 0_u32);
        while let Some(token) = self.tokens.next_if(|token| {
            let is_last = depth == 0 && (token.is(")") || ends_it(token));
            !is_last && !matches!(token.kind, TokenKind::End | TokenKind::Unclosed)
        }) {
            depth = depth + u32::from(token.is("(")) - u32::from(token.is(")"));
            if depth == 0 && token.is(",") {
                entries.push(std::mem::take(&mut entry));
                entries.truncate(MOST_COLUMNS - 1);
            } else if entry.len() < LONGEST_ENTRY {
                entry.push(token);
            }
        }
        entries.extend((!entry.is_empty()).then_some(entry));
        entries
    }

    fn accept(&mut self, texts: &[&str]) -> Option<Token<'a>> {
        self.tokens.next_if(|token| token.is_any(texts))
    }
}

fn column(entry: &[Token]) -> Option<(Field, Field)> {
    let name = entry.first().filter(|name| !name.is_any(&CONSTRAINTS))?;
    let default = entry.iter().skip_while(|it| !it.is("default")).nth(1);
    let default = default.map_or(Field::Other, |value| Field::read(value.text));
    Some((Field::read(name.text), default))
}

/// Takes the last token, since a column's name may be qualified, as in `xo.a1`.
fn heading(entry: &[Token]) -> Field {
    (entry.last()).map_or(Field::Other, |name| Field::read(name.text))
}

fn value(entry: &[Token]) -> Field {
    match entry {
        [only] => Field::read(only.text),
        [only, word, _] if word.is("as") => Field::read(only.text),
        _ => Field::Other,
    }
}

fn broken(line: u32) -> Unreadable {
    Unreadable::Damaged(format!("the SQL breaks off at line {line}"))
}
