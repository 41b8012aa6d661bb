//! The race that a class has voted on, as far as it has been run.

use engine::game::Size;
use engine::lab::Sparring;

use super::QuestionView;
use crate::app::analysis::Race;
use crate::model::{Class, QuestionForm};
use crate::web::draw::RaceTrack;
use crate::web::http::{RequestContext, Result};

/// `None` for any other question, and until the teacher has started it.
pub async fn race_track(
    cx: &RequestContext,
    class: &Class,
    question: &QuestionView,
) -> Result<Option<RaceTrack>> {
    let (&QuestionForm::Race { games, .. }, Some(runners), Some(run), true) = (
        question.form(),
        question.runners(),
        &class.run,
        question.round.is_revealed,
    ) else {
        return Ok(None);
    };
    let race = Race {
        size: Size::CLASSIC,
        sparring: Sparring::Hunter,
        games,
        seed: run.number.0.into(),
    };
    let all = cx.app().contests.race_for(&cx.visitor, race).await?;
    let lanes = runners
        .iter()
        .filter_map(|&runner| all.iter().find(|lane| lane.opponent == runner));
    let mut track = RaceTrack::new(cx.t, lanes.cloned().collect(), 0);
    let reached = cx.app().activities.race_so_far(class) * track.last_lap as f64;
    track.lap = (0..=track.last_lap)
        .rfind(|&lap| lap as f64 <= reached)
        .unwrap_or(0);
    Ok(Some(track))
}
