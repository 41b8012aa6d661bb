//! One run's results: what the class found hard, the written answers to mark, and a row for each pupil.

mod data;
pub mod file;
mod findings;
pub mod work;

use askama::Template;
use askama::filters::HtmlSafe;

use self::findings::{Finding, findings};
use super::head::{Head, Tab};
use crate::app::classroom::{Participation, Poll, Work};
use crate::model::names::sort_key;
use crate::model::{
    Answer, Class, Marking, Pace, PlayerId, Pupil, QuestionId, Run, RunGoal, RunNumber,
};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Locale, RequestContext, Result};
use crate::web::pages::classroom::activity::QuestionView;
use crate::web::pages::classroom::class_forms::{named_run, page_of_form, required_pupil};
use crate::web::routes::Route;

#[derive(Template)]
#[template(path = "classroom/teacher/run.html")]
struct RunPage<'a> {
    layout: Layout,
    head: Head<'a>,
    results: &'a RunResults,
}

#[derive(Template)]
#[template(path = "classroom/teacher/results.html")]
pub struct RunResults {
    t: Locale,
    class: Class,
    run: Run,
    /// The page that its forms lead back to.
    from: &'static str,
    rows: Vec<Row>,
    absent: Vec<Pupil>,
    polls: Vec<Poll>,
    /// One for each poll.
    questions: Vec<QuestionView>,
}

struct Row {
    name: String,
    work: Work,
    /// One for each poll.
    answers: Vec<Option<Answer>>,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let results = RunResults::of(&cx, &class, &named_run(&cx, &class).await?, "run").await?;
    cx.answer(
        || RunPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Marks),
            results: &results,
        },
        || results.data(),
    )
}

/// The button itself shows the mark, so nothing is said that would move the next one.
pub async fn mark(InClass(class, cx): InClass) -> Result {
    let (params, page) = (&cx.params, page_of_form(&cx, &class));
    params.required("right")?;
    let marking = Marking {
        run: RunNumber(params.required_number("run", 1..=u32::MAX)?),
        pupil: required_pupil(&cx, "pupil")?,
        question: QuestionId(params.required("question")?.to_owned()),
        text: params.get("answer").map(str::to_owned),
        is_right: params.switch("right")? == Some(true),
    };
    let marked = cx.app().questions.mark(&cx.visitor, &class, marking);
    marked.await.back_to(&page)?;
    Ok(cx.redirect(page))
}

impl RunResults {
    pub async fn of(
        cx: &RequestContext,
        class: &Class,
        run: &Run,
        from: &'static str,
    ) -> Result<Self> {
        let (t, app) = (cx.t, cx.app());
        let Participation {
            mut work,
            mut absent,
        } = app.results.of_run(&cx.visitor, class, run).await?;
        work.sort_by_cached_key(|it| it.pupil.as_ref().map(|it| sort_key(&t.name(&it.name))));
        t.sort_by_name(&mut absent, |it| &it.name);
        let polls = app.questions.for_teacher(&cx.visitor, class, run).await?;
        let row = |work: Work| {
            let player = work.pupil.as_ref().map(|it| it.player);
            let answer = |poll: &Poll| {
                poll.answers
                    .iter()
                    .find(|it| Some(it.pupil) == player)
                    .cloned()
            };
            let name = match (&work.pupil, class.rehearsal_for) {
                (None, _) => t.say("whole-class").to_string(),
                (Some(pupil), None) => t.name(&pupil.name),
                (Some(pupil), Some(_)) => t
                    .say("simulated-name")
                    .with("name", t.name(&pupil.name))
                    .to_string(),
            };
            let answers = polls.iter().map(answer).collect();
            Row {
                name,
                work,
                answers,
            }
        };
        Ok(Self {
            t,
            class: class.clone(),
            run: run.clone(),
            from,
            rows: work.into_iter().map(row).collect(),
            absent,
            questions: polls
                .iter()
                .map(|it| QuestionView::for_class(t, run, it))
                .collect(),
            polls,
        })
    }

    /// `None` for one who answered none of the ticket.
    fn mark(&self, row: &Row) -> Option<usize> {
        if self.run.activity.is_the_journey() {
            return Some(row.work.achievements.stars.len());
        }
        let answers = Vec::from_iter(
            self.ticket()
                .filter_map(|(index, _)| row.answers[index].as_ref()),
        );
        let right = answers.iter().filter(|it| it.is_right == Some(true));
        (!answers.is_empty()).then(|| right.count())
    }

    /// Each with its name.
    fn goals(&self) -> impl Iterator<Item = (String, RunGoal)> {
        let activity = self.run.activity;
        let named = move |goal| (self.t.goal(activity, goal).to_string(), goal);
        activity.goals().into_iter().map(named)
    }

    fn count_meeting(&self, goal: &RunGoal) -> usize {
        self.rows.iter().filter(|row| row.has_met(goal)).count()
    }

    /// The ticket's questions, each with its index among all the questions.
    fn ticket(&self) -> impl Iterator<Item = (usize, &QuestionView)> {
        let questions = self.questions.iter().enumerate();
        questions.filter(|(_, it)| self.run.is_in_ticket(&it.round))
    }

    /// Those before the ticket that anyone has answered.
    fn other_questions(&self) -> Vec<&QuestionView> {
        let asked = self.questions.iter().filter(|it| it.answered > 0);
        asked
            .filter(|it| !self.run.is_in_ticket(&it.round))
            .collect()
    }

    fn written(&self) -> Vec<(usize, &QuestionView)> {
        let is_to_mark = |it: &QuestionView| it.form().is_written() && it.answered > 0;
        self.ticket().filter(|(_, it)| is_to_mark(it)).collect()
    }

    fn findings(&self) -> Vec<Finding> {
        findings(self.t, self.run.activity)
    }

    fn most_missed(&self) -> Option<&QuestionId> {
        Poll::most_missed(&self.polls).map(|poll| &poll.posed.round.id)
    }

    fn is_most_missed(&self, question: &QuestionView) -> bool {
        self.most_missed() == Some(question.id())
    }

    fn absent_names(&self) -> String {
        Vec::from_iter(self.absent.iter().map(|it| self.t.name(&it.name))).join(", ")
    }

    fn is_being_led(&self) -> bool {
        self.class.stage_numbers().0 == self.run.number.0
    }
}

impl HtmlSafe for RunResults {}

impl Row {
    fn player(&self) -> Option<PlayerId> {
        self.work.pupil.as_ref().map(|it| it.player)
    }

    fn has_met(&self, goal: &RunGoal) -> bool {
        goal.is_met(&self.work.achievements)
    }
}
