//! Games, training, clears, undos, imports and restarts in any order, against a model made of sets.

use std::collections::{BTreeMap, BTreeSet};

use engine::opponent::Rng;
use serde_json::{Value, json};

use super::{export_of, import, lost_games, won_games};
use crate::support::{Actor, STAGED_MACHINES, Server, numbers, train};

const MACHINES: [&str; 2] = ["shared", "mine"];
const MEMORIES: [Subject; 4] = [
    ("learner", "3x3x3"),
    ("rote", "3x3x3"),
    ("menace", "3x3x3"),
    ("planner", "4x4x3"),
];

/// A learner and a board.
type Subject = (&'static str, &'static str);
type Memories = BTreeMap<Subject, Memory>;

#[derive(Clone, Debug, Default, PartialEq)]
struct Memory {
    games: u64,
    lost_games: BTreeSet<String>,
    /// Each lesson but for its ids, or each matchbox's position.
    lessons: BTreeSet<String>,
    beads: BTreeSet<String>,
}

#[derive(Default)]
struct Machine {
    memories: Memories,
    clears: u64,
    undoable: BTreeMap<u64, Memories>,
}

/// What the model cannot predict after a step, and so must read from the server.
#[derive(Clone, Copy, PartialEq)]
enum Open {
    Lessons,
    LessonsAndLostGames,
}

struct Trial {
    server: Server,
    ada: Actor,
    rng: Rng,
    machines: BTreeMap<&'static str, Machine>,
}

impl Memory {
    fn read(row: &Value) -> Self {
        let each = |list: &str, part: fn(&Value) -> String| -> BTreeSet<_> {
            row[list].as_array().unwrap().iter().map(part).collect()
        };
        let lesson = |it: &Value| {
            json!(["position", "winning_move", "held", "open"].map(|part| &it[part])).to_string()
        };
        let tally = |whose: &str| row["totals"][whose].as_object().unwrap().values();
        Self {
            games: (tally("people").chain(tally("training")))
                .filter_map(Value::as_u64)
                .sum(),
            lost_games: each("lost_games", |game| game["moves"].to_string()),
            lessons: &each("lessons", lesson) | &each("matchboxes", lesson),
            beads: each("matchboxes", Value::to_string),
        }
    }
}

impl Trial {
    async fn step(&mut self) {
        let (name, subject) = (
            self.rng.pick(&MACHINES).unwrap(),
            self.rng.pick(&MEMORIES).unwrap(),
        );
        let open = match self.rng.below(20) {
            0..=5 => self.play(name, subject).await,
            6..=7 => self.train(name, subject).await,
            8..=10 => self.import(name).await,
            11..=15 => self.clear(name).await,
            16..=18 => self.undo(name).await,
            _ => {
                self.server.kill().await;
                self.server.resume().await;
                Vec::new()
            }
        };
        for other in MACHINES {
            self.compare(other, if other == name { &open } else { &[] })
                .await;
        }
    }

    fn memory(&mut self, name: &'static str, subject: Subject) -> &mut Memory {
        let machine = self.machines.entry(name).or_default();
        machine.memories.entry(subject).or_default()
    }

    async fn play(&mut self, name: &'static str, subject: Subject) -> Vec<(Subject, Open)> {
        let fields = [
            ("machine", name),
            ("opponent", subject.0),
            ("board", subject.1),
        ];
        let liked = [(); 5].map(|()| 1 + self.rng.below(9));
        let game = self
            .ada
            .finish(self.ada.new_game(&fields).await, &liked)
            .await;
        let memory = self.memory(name, subject);
        memory.games += 1;
        if subject.0 != "menace" {
            if game["status"] != "won" {
                return Vec::new();
            }
            memory
                .lost_games
                .insert(json!(numbers(&game["moves"])).to_string());
        }
        vec![(subject, Open::Lessons)]
    }

    async fn train(&mut self, name: &'static str, subject: Subject) -> Vec<(Subject, Open)> {
        let (opponent, board) = subject;
        let fields = [
            ("machine", name),
            ("opponent", opponent),
            ("board", board),
            ("sparring", "forker"),
            ("games", "4"),
        ];
        train(&self.ada, &fields).await;
        self.memory(name, subject).games += 4;
        vec![(subject, Open::LessonsAndLostGames)]
    }

    /// Now and then it is too large for one transaction.
    async fn import(&mut self, name: &'static str) -> Vec<(Subject, Open)> {
        let seed = self.rng.below(u64::MAX);
        let parts = [
            (MEMORIES[1], self.rng.pick(&[3, 3, 3, 4_100]).unwrap()),
            (MEMORIES[3], 2),
        ];
        let file = parts.map(|((opponent, board), count)| lost_games(opponent, board, count, seed));
        import(&self.ada, export_of(&file), &[("machine", name)])
            .await
            .expect_status(200);
        for (subject, count) in parts {
            let games = won_games(subject.1, count, seed).into_iter();
            (self.memory(name, subject).lost_games).extend(games.map(|it| json!(it).to_string()));
        }
        parts.map(|(subject, _)| (subject, Open::Lessons)).into()
    }

    async fn clear(&mut self, name: &'static str) -> Vec<(Subject, Open)> {
        self.ada
            .post("/clear", &[("machine", name)])
            .await
            .expect_status(200);
        let machine = self.machines.entry(name).or_default();
        if !machine.memories.is_empty() {
            machine.clears += 1;
            (machine.undoable).insert(machine.clears, std::mem::take(&mut machine.memories));
        }
        Vec::new()
    }

    async fn undo(&mut self, name: &'static str) -> Vec<(Subject, Open)> {
        let machine = self.machines.entry(name).or_default();
        let id = 1 + self.rng.below(machine.clears.max(1));
        let fields = [("machine", name), ("clear", &id.to_string())];
        let status = self.ada.post_json("/clear/undo", &fields).await.status;
        let cleared = machine.undoable.remove(&id);
        assert_eq!(status, if cleared.is_some() { 200 } else { 409 });
        let mut open = Vec::new();
        for (subject, mut memory) in cleared.unwrap_or_default() {
            // Where both have the same lesson in another form, the cleared one is kept.
            if let Some(newer) = machine.memories.remove(&subject) {
                memory.games += newer.games;
                memory.lost_games.extend(newer.lost_games);
                open.push((subject, Open::Lessons));
            }
            machine.memories.insert(subject, memory);
        }
        open
    }

    async fn compare(&mut self, name: &'static str, open: &[(Subject, Open)]) {
        let export = self.ada.json(&format!("/memory.json?machine={name}")).await;
        let read = |row: &Value| {
            let is_its = |it: &Subject| row["opponent"] == it.0 && row["board"] == it.1;
            (
                MEMORIES.into_iter().find(is_its).unwrap(),
                Memory::read(row),
            )
        };
        let stored: Memories = export["memories"]
            .as_array()
            .unwrap()
            .iter()
            .map(read)
            .collect();
        for &(subject, open) in open {
            let (model, stored) = (self.memory(name, subject), stored[&subject].clone());
            assert!(
                model.lessons.is_subset(&stored.lessons)
                    && model.lost_games.is_subset(&stored.lost_games)
            );
            (model.lessons, model.beads) = (stored.lessons, stored.beads);
            if open == Open::LessonsAndLostGames {
                model.lost_games = stored.lost_games;
            }
        }
        let machine = self.machines.entry(name).or_default();
        assert!(stored == machine.memories, "{name} differs from its model");

        // The export is read from the file, and these from what the server keeps in memory.
        for (opponent, board) in MEMORIES {
            let path = format!("/memory?machine={name}&opponent={opponent}&board={board}&page=1");
            let page = self.ada.json(&path).await;
            let model = stored.get(&(opponent, board)).cloned().unwrap_or_default();
            let games = page["games"].as_u64().unwrap() + page["training_games"].as_u64().unwrap();
            assert_eq!(
                (games, &page["lesson_count"]),
                (model.games, &json!(model.lessons.len()))
            );
        }
        let listed = self.ada.json(&format!("/clear?machine={name}")).await["clears"].take();
        let expected = machine.undoable.iter().rev().map(|(id, memories)| {
            let lessons: usize = memories.values().map(|it| it.lessons.len()).sum();
            json!({ "id": id, "lessons": lessons, "games": memories.values().map(|it| it.games).sum::<u64>() })
        });
        assert_eq!(listed, Value::from_iter(expected));
    }
}

async fn check(seed: u64, steps: u32) {
    let server = Server::start().await;
    let ada = server.visitor();
    ada.get("/").await;
    let (rng, machines) = (Rng::seeded(seed), BTreeMap::new());
    let mut trial = Trial {
        server,
        ada,
        rng,
        machines,
    };
    for _ in 0..steps {
        trial.step().await;
    }
    trial.server.until_none(STAGED_MACHINES).await;
}

#[tokio::test]
async fn every_memory_stays_as_a_plain_model_has_it() {
    check(1, 80).await;
}

#[tokio::test]
#[ignore = "takes minutes"]
async fn every_memory_stays_as_a_plain_model_has_it_in_a_long_run() {
    for seed in 2..10 {
        check(seed, 250).await;
    }
}
