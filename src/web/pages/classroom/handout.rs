//! What the lesson plan, the worksheet and its key share: their activity, and perhaps a class's own ticket.

use std::sync::Arc;

use super::activity::{QuestionView, led_activity};
use crate::model::{Activity, Class, Ticket};
use crate::web::http::{RequestContext, Result};
use crate::web::routes::{Route, Url};

pub struct Handout {
    pub activity: &'static Activity,
    route: Route<'static>,
    class: Option<Arc<Class>>,
}

impl Handout {
    /// Reads `activity`, and `class`, which is the code of a class that the visitor teaches.
    pub fn of(cx: &RequestContext) -> Result<Self> {
        let class = (cx.params.get("class")).map(|code| cx.app().classes.to_run(&cx.visitor, code));
        Ok(Self {
            activity: led_activity(&cx.params)?,
            route: cx.route,
            class: class.transpose()?,
        })
    }

    /// That of the class's present run, if it is of this activity, or else of its next one.
    pub async fn ticket(
        &self,
        cx: &RequestContext,
        with_answers: bool,
    ) -> Result<Vec<QuestionView>> {
        let (activity, class) = (self.activity, self.class.as_deref());
        let present = class.and_then(|it| {
            it.run
                .as_ref()
                .filter(|run| run.activity.name == activity.name)
        });
        let own = match (class, present) {
            (_, Some(run)) => run.state.ticket.as_deref().cloned(),
            (Some(class), None) => Some(cx.app().tickets.of(&cx.visitor, class, activity).await?),
            (None, None) => None,
        };
        let ticket = own.unwrap_or_else(|| Ticket::built_in(activity));
        Ok(QuestionView::of_ticket(
            cx.t,
            activity,
            ticket,
            with_answers,
        ))
    }

    /// Another handout for the same activity.
    pub fn link(&self, route: Route) -> Url {
        self.url(route, self.activity)
    }

    /// The same handout for another activity.
    pub fn switched_to(&self, activity: &Activity) -> Url {
        self.url(self.route, activity)
    }

    fn url(&self, route: Route, activity: &Activity) -> Url {
        let class = self.class.as_ref().map(|class| &class.code);
        route
            .with("activity", &activity.name)
            .with_some("class", class)
    }
}
