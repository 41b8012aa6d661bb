//! Export, clear and import leave every learner playing as it did.

use std::collections::HashMap;

use engine::opponent::{
    Contents, Defeat, DefeatId, FinalBoard, GameOrigin, Lesson, LessonId, Matchbox, Memory,
    Opponent,
};
use oncebitten::game::{Cell, Game, Position, Size};
use serde_json::{Value, json};

use super::import;
use crate::support::{Server, train};

#[tokio::test]
async fn the_candidates_are_the_same_in_all_4520_positions() {
    let mut server = Server::start().await;
    let ada = server.visitor();
    let learners = Opponent::all().filter(|opponent| opponent.learns());
    for opponent in learners.clone().map(Opponent::name) {
        // Half-taught, so that every lesson still makes a difference.
        let games = if matches!(opponent, "learner" | "planner") {
            "9"
        } else {
            "70"
        };
        train(&ada, &[("opponent", opponent), ("games", games)]).await;
    }
    let before = ada.json("/memory.json").await;
    ada.post("/clear", &[]).await.expect_status(200);
    assert_eq!(ada.json("/memory.json").await["memories"], json!([]));
    import(&ada, before.to_string(), &[])
        .await
        .expect_status(200);
    server.restart().await;
    let after = ada.json("/memory.json").await;

    let games = unfinished_games();
    assert_eq!(games.len(), 4520);
    for opponent in learners {
        let [old, new] = [&before, &after].map(|export| memory_in(export, opponent));
        assert!(old.lesson_count() > 0);
        for (number, game) in games.iter().enumerate() {
            let [was, is] = [&old, &new].map(|memory| {
                let choice = memory.choose(game.position());
                let candidates = choice.candidates().iter();
                candidates
                    .map(|option| (option.cell, option.weight))
                    .collect::<Vec<_>>()
            });
            assert_eq!(is, was, "{opponent} after {game}");
            // The server itself is asked about a sample, in case the export leaves something out.
            if number % 50 == 0 {
                let served = ada
                    .json(&format!("/analyse?opponent={opponent}&moves={game}"))
                    .await;
                let expected = old.choose(game.position()).cells();
                assert_eq!(
                    served["candidates"],
                    json!(expected),
                    "{opponent} after {game}"
                );
            }
        }
    }
}

#[tokio::test]
async fn larger_boards_travel_to_another_machine() {
    let server = Server::start().await;
    let ada = server.visitor();
    for (opponent, board) in [
        ("learner", "4x4x3"),
        ("learner", "7x7x4"),
        ("planner", "15x15x5"),
    ] {
        let trained = train(
            &ada,
            &[("opponent", opponent), ("board", board), ("games", "12")],
        )
        .await;
        let file = ada.get("/memory.json").await.body;
        import(&ada, file, &[("machine", "mine")])
            .await
            .expect_status(200);
        let copy = ada
            .json(&format!(
                "/memory?opponent={opponent}&board={board}&machine=mine"
            ))
            .await;
        assert_eq!(copy["curve"], trained["curve"]);
        for lesson in trained["lessons"].as_array().unwrap() {
            let is_same = |other: &Value| {
                ["held", "open", "game"]
                    .iter()
                    .all(|part| other[part] == lesson[part])
            };
            assert!(
                copy["lessons"].as_array().unwrap().iter().any(is_same),
                "{lesson}"
            );
        }
    }
}

/// One game for each position that is still open.
fn unfinished_games() -> Vec<Game> {
    let (mut found, mut open) = (HashMap::new(), vec![Game::new(Size::CLASSIC)]);
    while let Some(game) = open.pop() {
        let position = *game.position();
        if !position.is_over() && !found.contains_key(&position) {
            for cell in position.free() {
                let mut longer = game.clone();
                longer.play(cell).unwrap();
                open.push(longer);
            }
            found.insert(position, game);
        }
    }
    let mut games: Vec<_> = found.into_values().collect();
    games.sort_by_key(Game::to_string);
    games
}

/// Reads the format as docs/http.md describes it, without the product's reader.
fn memory_in(export: &Value, opponent: Opponent) -> Memory {
    let list = |value: &Value| value.as_array().unwrap().clone().into_iter();
    let number = |value: &Value| u32::try_from(value.as_u64().unwrap()).unwrap();
    let cell = |value: &Value| Cell::new(number(value).try_into().unwrap()).unwrap();
    let cells = |value: &Value| list(value).map(|number| cell(&number));
    let position = |row: &Value| {
        Position::from_diagram(Size::CLASSIC, row["position"].as_str().unwrap()).unwrap()
    };
    let memory = list(&export["memories"])
        .find(|memory| memory["opponent"] == opponent.name())
        .unwrap();

    let defeats = list(&memory["lost_games"]).map(|row| Defeat {
        id: DefeatId(number(&row["id"])),
        game: (&Game::from_moves(Size::CLASSIC, cells(&row["moves"])).unwrap()).into(),
        origin: GameOrigin::Import,
    });
    let lessons = list(&memory["lessons"]).map(|row| Lesson {
        id: LessonId(number(&row["id"])),
        defeat: DefeatId(number(&row["lost_game"])),
        position: position(&row),
        winning_move: cell(&row["winning_move"]),
        held: cells(&row["held"]).collect(),
        open: cells(&row["open"]).collect(),
        moves_to_win: number(&row["moves_to_win"]).try_into().unwrap(),
    });
    let boards = list(&memory["final_boards"]).map(|row| FinalBoard {
        id: LessonId(number(&row["id"])),
        defeat: None,
        winner: cells(&row["winner"]).collect(),
        loser: cells(&row["loser"]).collect(),
    });
    let boxes = list(&memory["matchboxes"]).map(|row| Matchbox {
        position: position(&row),
        beads: list(&row["beads"])
            .map(|pair| (cell(&pair[0]), number(&pair[1])))
            .collect(),
    });
    let contents = Contents {
        rewards: None,
        seed: memory["seed"].as_str().unwrap().parse().unwrap(),
        next_id: number(&memory["next_id"]),
        lessons: lessons.collect(),
        defeats: defeats.collect(),
        boards: boards.collect(),
        boxes: boxes.collect(),
        data: serde_json::from_value(memory["data"].clone()).unwrap(),
    };
    Memory::restore(opponent, Size::CLASSIC, contents).unwrap()
}
