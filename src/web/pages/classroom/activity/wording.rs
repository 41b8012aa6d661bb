//! An activity's words. Their keys are made of its name and those of its stages and questions.

use crate::model::{Activity, ClassError, Question, Run, RunGoal, Stage};
use crate::web::http::{Locale, Params, Phrase, Result};
use crate::web::pages::play::steps::words;
use engine::lab::experiments::CardGoal;

/// What is written for each stage.
#[derive(Clone, Copy)]
pub enum StageText {
    Title,
    /// What a pupil's screen says.
    Pupil,
    /// What the teacher would have said, for one who is at their own pace.
    Alone,
    /// For the teacher: what to say and do, what to ask, and what to listen for.
    Say,
    /// What to say at the projector alone, in a stage that has another game there.
    SayAtProjector,
    Ask,
    Hear,
}

impl Locale {
    pub fn activity(self, activity: &Activity) -> Phrase {
        self.say(&activity.name)
    }

    pub fn about_activity(self, activity: &Activity) -> Phrase {
        self.say(&format!("{}-about", activity.name))
    }

    /// The idea that pupils are to take away.
    pub fn point_of(self, activity: &Activity) -> Phrase {
        self.say(&format!("{}-teaches", activity.name))
    }

    pub fn stage(self, activity: &Activity, stage: &Stage, line: StageText) -> Phrase {
        if let Some(step) = stage.step.map(words) {
            return self.say(if let StageText::Title = line {
                step.goal
            } else {
                step.how
            });
        }
        let ending = match line {
            StageText::Title => "",
            StageText::Pupil => "-pupil",
            StageText::Alone => "-alone",
            StageText::Say => "-say",
            StageText::SayAtProjector => "-say-at-projector",
            StageText::Ask => "-ask",
            StageText::Hear => "-hear",
        };
        self.say(&format!("{}-{}{ending}", activity.name, stage.name))
    }

    /// Like "Beat it 2027-01-31". A run without a date has its number instead.
    pub fn run(self, run: &Run) -> String {
        format!("{} {}", self.activity(run.activity), run.date_or_number())
    }

    pub fn goal(self, activity: &Activity, goal: RunGoal) -> Phrase {
        match goal {
            RunGoal::Wins(stage) => self.stage(activity, stage, StageText::Title),
            RunGoal::Experiment(stage, _) => {
                self.stage(activity, &activity.stages[stage], StageText::Title)
            }
            RunGoal::Cards(CardGoal::OneSeat) => self.say("goal-name-one-seat"),
            RunGoal::Cards(CardGoal::BothSeats) => self.say("goal-name-both-seats"),
            RunGoal::Cards(CardGoal::FewestCards) => self.say("goal-name-fewest"),
            RunGoal::Star(step) => self.say(words(step).goal),
        }
    }

    /// With an `ending` such as `-why`, or an option's number like `-1`.
    pub(super) fn question(self, activity: &Activity, question: &Question, ending: &str) -> Phrase {
        self.say(&format!(
            "{}-question-{}{ending}",
            activity.name, question.id
        ))
    }
}

/// `activity`. The inner `None` is `none`, which is free play.
pub fn named_activity(params: &Params) -> Result<Option<Option<&'static Activity>>> {
    let named = Activity::assignable()
        .iter()
        .map(|it| (it.name.as_str(), Some(it)));
    params.one_of("activity", &Vec::from_iter(named.chain([("none", None)])))
}

/// `activity`, which must be one that a teacher leads. It is the first by default.
pub fn led_activity(params: &Params) -> Result<&'static Activity> {
    match named_activity(params)?
        .flatten()
        .or(Activity::all().first())
    {
        Some(activity) if !activity.is_the_journey() => Ok(activity),
        _ => Err(ClassError::JourneyIsHomework.into()),
    }
}
