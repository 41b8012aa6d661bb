//! On the projector: the class's network teaching itself, and what that has to do with assistants.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::Mark;
use engine::lab::Exam;

use crate::app::classroom::SelfPlay;
use crate::model::{Act, Class};
use crate::web::draw::{Chart, Sketch, report_card_chart};
use crate::web::http::{Locale, RequestContext, Result};
use crate::web::pages::experiments::AiComparison;

#[derive(Template)]
#[template(path = "classroom/projector/self_play.html")]
pub struct SelfPlayScene {
    t: Locale,
    /// `None` for a pupil who has opened this page: the machine is not theirs to look into.
    network: Option<NetworkProgress>,
}

struct NetworkProgress {
    games: usize,
    game: Sketch,
    exams: Chart,
}

impl SelfPlayScene {
    pub async fn of(cx: &RequestContext, class: &Class) -> Result<Self> {
        let (t, app, visitor, key) = (cx.t, cx.app(), &cx.visitor, SelfPlay::memory(class)?);
        if !visitor.can(Act::Train(key.machine)) {
            return Ok(Self { t, network: None });
        }
        let is_training = app.self_play.is_running(class);
        let snapshot = app.memories.view(visitor, key).await?;
        let card = (app.report_cards)
            .view(visitor, &snapshot, Exam::USUAL_EXAMINER, is_training)
            .await?;
        if !card.is_complete {
            app.self_play.redraw_soon(class);
        }
        let game = app.positions.show_game(visitor, &snapshot).await?;
        let network = Some(NetworkProgress {
            games: snapshot.memory().lesson_count(),
            game: Sketch::of(game.position(), Mark::X),
            exams: report_card_chart(t, snapshot.memory(), &card),
        });
        Ok(Self { t, network })
    }
}

impl HtmlSafe for SelfPlayScene {}
