//! An opponent's face. Those that learn have a bite missing.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::opponent::Opponent;

use crate::model::Visitor;

#[derive(Clone, Copy, Template, derive_new::new)]
#[template(path = "draw/face.html")]
pub struct Face {
    opponent: Opponent,
    mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Ready,
    /// It is guessing, or something went wrong.
    Puzzled,
    /// It knows what it is doing.
    Sly,
    Worried,
    Happy,
    /// It has just lost.
    Bitten,
    /// It has just been cleared.
    Blank,
    /// It is proved unbeatable.
    Proud,
}

impl Face {
    /// The robot that a pupil's class is working with.
    pub fn of_class(pupil: &Visitor, mood: Mood) -> Self {
        let run = pupil.class.as_ref().and_then(|it| it.run.as_ref());
        let trained = run.and_then(|run| Some(run.activity.experiment()?.opponent()));
        Self::new(trained.unwrap_or(pupil.defaults().opponent), mood)
    }

    /// What it wears on its head, as an SVG path.
    fn hat(&self) -> &'static str {
        match self.mood {
            Mood::Proud => "M26 25 22 5l12 9 8-11 8 11 12-9-4 20z",
            _ => self.opponent.description().hat,
        }
    }

    /// Its eyes and mouth, as an SVG path.
    fn features(&self) -> &'static str {
        match self.mood {
            Mood::Ready => "M37 55v6m24-6v6M42 70q7 6 14 0",
            Mood::Puzzled => "M37 58v3m24-8v7M42 73q4-4 7-1t8-2",
            Mood::Sly => "M31 56h11l-2 4m15-4h11l-2 4M42 72q11 3 16-5",
            Mood::Worried => "M32 57l8-3m18 0 8 3M38 61v1m22-1v1M43 74q6-6 12 0",
            Mood::Happy | Mood::Proud => "M31 59q6-9 12 0m12 0q6-9 12 0M40 67q9 14 18 0z",
            Mood::Bitten => "M32 53l9 5-9 5m34-10-9 5 9 5M45 73a4 4 0 1 0 8 0 4 4 0 0 0-8 0",
            Mood::Blank => {
                "M32 58a5 5 0 1 0 10 0 5 5 0 0 0-10 0m24 0a5 5 0 1 0 10 0 5 5 0 0 0-10 0M46 73h6"
            }
        }
    }
}

impl HtmlSafe for Face {}
