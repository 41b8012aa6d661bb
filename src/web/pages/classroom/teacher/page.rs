//! The teacher's page.

use askama::Template;

use super::data::Dashboard;
use super::link::private_link;
use super::settings_form::{RefusedForm, SettingsForm};
use super::stage_controls::StageControls;
use crate::app::classroom::PupilProgress;
use crate::model::{Activity, Class, MemoryKey, codes};
use crate::web::draw::{Control, Layout, learning};
use crate::web::http::{InClass, RequestContext, Result};
use crate::web::pages::classroom::classes::become_teacher;
use crate::web::pages::classroom::invitation::join_addresses;
use crate::web::pages::classroom::pupil::PupilScreen;
use crate::web::pages::play::Screen;
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/teacher/page.html")]
struct TeacherPage<'a> {
    layout: Layout,
    dashboard: &'a Dashboard<'a>,
    settings: SettingsForm<'a>,
    /// In a rehearsal: one pupil's name, and their screen.
    preview: Option<(String, Preview)>,
    was_saved: bool,
    /// The section that is unfolded.
    open: &'a str,
}

enum Preview {
    Board(Box<Screen>),
    Stage(PupilScreen),
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    if cx.params.get("key").is_some() {
        // The private link: this browser is the teacher's now, and the key leaves its address bar.
        return Ok(become_teacher(
            cx,
            &class,
            Route::Teacher(&class.code).to_url(),
        ));
    }
    page(&cx, &class, None).await
}

pub async fn page(cx: &RequestContext, class: &Class, refusal: Option<&RefusedForm<'_>>) -> Result {
    let (t, app, visitor) = (cx.t, cx.app(), &cx.visitor);
    let (overview, addresses) = (
        app.overviews.of_class(visitor, class).await?,
        join_addresses(cx, class),
    );
    let dashboard = Dashboard {
        class,
        overview: &overview,
        stage_controls: StageControls::of(cx, class, &overview).await?,
        runs: app.overviews.runs(visitor, class).await?,
        addresses: &addresses,
        private_link: private_link(cx, class)?,
        flood: app.players.flood(visitor, class).await?.len(),
        cleared: app.clears.latest_batch(visitor, class).await?,
    };
    let (preview, was_saved) = (preview(cx, class).await?, cx.params.get("saved").is_some());
    let mut layout = Layout::new(cx);
    if refusal.is_some() {
        layout.set_own_url(Route::Teacher(&class.code).to_url());
    }
    cx.answer(
        || TeacherPage {
            layout,
            dashboard: &dashboard,
            settings: SettingsForm {
                t,
                class,
                addresses: &addresses,
                refusal,
            },
            preview,
            was_saved,
            open: refusal.map_or(
                cx.params.get("open").unwrap_or_default(),
                |_| "settings-section",
            ),
        },
        || dashboard.data(t),
    )
}

async fn preview(cx: &RequestContext, class: &Class) -> Result<Option<(String, Preview)>> {
    let Some((pupil, game)) = cx.app().rehearsals.watched(&cx.visitor, class).await? else {
        return Ok(None);
    };
    let (name, theirs) = (cx.t.name(&pupil.profile.name), cx.as_seen_by(pupil));
    if let Some(screen) = PupilScreen::of(&theirs).await? {
        return Ok(Some((name, Preview::Stage(screen))));
    }
    let mut screen = match game.filter(|game| game.setup.key == theirs.visitor.defaults()) {
        Some(game) => {
            let open = cx.app().games.open(&theirs.visitor, game).await?;
            let url = cx.signed_url(Route::Game, &open.address);
            Screen::new(&theirs, &open, Some(url)).await?
        }
        None => Screen::at_home(&theirs).await?,
    };
    screen.board.control = Control::Picture;
    Ok(Some((name, Preview::Board(Box::new(screen)))))
}

impl TeacherPage<'_> {
    fn spaced(&self, code: &str) -> String {
        codes::spaced(code)
    }

    /// To a page about the class's machine, or about one pupil's.
    fn link(&self, route: Route, pupil: Option<&PupilProgress>) -> Url {
        let class = self.dashboard.class;
        let key: MemoryKey = pupil.map_or(class.shared_memory(), |it| {
            class.memory_for(it.record.player)
        });
        route.about(&if route == Route::Home {
            key
        } else {
            learning(key)
        })
    }
}
