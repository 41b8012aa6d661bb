//! The cards' counts, against a plain enumeration that shares no code with them.

use engine::lab::experiments::{CardGoal, CardMarks, fewest_cards};
use engine::opponent::Cards;

#[rustfmt::skip]
const LINES: [[usize; 3]; 8] = [
    [0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6],
];
#[rustfmt::skip]
const NAMES: [&str; 8] = ["win", "block", "fork", "stop-fork", "centre", "opposite-corner", "corner", "side"];
const CARDS: i8 = 1;
const OTHER: i8 = -1;

type Board = [i8; 9];

fn with(mut board: Board, cell: usize, mark: i8) -> Board {
    board[cell] = mark;
    board
}

fn free(board: Board) -> impl Iterator<Item = usize> {
    (0..9).filter(move |&cell| board[cell] == 0)
}

fn has_line(board: Board, mark: i8) -> bool {
    LINES
        .iter()
        .any(|line| line.iter().all(|&cell| board[cell] == mark))
}

fn wins(board: Board, mark: i8) -> Vec<usize> {
    let completes = |cell: usize, line: &[usize; 3]| {
        line.contains(&cell) && line.iter().filter(|&&it| board[it] == mark).count() == 2
    };
    free(board)
        .filter(|&cell| LINES.iter().any(|line| completes(cell, line)))
        .collect()
}

fn forks(board: Board, mark: i8) -> Vec<usize> {
    free(board)
        .filter(|&cell| wins(with(board, cell, mark), mark).len() >= 2)
        .collect()
}

fn offers(card: &str, board: Board) -> Vec<usize> {
    let among = |cells: &[usize]| free(board).filter(|cell| cells.contains(cell)).collect();
    let stops_forks = |&cell: &usize| {
        let after = with(board, cell, CARDS);
        let forced = wins(after, CARDS);
        let may_play = |cell: &usize| forced.is_empty() || forced.contains(cell);
        has_line(after, CARDS) || !forks(after, OTHER).iter().any(may_play)
    };
    match card {
        "win" => wins(board, CARDS),
        "block" => wins(board, OTHER),
        "fork" => forks(board, CARDS),
        "stop-fork" if forks(board, OTHER).is_empty() => Vec::new(),
        "stop-fork" => free(board).filter(stops_forks).collect(),
        "centre" => among(&[4]),
        "corner" => among(&[0, 2, 6, 8]),
        "side" => among(&[1, 3, 5, 7]),
        _ => free(board)
            .filter(|&it| [0, 2, 6, 8].contains(&it) && board[8 - it] == OTHER)
            .collect(),
    }
}

/// The games from here that the cards lose, and the fewest moves that one of them has left.
fn defeats(
    list: &[&str],
    board: Board,
    mover: i8,
    known: &mut [Option<(u64, usize)>],
) -> (u64, usize) {
    if has_line(board, OTHER) {
        return (1, 0);
    } else if has_line(board, CARDS) {
        return (0, 99);
    }
    let place = board.iter().fold(0, |place, &mark| {
        3 * place + usize::from((mark + 1).unsigned_abs())
    });
    if known[place].is_none() {
        let offered = list
            .iter()
            .filter(|_| mover == CARDS)
            .map(|card| offers(card, board));
        let cells = offered.into_iter().find(|cells| !cells.is_empty());
        let mut sum = (0, 99);
        for cell in cells.unwrap_or_else(|| free(board).collect()) {
            let (count, moves) = defeats(list, with(board, cell, mover), -mover, known);
            sum = (sum.0 + count, sum.1.min(moves + 1));
        }
        known[place] = Some(sum);
    }
    known[place].unwrap()
}

/// When the other side begins, and when the cards do.
fn in_both_seats(list: &[&str]) -> [(u64, usize); 2] {
    [OTHER, CARDS].map(|first| defeats(list, [0; 9], first, &mut vec![None; 19_683]))
}

fn lists_of(length: usize) -> Vec<Vec<&'static str>> {
    (0..length).fold(vec![Vec::new()], |lists, _| {
        let longer = |list: Vec<&'static str>| {
            let spare = NAMES.into_iter().filter(|name| !list.contains(name));
            spare
                .map(|name| [&list[..], &[name]].concat())
                .collect::<Vec<_>>()
        };
        lists.into_iter().flat_map(longer).collect()
    })
}

#[test]
fn every_list_of_up_to_three_cards_has_the_counts_of_a_plain_enumeration() {
    let lists: Vec<_> = (0..=3).flat_map(lists_of).collect();
    assert_eq!(lists.len(), 1 + 8 + 56 + 336);
    for list in lists {
        let marks = CardMarks::of(list.join(",").parse().unwrap());
        let [(you_first, short), (machine_first, other_short)] = in_both_seats(&list);
        let counted = (marks.ways.you_first, marks.ways.machine_first);
        assert_eq!(counted, (you_first, machine_first), "{list:?}");
        let shortest = marks.beaten_by.unwrap().moves().len();
        assert_eq!(shortest, short.min(other_short), "{list:?}");
    }
}

#[test]
fn the_search_finds_an_unbeatable_list_and_no_shorter_one_is() {
    let found = fewest_cards().to_string();
    let list: Vec<_> = found.split(',').collect();
    assert_eq!(in_both_seats(&list).map(|(count, _)| count), [0, 0]);
    // A card more at the end only narrows a list's choices, so shorter lists need no trying.
    for shorter in lists_of(list.len() - 1) {
        assert!(
            defeats(&shorter, [0; 9], OTHER, &mut vec![None; 19_683]).0 > 0,
            "{shorter:?}"
        );
    }
}

#[test]
fn the_goals_come_one_after_another() {
    let goal = |cards: &str| CardMarks::of(cards.parse::<Cards>().unwrap()).goal;
    assert_eq!(goal("win,block,centre"), None);
    assert_eq!(goal("win,block,centre,corner"), Some(CardGoal::OneSeat));
    assert_eq!(
        goal(&format!("{},side", super::UNBEATABLE)),
        Some(CardGoal::BothSeats)
    );
    assert_eq!(goal(super::UNBEATABLE), Some(CardGoal::FewestCards));
}
