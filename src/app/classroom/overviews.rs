//! A class's progress, and the tables of players.

use std::{cmp::Reverse, sync::Arc, time::Instant};

use engine::lab::Tally;

use super::rosters::{MachineProgress, Roster, Rosters};
use crate::app::Result;
use crate::app::play::Meter;
use crate::app::runtime::{ClassRegistry, Presence, Snapshot};
use crate::model::{Act, Arrangement, Class, MachineId, Name, PlayerRecord, Visitor};
use crate::store::{Reader, Votes};

#[derive(derive_new::new)]
pub struct Overviews {
    rosters: Rosters,
    classes: ClassRegistry,
    reader: Reader,
}

/// A class's progress in one game, either in free play or in a run of an activity.
pub struct Overview {
    pub game: Arrangement,
    /// In the order in which they were added, including those who have left. In a run, the scores are that run's.
    pub pupils: Vec<PupilProgress>,
    /// Includes the games of the teacher and of removed pupils.
    pub games: u64,
    /// The class's machine or, where each pupil has one, the one that has come furthest.
    pub leader: MachineProgress,
    pub snapshot: Arc<Snapshot>,
    /// The leader's ways to win went up when they last changed.
    pub have_ways_risen: bool,
    pub(super) votes: Arc<[Votes]>,
}

pub struct PupilProgress {
    pub record: Arc<PlayerRecord>,
    /// The machine that this pupil plays, which may be their own or the class's.
    pub machine: MachineProgress,
    pub is_quiet: bool,
    pub presence: Presence,
    /// They have finished a game, answered a question or tried an experiment.
    pub has_worked: bool,
}

impl Overviews {
    /// The overview of the game that the class is playing now.
    pub async fn of_class(&self, visitor: &Visitor, class: &Class) -> Result<Overview> {
        visitor.may(Act::WatchClass(class.id))?;
        let roster = self.rosters.current(class).await?;
        let mut overview = self.of_roster(class, &roster).await?;
        let leader = &overview.leader;
        if let Some(Meter { ways, at_first }) = leader.meter {
            let have_risen = self.classes.live_state(class.id, |live| {
                live.have_risen_to(overview.snapshot.key, ways)
            });
            overview.have_ways_risen =
                leader.lessons > 0 && (ways > at_first || have_risen == Some(true));
        }
        Ok(overview)
    }

    /// For the teacher: every pupil, with all their scores in the class.
    pub async fn pupils(&self, visitor: &Visitor, class: &Class) -> Result<Vec<PlayerRecord>> {
        visitor.may(Act::RunClass(class.id))?;
        Ok(self.reader.class_records(class.id).await?)
    }

    /// The name of the pupil whose machine this is, for their teacher.
    pub async fn owner_of(&self, visitor: &Visitor, machine: MachineId) -> Result<Option<Name>> {
        let class = machine
            .class()
            .filter(|&class| visitor.can(Act::RunClass(class)));
        let Some((class, owner)) = class.zip(machine.owner()) else {
            return Ok(None);
        };
        let mut pupils = self.reader.class_records(class).await?.into_iter();
        Ok(pupils.find(|it| it.player == owner).map(|it| it.name))
    }

    /// Every pupil, or only the visitor if the teacher has hidden the ranking.
    pub async fn class_records(
        &self,
        visitor: &Visitor,
        class: &Class,
    ) -> Result<Vec<PlayerRecord>> {
        visitor.may(Act::WatchClass(class.id))?;
        let mut pupils = self.reader.class_records(class.id).await?;
        pupils.retain(|it| it.player == visitor.player || visitor.can(Act::SeeRanking(class)));
        Ok(pupils)
    }

    pub async fn server_records(&self, skip: u32, take: u32) -> Result<Vec<PlayerRecord>> {
        Ok(self.reader.server_records(skip, take).await?)
    }

    async fn of_roster(&self, class: &Class, roster: &Roster) -> Result<Overview> {
        let (run, game) = (class.run.as_ref(), class.arrangement());
        let records = roster.records.iter();
        let machines = records.filter_map(|it| Some((it.player, roster.machines.get(&it.player)?)));
        let taught = machines.filter(|(_, machine)| machine.lessons > 0);
        let furthest = taught.min_by_key(|(_, it)| (it.ways(), Reverse(it.lessons)));
        let owner =
            (furthest.map(|(owner, _)| owner)).or(roster.records.first().map(|it| it.player));
        let key = class.memory(run, game, owner);
        let (snapshot, leader) = self.rosters.progress(key, game).await?;

        let now = Instant::now();
        let pupils = self.classes.live_state(class.id, |live| {
            let pupil = |record: &Arc<PlayerRecord>| PupilProgress {
                machine: *roster.machines.get(&record.player).unwrap_or(&leader),
                is_quiet: live.is_quiet(record.player, now),
                presence: live.attendance.of(record.player, class, now),
                has_worked: !record.scores.is_empty()
                    || roster.respondents.contains(&record.player),
                record: Arc::clone(record),
            };
            roster.records.iter().map(pupil).collect()
        });
        Ok(Overview {
            game,
            pupils: pupils.unwrap_or_default(),
            games: roster.games,
            votes: Arc::clone(&roster.votes),
            leader,
            snapshot,
            have_ways_risen: false,
        })
    }
}

impl Overview {
    pub fn present(&self) -> impl Iterator<Item = &PupilProgress> + Clone {
        self.pupils.iter().filter(|pupil| pupil.presence.is_present)
    }

    /// Those who are here, or whose work counts. Every count of pupils is out of these, so that
    /// none exceeds its total when somebody leaves.
    pub fn taking_part(&self) -> impl Iterator<Item = &PupilProgress> + Clone {
        let pupils = self.pupils.iter();
        pupils.filter(|it| it.presence.is_present && !it.presence.is_at_own_pace || it.has_worked)
    }

    /// The total for all the pupils' machines.
    pub fn lessons(&self) -> usize {
        if self.game.machine_each {
            self.pupils.iter().map(|pupil| pupil.machine.lessons).sum()
        } else {
            self.leader.lessons
        }
    }

    pub fn proved_machines(&self) -> usize {
        self.taking_part()
            .filter(|it| it.machine.is_proved())
            .count()
    }

    /// The number of games that belong to no listed pupil.
    pub fn others_games(&self) -> u64 {
        let listed = self.pupils.iter().map(|it| it.record.tally().games());
        self.games.saturating_sub(listed.sum())
    }

    pub fn pupils_with_wins(&self, wins: u64) -> usize {
        self.taking_part()
            .filter(|it| self.wins_of(it) >= wins)
            .count()
    }

    /// A pupil's wins against this game's opponent.
    pub fn wins_of(&self, pupil: &PupilProgress) -> u64 {
        pupil.tally_in(self.game).wins
    }
}

impl PupilProgress {
    pub fn tally_in(&self, game: Arrangement) -> Tally {
        let mut scores = self.record.scores.iter();
        let score = scores.find(|it| it.opponent == game.opponent && it.size == game.board);
        score.map(|it| it.tally).unwrap_or_default()
    }
}
