//! How a class has answered its questions.

use super::{Overview, Questions};
use crate::app::Result;
use crate::model::{Act, Answer, Class, PosedQuestion, QuestionForm, QuestionRound, Run, Visitor};
use crate::store::Votes;

pub struct Poll {
    /// If each pupil is asked about their own board, this is the version on the projector.
    pub posed: PosedQuestion,
    /// The votes for each option. These and the figures below include any show of hands.
    pub counts: Vec<u32>,
    pub total: u32,
    /// Whether the viewer may know the right answer. If not, the next two are 0.
    pub is_open: bool,
    pub right: u32,
    pub wrong: u32,
    /// Filled in only for the teacher.
    pub answers: Vec<Answer>,
}

impl Questions {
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
        for poll in polls.iter_mut().filter(|it| !it.posed.round.is_revealed) {
            (poll.is_open, poll.right, poll.wrong) = (false, 0, 0);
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
        let Some(last) = run.rounds().filter(&is_wanted).last() else {
            return Ok(Vec::new());
        };
        let posed = self
            .pose_to_class(class, run, last.stage)
            .await?
            .into_iter();
        let wanted = posed.filter(|it| is_wanted(&it.round));
        Ok(wanted.map(|it| Poll::new(run, it, votes)).collect())
    }
}

impl Poll {
    fn new(run: &Run, posed: PosedQuestion, votes: &[Votes]) -> Self {
        let (id, form) = (posed.round.id.clone(), &posed.round.question.form);
        let mut counts = run.state.hands.get(&id).cloned().unwrap_or_default();
        counts.resize(form.option_count(), 0);
        let total = counts.iter().sum();
        let right = (posed.right_options().into_iter())
            .filter_map(|it| counts.get(it))
            .sum();
        let mut poll = Self {
            wrong: if form.is_marked() { total - right } else { 0 },
            posed,
            counts,
            total,
            is_open: true,
            right,
            answers: Vec::new(),
        };
        for votes in votes.iter().filter(|it| it.question == id) {
            if let Some(count) = votes.option.and_then(|it| poll.counts.get_mut(it)) {
                *count += votes.count;
            }
            poll.total += votes.count;
            poll.right += votes.right;
            poll.wrong += votes.wrong;
        }
        poll
    }

    /// The question with the most wrong answers, if any has one.
    pub fn most_missed(polls: &[Self]) -> Option<&Self> {
        let missed = polls.iter().rev().filter(|it| it.wrong > 0);
        missed.max_by_key(|it| it.wrong)
    }
}
