//! An activity's words. Their keys are made of its name and those of its stages and questions.

use crate::model::{Activity, Question, Stage};
use crate::web::http::{Locale, Params, Phrase, Result};

/// What is written for each stage.
#[derive(Clone, Copy)]
pub enum StageText {
    Title,
    /// What a pupil's screen says.
    Pupil,
    /// For the teacher: what to say and do, what to ask, and what to listen for.
    Say,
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
        let ending = match line {
            StageText::Title => "",
            StageText::Pupil => "-pupil",
            StageText::Say => "-say",
            StageText::Ask => "-ask",
            StageText::Hear => "-hear",
        };
        self.say(&format!("{}-{}{ending}", activity.name, stage.name))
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
    let named = Activity::all()
        .iter()
        .map(|it| (it.name.as_str(), Some(it)));
    params.one_of("activity", &Vec::from_iter(named.chain([("none", None)])))
}
