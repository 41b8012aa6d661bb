//! The tasks that put an experiment on paper, with the results that the Lab would give.

use engine::game::{Position, Size, Verdict};
use engine::lab::experiments::{Schedule, fewest_cards};
use engine::opponent::{Card, Cards, Memory, Opponent, Rewards};

use super::{Task, WorksheetFigure, WorksheetWriter};
use crate::web::draw::cell_names;
use crate::web::http::{RequestContext, Result};
use crate::web::pages::experiments::openings_map;

/// The Lab's default.
const SEED: u64 = 1;
/// Rewards that teach it to win, to lose and to draw.
const REWARDS: [&str; 3] = ["3,0,-3", "-3,0,3", "-3,9,-3"];
/// Each robot's letter in the table, and the index of its rewards.
const ROBOTS: [(&str, usize); 3] = [("A", 1), ("B", 2), ("C", 0)];
const BEADS_AT_FIRST: i8 = 8;

impl WorksheetWriter<'_> {
    pub(super) async fn good_data(&self, cx: &RequestContext) -> Result<Vec<Task>> {
        let t = self.t;
        let mut scores = self.task("sheet-data", "sheet-data-text");
        let mut gaps = self.task("sheet-gaps", "sheet-gaps-text");
        scores
            .table
            .push(self.headings(["data-trainers", "score-training", "score-exam"]));
        let mut results = Vec::new();
        for trainer in Schedule::TRAINERS {
            let schedule = Schedule::default()
                .with(trainer, Schedule::BUDGET)
                .unwrap_or_default();
            let trial = cx
                .app()
                .trials
                .good_data(&cx.visitor, schedule, SEED)
                .await?;
            let (name, training, exam) = (
                t.name_of(trainer),
                trial.training.score(),
                trial.exam.tally.score(),
            );
            let about = format!("{name}: {}", t.about(trainer));
            scores
                .table
                .push(vec![about, training.to_string(), exam.to_string()]);
            let cells = Size::CLASSIC.cells();
            let unseen = cells
                .iter()
                .filter(|&it| trial.openings.of(it) == 0)
                .count();
            gaps.figures.push(WorksheetFigure {
                sketch: openings_map(t, &trial.openings),
                ..self.figure(
                    &Position::empty(Size::CLASSIC),
                    name.into(),
                    Some(unseen.to_string()),
                )
            });
            results.push((name, training, exam));
        }
        let best = |score: fn(&(&str, u64, u64)) -> u64| {
            let highest = results.iter().map(score).max();
            Vec::from_iter(
                results
                    .iter()
                    .filter(|it| Some(score(it)) == highest)
                    .map(|it| it.0),
            )
            .join(", ")
        };
        scores.questions = vec![
            self.worked_out(self.say("sheet-best-training"), best(|it| it.1)),
            self.worked_out(self.say("sheet-best-exam"), best(|it| it.2)),
            self.question("sheet-why-worse", "good-data-compare-hear"),
        ];
        gaps.questions = vec![
            self.question("sheet-own-trainers", "sheet-own-trainers-answer"),
            self.question("good-data-results-ask", "good-data-results-hear"),
        ];
        Ok(vec![scores, gaps])
    }

    pub(super) async fn rewards(&self, cx: &RequestContext) -> Result<Vec<Task>> {
        let t = self.t;
        let all = REWARDS
            .iter()
            .map(|it| it.parse())
            .collect::<Result<Vec<Rewards>, _>>()?;
        let mut beads = self.task("sheet-beads", "sheet-beads-text");
        beads.text = beads.text.with("beads", BEADS_AT_FIRST.unsigned_abs());
        for &rewards in &all[..2] {
            let games = [Verdict::Win, Verdict::Win, Verdict::Loss].map(|it| rewards.of(it));
            let text = self
                .say("sheet-beads-left")
                .with("rewards", t.rewards(rewards).to_string());
            beads
                .questions
                .push(self.worked_out(text, BEADS_AT_FIRST + games.iter().sum::<i8>()));
        }
        let mut robots = self.task("sheet-robots", "sheet-robots-text");
        robots
            .table
            .push(self.headings(["sheet-robot", "wins", "draws", "losses"]));
        for (letter, index) in ROBOTS {
            let end = cx
                .app()
                .trials
                .rewards(&cx.visitor, all[index], SEED)
                .await?
                .at_the_end();
            let shares = Rewards::ENDINGS.map(|it| end.percent(it).to_string());
            robots
                .table
                .push([letter.to_owned()].into_iter().chain(shares).collect());
        }
        for (index, &rewards) in all.iter().enumerate() {
            let letter = String::from_iter(ROBOTS.iter().filter(|it| it.1 == index).map(|it| it.0));
            let text = self
                .say("sheet-which-robot")
                .with("rewards", t.rewards(rewards).to_string());
            robots.questions.push(self.worked_out(text, letter));
        }
        robots.questions.extend([
            self.question("sheet-is-broken", "rewards-lose-hear"),
            self.question("rewards-network-ask", "rewards-network-hear"),
        ]);
        Ok(vec![beads, robots])
    }

    pub(super) fn cards(&self) -> Task {
        let t = self.t;
        let mut task = self.task("sheet-cards", "sheet-cards-text");
        task.table.push(self.headings(["column-cards"]));
        task.table.extend(
            Card::ALL.map(|card| vec![format!("{}: {}", t.card(&card), t.about_card(&card))]),
        );
        let (block, fork) = (&self.sheet.block.position, &self.sheet.fork.position);
        for (position, cards) in [
            (block, [Card::Corner, Card::Block]),
            (block, [Card::Block, Card::Corner]),
            (fork, [Card::Win, Card::Fork]),
            (fork, [Card::Side, Card::Fork]),
        ] {
            let cards = Cards::from_iter(cards);
            let cells = Memory::empty(Opponent::playing(cards), Size::CLASSIC, 0)
                .choose(position)
                .cells();
            let caption = self.say("sheet-with-cards").with("cards", t.cards(&cards));
            let mut figure = self.figure(position, caption, Some(cell_names(Size::CLASSIC, cells)));
            figure.sketch = (position.free().iter())
                .fold(figure.sketch, |sketch, cell| sketch.noted(cell, cell));
            task.figures.push(figure);
        }
        task.questions = vec![
            self.question("rules-build-ask", "rules-build-hear"),
            self.worked_out(self.say("sheet-own-cards"), t.cards(&fewest_cards())),
            self.question("rules-results-ask", "rules-results-hear"),
        ];
        task
    }

    fn headings<const COUNT: usize>(&self, keys: [&str; COUNT]) -> Vec<String> {
        keys.map(|key| self.t.plain(key).to_owned()).into()
    }
}
