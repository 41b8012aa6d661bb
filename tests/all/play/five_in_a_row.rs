//! Five in a row: its levels, its take-back, and its notation.

use engine::opponent::{Choice, Memory, Opponent, Rng};
use oncebitten::game::{Cell, Game, MoveError, Outcome, Position, Side, Size};
use proptest::prelude::{ProptestConfig, any, proptest};
use proptest::test_runner::RngSeed;

use crate::support::GAMES;
use crate::support::{Server, numbers};

const EASY: [(&str, &str); 2] = [("opponent", "rookie"), ("board", "15x15x5")];

#[test]
fn letters_count_from_the_left_and_rows_from_the_bottom() {
    let read = |text| Game::parse(Size::GOMOKU, text).map(|game| game.to_string());
    for text in ["h8,i9", "h8 i9", "H8I9", " h8, I9 ", "h8\ti9", "113,i9"] {
        assert_eq!(read(text).unwrap(), "113,99", "{text}");
    }
    assert_eq!(read("a1 o1 a15 o15 j10k11").unwrap(), "211,225,1,15,85,71");
    for text in ["p1", "a0", "a16", "a99999999"] {
        assert!(matches!(read(text), Err(MoveError::OffBoard(..))), "{text}");
    }
    for text in ["h", "8h", "hh8", "h8,,", ",", "h8;i9", "1.2", "н8"] {
        assert!(
            matches!(read(text), Err(MoveError::Unreadable(_))),
            "{text}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_is_read_back_in_each_spelling(width in 5..=19u8, height in 3..=19u8, seed in any::<u64>()) {
        let (mut game, mut rng) = (Game::new(Size::new(width, height, 5).unwrap()), Rng::seeded(seed));
        while !game.position().is_over() && rng.below(20) > 0 {
            game.play(rng.pick(&Vec::from_iter(game.position().free())).unwrap()).unwrap();
        }
        let written = game.in_letters();
        for text in [written.replace(',', " "), written.replace(',', "").to_uppercase(), written] {
            assert_eq!(Game::parse(game.size(), &text).unwrap(), game);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[a-pA-P0-9, ёé\\t]{0,12}") {
        if let Ok(game) = Game::parse(Size::GOMOKU, &text) {
            assert!(game.moves().len() <= text.len());
        }
    }
}

#[tokio::test]
async fn the_boards_labels_agree_with_what_is_pasted_and_copied() {
    let server = Server::start().await;
    let page = server
        .visitor()
        .get("/play?opponent=human&board=15x15x5&moves=H8+i9+l4")
        .await;
    for (cell, label) in [
        (113, "h8: X"),
        (99, "i9: O"),
        (177, "L4: X"),
        (211, "a1: free"),
    ] {
        assert_eq!(
            page.attribute(&format!("#cell-{cell}"), "aria-label"),
            label
        );
    }
    assert_eq!(page.attribute("#moves", "value"), "h8,i9,l4");
    assert_eq!(
        page.attributes("i.column", "data-corner").concat(),
        "abcdefghijkLmno"
    );
    assert_eq!(
        page.attributes("i:not(.column)[data-corner]", "data-corner")[..2],
        ["15", "14"]
    );
    assert!(
        page.text("#rules")
            .ends_with("5 in a row wins. So does a longer line.")
    );
    let analysis = server
        .visitor()
        .json("/analyse?board=15x15x5&opponent=rookie&moves=H8I9")
        .await;
    assert_eq!(numbers(&analysis["moves"]), [113, 99]);
}

#[tokio::test]
async fn it_starts_easy_and_a_game_with_a_take_back_does_not_score() {
    let server = Server::start().await;
    let ada = server.visitor();
    let board = ada.follow(&ada.get("/opponents").await, "#size-4").await;
    assert_eq!(
        board.texts("#levels .chip"),
        ["1 Rookie", "2 Scorer", "3 Champion", "4 Legend"]
    );
    let larger = ada.get("/?opponent=rookie&board=19x19x5").await;
    assert_eq!(
        larger.texts("#levels .chip"),
        ["1 Rookie", "2 Scorer", "3 Deep"]
    );
    assert_eq!(board.text("#levels [aria-current]"), "1 Rookie");
    assert_eq!(board.count("#take-back"), 0);

    let first = ada.play(&ada.new_game(&EASY).await, 1).await;
    let second = ada.play(&first, 225).await;
    let page = ada.get(second["url"].as_str().unwrap()).await;
    assert_eq!(page.attribute("#take-back", "form"), "board");
    let taken_back = ada.submit(&page, "#board", &[("take-back", "1")]).await;
    assert!(taken_back.text("#caveat").contains("does not score"));
    let game = ada.json(&taken_back.url).await;
    assert_eq!(
        (&game["moves"], &game["reason"]),
        (&first["moves"], &first["reason"])
    );

    assert_eq!(ada.finish(game, &[]).await["counts"], false);
    assert_eq!(server.count(GAMES).await, 0);
}

/// Makes its own longest line longer, always blocks a four, and sees an open three half of the time.
fn beginner(position: &Position, rng: &mut Rng) -> Cell {
    let (own, theirs) = (position.to_move(), position.to_move().other());
    let longest = |side: Side, cell| {
        let lines = position.size().lines_through(cell).iter();
        let open = lines.filter(|line| line.count(&position.marks(side.other())) == 0);
        let counts: Vec<_> = open.map(|line| line.count(&position.marks(side))).collect();
        let most = counts.iter().copied().max().unwrap_or(0);
        (most, counts.iter().filter(|&&count| count == most).count())
    };
    let best = |side| {
        position
            .free()
            .into_iter()
            .max_by_key(|&cell| longest(side, cell))
            .unwrap()
    };
    match Choice::win(position).or_else(|| Choice::block(position)) {
        Some(forced) => forced.draw(rng).cell,
        None if position.played() < 2 => position
            .size()
            .cell(if position.played() == 0 { 113 } else { 98 })
            .filter(|&it| position.owner(it).is_none())
            .unwrap_or(best(own)),
        None if longest(theirs, best(theirs)) >= (3, 2)
            && longest(own, best(own)) < (3, 2)
            && rng.below(2) == 0 =>
        {
            best(theirs)
        }
        None => best(own),
    }
}

#[test]
fn a_beginner_wins_most_games_on_easy_and_few_on_middle() {
    let wins_of_40 = |opponent| {
        let (machine, mut rng) = (Memory::empty(opponent, Size::GOMOKU, 0), Rng::seeded(7));
        let mut play = || {
            let mut game = Game::new(Size::GOMOKU);
            while !game.position().is_over() {
                let cell = match game.position().to_move() {
                    Side::First => beginner(game.position(), &mut rng),
                    Side::Second => machine.choose(game.position()).draw(&mut rng).cell,
                };
                game.play(cell).unwrap();
            }
            game.position().outcome() == Some(Outcome::Win(Side::First))
        };
        (0..40).filter(|_| play()).count()
    };
    let (easy, middle) = (wins_of_40(Opponent::ROOKIE), wins_of_40(Opponent::SCORER));
    println!("A beginner wins {easy} of 40 on easy, and {middle} on middle.");
    assert!(
        (20..40).contains(&easy) && middle < 10,
        "{easy} and {middle}"
    );
}
