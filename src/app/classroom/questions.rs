//! An activity's questions: what a pupil is asked, their answer, and how the class has answered.

use engine::game::Game;

use super::Classes;
use super::activities::running;
use super::overviews::Overview;
use crate::app::Result;
use crate::app::memory::Memories;
use crate::model::{
    Act, Answer, Class, ClassError, PlayerId, PosedQuestion, Precondition, QuestionForm,
    QuestionRound, Run, Visitor,
};
use crate::store::{Reader, Votes};

#[derive(Clone, derive_new::new)]
pub struct Questions {
    classes: Classes,
    memories: Memories,
    reader: Reader,
}

pub struct PupilQuestion {
    pub posed: PosedQuestion,
    pub chosen: Option<usize>,
    /// Empty until the teacher reveals them.
    pub right: Vec<usize>,
}

pub struct Poll {
    /// If each pupil is asked about their own board, this is the version on the projector.
    pub posed: PosedQuestion,
    /// The votes for each option, including any show of hands.
    pub counts: Vec<u32>,
    /// The right options and their votes, which are empty for those who may not know them yet.
    pub right: Vec<usize>,
    pub right_count: u32,
    /// Filled in only for the teacher.
    pub answers: Vec<Answer>,
}

impl Questions {
    /// The present stage's questions. The last stage also lists all those that were revealed.
    pub async fn for_pupil(&self, visitor: &Visitor, class: &Class) -> Result<Vec<PupilQuestion>> {
        visitor.may(Act::WatchClass(class.id))?;
        let (run, pupil) = (running(class)?, visitor.player);
        let mut rounds = run.present_rounds();
        if run.is_at_its_end() {
            let earlier = run.rounds().filter(|it| it.stage != run.state.stage);
            rounds.extend(earlier.filter(|it| it.is_revealed));
        }
        if rounds.is_empty() {
            return Ok(Vec::new());
        }
        let answers = self
            .reader
            .answers(class.id, run.number, Some(pupil))
            .await?;
        let win = self.first_win(class, run, Some(pupil)).await?;
        let question = |round: QuestionRound| {
            let answer = answers.iter().find(|it| it.question == round.id);
            // Once answered, the board stays, even if the pupil has since won their first game.
            let game = answer.map_or(win.as_ref(), |it| it.game.as_ref());
            let posed = PosedQuestion::new(round, pupil, game);
            PupilQuestion {
                chosen: answer.map(|it| it.option),
                right: match posed.round.is_revealed {
                    true => posed.right_options(),
                    false => Vec::new(),
                },
                posed,
            }
        };
        Ok(rounds.into_iter().map(question).collect())
    }

    /// The question of this id, if the visitor may answer it now.
    pub async fn open_to(&self, visitor: &Visitor, id: &str) -> Result<PosedQuestion> {
        visitor.may(Act::Answer)?;
        let class = visitor.class.as_ref().ok_or(ClassError::Gone)?;
        ensure_open(class, id)?;
        let mut questions = self.for_pupil(visitor, class).await?.into_iter();
        let question = questions.find(|it| it.posed.round.id.0 == id);
        Ok(question.ok_or(ClassError::QuestionNotOpen)?.posed)
    }

    /// Stores a pupil's answer, which they may change until it is revealed.
    pub async fn answer(
        &self,
        visitor: &Visitor,
        posed: PosedQuestion,
        option: usize,
    ) -> Result<()> {
        visitor.may(Act::Answer)?;
        let class = visitor.class.as_ref().ok_or(ClassError::Gone)?;
        let (id, number) = (class.id, running(class)?.number);
        let precondition = Precondition::of_pupil(visitor).ok_or(ClassError::Gone)?;
        let is_marked = posed.round.question.form.is_marked();
        let answer = Answer {
            pupil: visitor.player,
            is_right: is_marked.then(|| posed.right_options().contains(&option)),
            question: posed.round.id,
            option,
            game: posed.game,
        };
        let subject = posed.round.subject;
        (self.classes.writer)
            .run_for(visitor, move |mut store, caches| async move {
                // The teacher may have closed it, or put up another lesson, meanwhile.
                let class = caches.check(precondition).await?;
                if ensure_open(&class, &answer.question.0)?.subject != subject {
                    return Err(ClassError::QuestionNotOpen.into());
                }
                store.save_answer(id, number, &answer).await?;
                caches.classes.notify_answer(id);
                Ok(())
            })
            .await
    }

    /// The questions that the stage asks or looks back on, as anyone in the class may see them: no
    /// names, no unrevealed answers.
    pub async fn for_projector(
        &self,
        visitor: &Visitor,
        class: &Class,
        run: &Run,
        overview: &Overview,
    ) -> Result<Vec<Poll>> {
        visitor.may(Act::WatchClass(class.id))?;
        let is_shown = |round: &QuestionRound| {
            round.stage == run.state.stage
                || matches!(round.question.form, QuestionForm::Estimate { .. })
                || Some(&round.id.0) == run.stage().recalls.as_ref()
        };
        let mut polls = self.polls(class, run, &overview.votes, is_shown).await?;
        for poll in &mut polls {
            if !poll.posed.round.is_revealed {
                (poll.right, poll.right_count) = (Vec::new(), 0);
            }
        }
        Ok(polls)
    }

    pub async fn for_teacher(
        &self,
        visitor: &Visitor,
        class: &Class,
        run: &Run,
    ) -> Result<Vec<Poll>> {
        visitor.may(Act::RunClass(class.id))?;
        let mut answers = self.reader.answers(class.id, run.number, None).await?;
        let votes = self.reader.votes(class.id, run.number).await?;
        let mut polls = self.polls(class, run, &votes, |_| true).await?;
        for poll in &mut polls {
            let is_its_own = |it: &mut Answer| it.question == poll.posed.round.id;
            poll.answers = answers.extract_if(.., is_its_own).collect();
        }
        Ok(polls)
    }

    /// Counts the votes, and leaves out individual answers.
    async fn polls(
        &self,
        class: &Class,
        run: &Run,
        votes: &[Votes],
        is_wanted: impl Fn(&QuestionRound) -> bool,
    ) -> Result<Vec<Poll>> {
        let win = self.first_win(class, run, None).await?;
        let poll = |round: QuestionRound| {
            let mut counts = run.state.hands.get(&round.id).cloned().unwrap_or_default();
            counts.resize(round.question.form.option_count(), 0);
            let posed = PosedQuestion::new(round, PlayerId::default(), win.as_ref());
            let right = posed.right_options();
            let mut right_count = right.iter().filter_map(|&option| counts.get(option)).sum();
            for votes in votes.iter().filter(|it| it.question == posed.round.id) {
                if let Some(count) = counts.get_mut(votes.option) {
                    *count += votes.count;
                }
                right_count += votes.right;
            }
            Poll {
                posed,
                counts,
                right,
                right_count,
                answers: Vec::new(),
            }
        };
        Ok(run.rounds().filter(is_wanted).map(poll).collect())
    }

    /// The first game lost by a pupil's own machine or, without a pupil, by the class's.
    async fn first_win(
        &self,
        class: &Class,
        run: &Run,
        pupil: Option<PlayerId>,
    ) -> Result<Option<Game>> {
        let Some(game) = run.activity.own_game() else {
            return Ok(None);
        };
        let key = class.memory(Some(run), run.arranged(game), pupil);
        let defeats = self.memories.latest(key).await?.memory().contents().defeats;
        Ok(defeats.first().map(|defeat| defeat.replay()))
    }
}

impl Poll {
    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Of the marked questions, the one with the most wrong answers, if any has one.
    pub fn most_missed(polls: &[Self]) -> Option<&Self> {
        let marked = polls
            .iter()
            .rev()
            .filter(|it| it.posed.round.question.form.is_marked());
        marked
            .filter(|it| it.misses() > 0)
            .max_by_key(|it| it.misses())
    }

    pub fn misses(&self) -> u32 {
        self.total() - self.right_count
    }
}

fn ensure_open(class: &Class, id: &str) -> Result<QuestionRound> {
    let run = running(class)?;
    let round = run.round(id).ok_or(ClassError::UnknownQuestion)?;
    if round.is_revealed {
        return Err(ClassError::QuestionClosed.into());
    }
    let mut present = run.present_rounds().into_iter();
    Ok(present
        .find(|it| it.id.0 == id)
        .ok_or(ClassError::QuestionNotOpen)?)
}
