//! `/` and `/play`: the board, unless the visitor's class has put something else on their screen.

use axum::http::header;
use axum::response::IntoResponse;
use axum::{Json, routing::get};
use serde::Serialize;

use super::{classroom, play};
use crate::model::Act;
use crate::web::http::{Result, Routes, Visit};

#[derive(Serialize)]
struct FrontData<Game, Class> {
    #[serde(flatten)]
    game: Game,
    #[serde(flatten)]
    class: Class,
}

pub fn routes() -> Routes {
    Routes::new()
        .route("/", get(home))
        .route("/play", get(game).post(play::make_move))
}

async fn home(visit: Visit) -> Result {
    let mut response = if visit.wants_json {
        let (game, class) = (
            play::home_data(&visit).await?,
            classroom::pupil_data(&visit).await?,
        );
        Json(FrontData { game, class }).into_response()
    } else if let Some(page) = classroom::in_place_of_the_board(&visit).await? {
        page
    } else {
        play::show_home(&visit).await?
    };
    let class = visit.visitor.class.as_ref().map(|class| class.id);
    if class.is_some() && class != visit.last_class {
        for line in visit.site.class_cookie(visit.visitor.player, class) {
            response.headers_mut().append(header::SET_COOKIE, line);
        }
    }
    Ok(response)
}

/// The address stays as it is, so that the game is still there when the teacher comes back to it.
async fn game(visit: Visit) -> Result {
    if visit.wants_json {
        return play::show_game(visit).await;
    }
    if let Some(page) = classroom::in_place_of_the_board(&visit).await? {
        return Ok(page);
    }
    if visit.visitor.class.is_some() && !visit.visitor.can(Act::Sit(visit.setup()?)) {
        return play::show_home(&visit).await;
    }
    play::show_game(visit).await
}
