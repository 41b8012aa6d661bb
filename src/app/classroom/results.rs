//! Reading stored results: those of one run, and the markbook of all.

use engine::lab::Tally;
use engine::opponent::Opponent;
use foldhash::HashMap;

use crate::app::Result;
use crate::app::runtime::offload;
use crate::model::{
    Achievements, Act, Class, Date, Markbook, MarkbookEntry, MarkbookRow, PlayerId, Pupil, Run,
    RunNumber, Visitor,
};
use crate::store::{MarkbookFacts, Reader, RunScore};

#[derive(derive_new::new)]
pub struct Results {
    reader: Reader,
}

/// Who took part in a run, and who did not. Both are in the order in which they were added.
pub struct Participation {
    pub work: Vec<Work>,
    pub absent: Vec<Pupil>,
}

/// What one pupil did in a run, apart from answering questions.
pub struct Work {
    /// `None` for the whole class, at the projector.
    pub pupil: Option<Pupil>,
    pub tally: Tally,
    /// That their wins taught their own machine.
    pub lessons: u64,
    /// Of that machine, in an activity that measures its progress.
    pub ways: Option<u64>,
    pub progress: Option<u8>,
    pub achievements: Achievements,
}

impl Results {
    pub async fn of_run(
        &self,
        visitor: &Visitor,
        class: &Class,
        run: &Run,
    ) -> Result<Participation> {
        visitor.may(Act::RunClass(class.id))?;
        let (reader, id, number) = (&self.reader, class.id, run.number);
        let pupils = reader.pupils(id).await?;
        let respondents = reader.respondents(id, number).await?;
        let mut logbooks = reader.logbooks(id, number).await?;
        let mut stars = reader.run_stars(id, number).await?;
        let mut scores = HashMap::<_, Vec<RunScore>>::default();
        for score in reader.run_scores(id, number).await? {
            let is_a_pupils = pupils.iter().any(|it| it.player == score.player);
            let owner = is_a_pupils.then_some(score.player);
            scores.entry(owner).or_default().push(score);
        }
        let has_class_row = logbooks.contains_key(&None)
            || !run.state.hands.is_empty()
            || run.state.projector_only && scores.contains_key(&None);
        let (present, absent): (Vec<_>, _) = pupils.into_iter().partition(|it| {
            scores.contains_key(&Some(it.player))
                || respondents.contains(&it.player)
                || stars.contains_key(&it.player)
        });

        let own_opponent = measured_opponent(run);
        let work = |pupil: Option<Pupil>| {
            let player = pupil.as_ref().map(|it| it.player);
            let scores = scores.remove(&player).unwrap_or_default();
            let own = scores.iter().filter(|it| Some(it.opponent) == own_opponent);
            Work {
                pupil,
                tally: scores
                    .iter()
                    .fold(Tally::default(), |sum, it| sum + it.tally),
                lessons: scores
                    .iter()
                    .filter(|it| Some(it.opponent) == run.own_game().map(|game| game.opponent))
                    .map(|it| it.lessons)
                    .sum(),
                ways: own.clone().filter_map(|it| it.ways).min(),
                progress: own.clone().filter_map(|it| it.progress).max(),
                achievements: Achievements {
                    wins: own.map(|it| it.tally.wins).sum(),
                    logbook: logbooks.remove(&player).unwrap_or_default(),
                    stars: player.and_then(|it| stars.remove(&it)).unwrap_or_default(),
                },
            }
        };
        let rows = has_class_row
            .then_some(None)
            .into_iter()
            .chain(present.into_iter().map(Some));
        Ok(Participation {
            work: rows.map(work).collect(),
            absent,
        })
    }

    pub async fn today(&self) -> Result<Date> {
        Ok(Date(self.reader.today().await?))
    }

    /// It leaves out a run that never left its lobby, unless that is the present one.
    pub async fn markbook(&self, visitor: &Visitor, class: &Class) -> Result<Markbook> {
        visitor.may(Act::RunClass(class.id))?;
        let mut runs = self.reader.runs(class.id).await?;
        let pupils = self.reader.pupils(class.id).await?;
        let facts = self.reader.markbook_facts(class.id).await?;
        let present = class.run.as_ref().map(|run| run.number);
        offload(move || {
            let entries = entries(&runs, facts);
            runs.retain(|run| {
                let has_entry = |it: &Pupil| entries.contains_key(&(run.number, it.player));
                run.has_begun() || Some(run.number) == present || pupils.iter().any(has_entry)
            });
            let row = |pupil: Pupil| {
                let entry = |run: &Run| entries.get(&(run.number, pupil.player)).copied();
                let entries = runs.iter().map(entry).collect();
                MarkbookRow { pupil, entries }
            };
            let rows = pupils.into_iter().map(row).collect();
            Markbook { runs, rows }
        })
        .await
    }
}

fn entries(runs: &[Run], facts: MarkbookFacts) -> HashMap<(RunNumber, PlayerId), MarkbookEntry> {
    let mut entries = HashMap::<_, MarkbookEntry>::default();
    for (run, player, answered, right, unmarked) in facts.answers {
        let entry = entries.entry((run, player)).or_default();
        (entry.mark, entry.unmarked) = ((answered > 0).then_some(right), unmarked);
    }
    for (run, player, goals) in facts.goals {
        entries.entry((run, player)).or_default().goals += goals;
    }
    for (run, player, stars) in facts.bookmarks {
        let entry = entries.entry((run, player)).or_default();
        entry.mark = entry.mark.or(stars);
        entry.goals += stars.unwrap_or(0);
    }
    let measured = |run: &Run| Some((run.number, (run.activity, measured_opponent(run)?)));
    let measured: HashMap<_, _> = runs.iter().filter_map(measured).collect();
    for (run, player, opponent, wins) in facts.wins {
        let entry = entries.entry((run, player)).or_default();
        if let Some((activity, _)) = measured.get(&run).filter(|it| it.1 == opponent) {
            entry.goals += activity.goals_met(&Achievements {
                wins,
                ..Achievements::default()
            });
        }
    }
    entries
}

/// The opponent against which a pupil's wins and progress count.
fn measured_opponent(run: &Run) -> Option<Opponent> {
    Some(
        run.own_game()
            .filter(|_| run.activity.measures_progress())?
            .opponent,
    )
}
