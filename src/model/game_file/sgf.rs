//! The Smart Game Format. Only a game's main line is read. Its `GM` is not believed, as files of
//! five in a row often claim to be Go.

use encoding_rs::Encoding;
use engine::game::{Game, Outcome, Size};
use sgf_parse::{GameTree, SgfNode, SgfProp};

use super::{GameFileError, play, size};

/// The parser's tree is dropped by recursion, so its depth must be bounded.
const MOST_NODES: usize = 4_000;
/// Two corners, as in `aa:ss`, stand for hundreds of points, so such pairs must be bounded too.
const MOST_PAIRS: usize = 500;
/// The format has no property for the length of a line, so it is written as the rules' name.
const IN_A_ROW: &str = " in a row";

/// A property's name, and its values.
type Property = (String, Vec<String>);

pub fn is_sgf(text: &str) -> bool {
    text.trim_start().starts_with('(')
}

/// The encoding that a file's `CA` property names.
pub fn encoding(text: &str) -> Option<&'static Encoding> {
    let (label, _) = text.split_once("CA[")?.1.split_once(']')?;
    Encoding::for_label(label.as_bytes())
}

pub fn to_sgf(game: &Game) -> String {
    let size = game.size();
    let sides = match (size.width(), size.height()) {
        (width, height) if width == height => width.to_string(),
        (width, height) => format!("{width}:{height}"),
    };
    let result = match game.position().outcome() {
        Some(Outcome::Win(side)) => ["RE[B+]", "RE[W+]"][side.index()],
        Some(Outcome::Draw) => "RE[0]",
        None => "",
    };
    let moves = game
        .moves()
        .iter()
        .zip(['B', 'W'].iter().cycle())
        .map(|(&cell, colour)| {
            let (column, row) = size.coordinates(cell);
            let [column, row] = [column, row].map(|it| char::from(b'a' + it.to_le_bytes()[0]));
            format!(";{colour}[{column}{row}]")
        });
    let (line, moves) = (size.line(), String::from_iter(moves));
    format!("(;FF[4]GM[4]CA[UTF-8]SZ[{sides}]RU[{line}{IN_A_ROW}]{result}\n{moves})\n")
}

pub fn read(text: &str, board: Size) -> Result<Game, GameFileError> {
    let properties = main_line(text)?;
    let value = |wanted| {
        Some(
            properties
                .iter()
                .find(|(name, _)| name == wanted)?
                .1
                .first()?
                .trim(),
        )
    };
    // The format's own default for five in a row.
    let sides = value("SZ").unwrap_or("15");
    let sides = sides.split_once(':').unwrap_or((sides, sides));
    let line = value("RU").and_then(|rules| rules.strip_suffix(IN_A_ROW));
    let mut game = Game::new(size(sides.into(), line, board)?);

    let mut moves = placed_stones(&properties)?;
    let played = properties
        .iter()
        .filter(|(name, _)| name == "B" || name == "W");
    moves.extend(
        played.map(|(colour, points)| (colour.as_str(), points.first().map_or("", String::as_str))),
    );
    // These are ways of giving up.
    while moves
        .pop_if(|(_, point)| ["", "tt", "resign"].contains(point))
        .is_some()
    {}
    for (turn, &(colour, point)) in moves.iter().enumerate() {
        if point.is_empty() || (turn > 0 && moves[turn - 1].0 == colour) {
            return Err(GameFileError::OutOfTurn(turn + 1));
        }
        let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.as_bytes() else {
            return Err(GameFileError::Damaged);
        };
        let from_zero = |letter: u8| i16::from(letter) - i16::from(b'a');
        play(&mut game, (from_zero(column), from_zero(row)), point)?;
    }
    Ok(game)
}

/// An opening that was set up rather than played, as moves in turn.
fn placed_stones(properties: &[Property]) -> Result<Vec<(&str, &str)>, GameFileError> {
    let names = properties.iter().map(|(name, _)| name.as_str());
    let mut once_begun = names.clone().skip_while(|it| !["B", "W"].contains(it));
    if names.clone().any(|it| it == "AE") || once_begun.any(|it| it == "AB" || it == "AW") {
        return Err(GameFileError::Edited);
    }
    let [black, white] = ["AB", "AW"].map(|wanted| {
        let lists = properties.iter().filter(|(name, _)| name == wanted);
        let mut points = Vec::from_iter(lists.flat_map(|(_, points)| points).map(String::as_str));
        points.sort_unstable();
        points
    });
    if !(white.len()..=white.len() + 1).contains(&black.len()) {
        return Err(GameFileError::Edited);
    }
    let stone = |turn: usize| {
        [("B", &black), ("W", &white)].map(|(colour, points)| (colour, points.get(turn / 2)))
            [turn % 2]
    };
    Ok((0..)
        .map(stone)
        .map_while(|(colour, point)| Some((colour, *point?)))
        .collect())
}

fn main_line(text: &str) -> Result<Vec<Property>, GameFileError> {
    let pairs = text.matches(':').count() - text.matches(": ").count();
    if text.matches([';', '(']).count() > MOST_NODES || pairs > MOST_PAIRS {
        return Err(GameFileError::TooLarge);
    }
    match &sgf_parse::parse(text).map_err(|_| GameFileError::Damaged)?[..] {
        [GameTree::GoGame(root)] => Ok(properties(root)),
        [GameTree::Unknown(root)] => Ok(properties(root)),
        games => Err(GameFileError::SeveralGames(games.len())),
    }
}

/// The crate types a property by the game that the file claims to be, so they are read as text.
fn properties<Prop: SgfProp>(root: &SgfNode<Prop>) -> Vec<Property> {
    let as_text = |property: &Prop| {
        let (name, written) = (property.identifier(), property.to_string());
        let values = written
            .trim_start_matches(&name)
            .trim_matches(['[', ']'])
            .split("][");
        let values = match name.as_str() {
            "AB" | "AW" => values.flat_map(decompress).collect(),
            _ => values.map(str::to_owned).collect(),
        };
        (name, values)
    };
    root.main_variation()
        .flat_map(SgfNode::properties)
        .map(as_text)
        .collect()
}

/// A list of points may name a rectangle by two corners. The crate expands these only for Go.
fn decompress(points: &str) -> Vec<String> {
    let are_letters = |corners: [u8; 4]| corners.iter().all(u8::is_ascii_lowercase);
    match *points.as_bytes() {
        [left, top, b':', right, bottom] if are_letters([left, top, right, bottom]) => {
            let column = |x| (top..=bottom).map(move |y| String::from_iter([x, y].map(char::from)));
            (left..=right).flat_map(column).collect()
        }
        _ => vec![points.to_owned()],
    }
}
