//! One value or heading of the table, however it is spelled.

/// In bytes. Nothing longer is a number or a heading.
const LONGEST_VALUE: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Empty,
    Number(u32),
    IdHeading,
    /// `a1` to `a9`.
    CellHeading(u32),
    Other,
}

impl Field {
    pub fn number(self) -> Option<u32> {
        match self {
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    pub fn read(text: &str) -> Self {
        let is_padding =
            |symbol: char| symbol.is_whitespace() || "\"'`=\u{feff}\u{1a}".contains(symbol);
        let text = text.trim_matches(is_padding);
        // The mysql client's ruled lines count as blank.
        if text.chars().all(|symbol| "+-".contains(symbol)) {
            return Self::Empty;
        }
        if text.len() > LONGEST_VALUE {
            return Self::Other;
        }
        if text.eq_ignore_ascii_case("id") {
            return Self::IdHeading;
        }
        // The last two letters are Cyrillic.
        match text.strip_prefix(['a', 'A', 'а', 'А']) {
            Some(cell) => cell.parse().map_or(Self::Other, Self::CellHeading),
            None => whole_number(text).map_or(Self::Other, Self::Number),
        }
    }
}

/// A spreadsheet may write 2 as `2,00`, `2E+00` or `２`, and an id as `1,024`.
fn whole_number(text: &str) -> Option<u32> {
    if let Ok(number) = text.parse() {
        return Some(number);
    }
    let narrow = |symbol| match symbol {
        '０'..='９' => char::from_digit(u32::from(symbol) - u32::from('０'), 10),
        _ => Some(symbol),
    };
    let text: String = text.chars().filter_map(narrow).collect();
    let groups: Vec<_> = text
        .split([',', '.', ' ', '\'', '\u{a0}', '\u{202f}'])
        .collect();
    // Only an id can have thousands separators, and `2.000` is more likely a cell's value.
    if groups[1..].iter().all(|group| group.len() == 3)
        && !text.ends_with(".000")
        && !text.starts_with('0')
        && let Ok(number) = groups.concat().parse()
    {
        return Some(number);
    }
    let number: f64 = text.replace(',', ".").parse().ok()?;
    number.to_string().parse().ok()
}
