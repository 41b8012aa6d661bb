//! An activity's questions: what a pupil is asked, their answer, and its marking.

use engine::game::Game;

use super::Classes;
use super::activities::running;
use crate::app::Result;
use crate::app::memory::Memories;
use crate::model::{
    Act, Answer, BoardSource, Class, ClassError, Marking, PlayerId, PosedQuestion, Precondition,
    QuestionId, QuestionRound, Response, Run, Visitor,
};
use crate::store::Reader;

#[derive(Clone, derive_new::new)]
pub struct Questions {
    classes: Classes,
    memories: Memories,
    pub(super) reader: Reader,
}

/// `posed.round.is_revealed` says whether this pupil may know the right answer.
pub struct PupilQuestion {
    pub posed: PosedQuestion,
    pub answer: Option<Answer>,
}

impl Questions {
    /// The present stage's questions, and any that it looks back on. The last stage looks back on all.
    pub async fn for_pupil(&self, visitor: &Visitor, class: &Class) -> Result<Vec<PupilQuestion>> {
        visitor.may(Act::WatchClass(class.id))?;
        let (run, pupil) = (running(class)?, visitor.player);
        let present = run.present_rounds();
        let recalled = run.stage().recalls.as_ref().filter(|_| run.is_own_pace);
        if present.is_empty() && recalled.is_none() && !run.is_at_its_end() {
            return Ok(Vec::new());
        }
        let mut questions = self.posed_to(class, run, pupil, run.state.stage).await?;
        questions.retain(|PupilQuestion { posed, .. }| {
            let id = &posed.round.id;
            run.is_at_its_end() || Some(&id.0) == recalled || present.iter().any(|it| it.id == *id)
        });
        for PupilQuestion { posed, answer } in &mut questions {
            let round = &mut posed.round;
            let is_marked_by_hand =
                |it: &Answer| it.is_right.is_some() && round.question.form.is_written();
            let is_final = |it| run.takes_one_answer(&round.question.form) || is_marked_by_hand(it);
            round.is_revealed = round.is_revealed || answer.as_ref().is_some_and(is_final);
        }
        Ok(questions)
    }

    /// For the teacher: the questions of a run that one pupil has answered, and the rest of its ticket.
    pub async fn of_pupil(
        &self,
        visitor: &Visitor,
        class: &Class,
        run: &Run,
        pupil: PlayerId,
    ) -> Result<Vec<PupilQuestion>> {
        visitor.may(Act::RunClass(class.id))?;
        let mut questions = self.posed_to(class, run, pupil, usize::MAX).await?;
        questions.retain(|it| it.answer.is_some() || run.is_in_ticket(&it.posed.round));
        for question in &mut questions {
            question.posed.round.is_revealed = true;
        }
        Ok(questions)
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

    /// Stores a pupil's answer, which they may change until they can know the right one.
    pub async fn answer(
        &self,
        visitor: &Visitor,
        posed: PosedQuestion,
        response: Response,
    ) -> Result<()> {
        visitor.may(Act::Answer)?;
        let precondition = Precondition::of_pupil(visitor).ok_or(ClassError::Gone)?;
        let option = (response.option()).filter(|_| posed.round.question.form.is_marked());
        let answer = Answer {
            pupil: visitor.player,
            is_right: option.map(|option| posed.right_options().contains(&option)),
            question: posed.round.id,
            response,
            board: posed.board,
        };
        let subject = posed.round.subject;
        (self.classes.writer)
            .run_for(visitor, move |mut store, caches| async move {
                // The teacher may have closed it, or put up another lesson, meanwhile.
                let class = caches.check(precondition).await?;
                let round = ensure_open(&class, &answer.question.0)?;
                if round.subject != subject {
                    return Err(ClassError::QuestionNotOpen.into());
                } else if !store
                    .save_answer(class.id, running(&class)?, &round, &answer)
                    .await?
                {
                    return Err(ClassError::QuestionClosed.into());
                }
                caches.classes.notify_answer(class.id);
                Ok(())
            })
            .await
    }

    pub async fn mark(&self, visitor: &Visitor, class: &Class, marking: Marking) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let class = class.id;
        (self.classes.writer)
            .run(move |mut store, caches| async move {
                if !store.mark_answer(class, &marking).await? {
                    return Err(ClassError::AnswerChanged.into());
                }
                caches.classes.notify_answer(class);
                caches.classes.notify_pupils(class);
                Ok(())
            })
            .await
    }

    /// The questions up to this stage, as the projector has them.
    pub(super) async fn pose_to_class(
        &self,
        class: &Class,
        run: &Run,
        last_stage: usize,
    ) -> Result<Vec<PosedQuestion>> {
        let own = BoardSource {
            game: self.first_win(class, run, None).await?,
            seed: 0,
        };
        let state = &run.state;
        // Earlier releases stored hands without their board.
        let counted = |id: &QuestionId| {
            state
                .hands
                .get(id)
                .map(|_| state.boards.get(id).unwrap_or(&own).clone())
        };
        Ok(run.pose(last_stage, &own, counted))
    }

    async fn posed_to(
        &self,
        class: &Class,
        run: &Run,
        pupil: PlayerId,
        last_stage: usize,
    ) -> Result<Vec<PupilQuestion>> {
        let answers = self
            .reader
            .answers(class.id, run.number, Some(pupil))
            .await?;
        let answer = |id: &QuestionId| answers.iter().find(|it| it.question == *id);
        let own = BoardSource {
            game: self.first_win(class, run, Some(pupil)).await?,
            seed: pupil.into(),
        };
        let posed = run.pose(last_stage, &own, |id| Some(answer(id)?.board.clone()));
        let question = |posed: PosedQuestion| PupilQuestion {
            answer: answer(&posed.round.id).cloned(),
            posed,
        };
        Ok(posed.into_iter().map(question).collect())
    }

    /// The first game lost by a pupil's own machine or, without a pupil, by the class's.
    async fn first_win(
        &self,
        class: &Class,
        run: &Run,
        pupil: Option<PlayerId>,
    ) -> Result<Option<Game>> {
        let Some(game) = run.own_game() else {
            return Ok(None);
        };
        let key = class.memory(Some(run), game, pupil);
        let defeats = self.memories.latest(key).await?.memory().contents().defeats;
        Ok(defeats.first().map(|defeat| defeat.replay()))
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
