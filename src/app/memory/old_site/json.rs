//! The table as JSON: phpMyAdmin's list of named tables, or bare lists of rows.

use std::collections::BTreeMap;

use serde::de::DeserializeSeed;
use serde_json::{Deserializer, value::RawValue};

use super::{field::Field, table::Table};
use crate::app::Unreadable;
use crate::app::memory::spool::ForEach;

/// The deepest nesting of rows is a list, in a table, in a list of tables.
const DEEPEST: u8 = 3;
/// The fields in which an object may keep its rows.
const LISTS: [&str; 3] = ["data", "rows", "xo"];

struct JsonWalker<'a> {
    json: &'a str,
    table: Table,
    /// The byte offset up to which lines have been counted, and the line number there.
    counted: (usize, u32),
}

/// `None` if the JSON neither names a table nor has a row of `xo`.
pub fn read(json: &str, text: &str) -> Result<Option<Table>, Unreadable> {
    let mut walk = JsonWalker {
        json,
        table: Table::new(),
        counted: (0, 1),
    };
    let mut end = 0;
    // Older releases of phpMyAdmin write a list for each table, under a comment that names it.
    for list in Deserializer::from_str(json).into_iter::<&RawValue>() {
        let list = list.map_err(Unreadable::damaged)?;
        let start = walk.offset(list);
        let named = text.get(end..start).and_then(commented_table);
        if named.is_none_or(|name| walk.table.note_name(name)) {
            walk.visit(list, named.is_some(), 0);
        }
        end = start + list.get().len();
    }
    Ok(walk.table.is_recognised().then_some(walk.table))
}

impl JsonWalker<'_> {
    /// Inside `xo`, every value is a row. Elsewhere, only an object with a cell's heading is.
    fn visit(&mut self, value: &RawValue, is_inside: bool, depth: u8) {
        if depth > DEEPEST {
            return;
        }
        let each = ForEach::new(|item: &RawValue| {
            self.visit(item, is_inside, depth + 1);
            Ok(())
        });
        let mut items = Deserializer::from_str(value.get());
        if each.deserialize(&mut items).is_ok() {
            return;
        }
        let object: BTreeMap<String, &RawValue> =
            serde_json::from_str(value.get()).unwrap_or_default();
        let pairs = || (object.iter()).map(|(name, it)| (Field::read(name), Field::read(it.get())));
        if is_inside || pairs().any(|(heading, _)| matches!(heading, Field::CellHeading(_))) {
            let line = self.line_of(value);
            return self.table.add_named(line, pairs());
        }
        let field = |wanted: &str| {
            let found = object.iter().find(|it| it.0.eq_ignore_ascii_case(wanted));
            found.map(|(_, &value)| value)
        };
        let name = field("name").or(field("table"));
        let name = name.map(|name| name.get().trim_matches('"'));
        for rows in LISTS.into_iter().filter_map(field) {
            if name.is_none_or(|name| self.table.note_name(name)) {
                self.visit(rows, name.is_some(), depth + 1);
            }
        }
    }

    fn offset(&self, value: &RawValue) -> usize {
        value.get().as_ptr().addr() - self.json.as_ptr().addr()
    }

    fn line_of(&mut self, value: &RawValue) -> u32 {
        let offset = self.offset(value);
        let (from, line) = Some(self.counted)
            .filter(|it| it.0 <= offset)
            .unwrap_or((0, 1));
        let passed = self.json[from..offset].matches('\n').map(|_| 1);
        self.counted = (offset, line + passed.sum::<u32>());
        self.counted.1
    }
}

/// The table in a last comment such as `// site.xo`.
fn commented_table(comments: &str) -> Option<&str> {
    let name = comments
        .trim_end()
        .lines()
        .next_back()?
        .strip_prefix("//")?;
    let name = Some(name.trim()).filter(|name| !name.contains(' '))?;
    Some(name.rsplit_once('.')?.1)
}
