//! The page on which a teacher sees an activity's exit ticket as pupils will, and edits it.

pub mod edits;

use std::sync::Arc;

use askama::Template;
use serde::Serialize;

use super::head::{Head, Tab};
use crate::model::{Activity, Class, Ticket};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Params, Result};
use crate::web::pages::classroom::activity::{QuestionData, QuestionView, led_activity};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "classroom/teacher/ticket.html")]
struct TicketPage<'a> {
    layout: Layout,
    head: Head<'a>,
    activity: &'static Activity,
    questions: &'a [QuestionView],
    can_restore: bool,
    /// The teacher's other classes.
    others: Vec<Arc<Class>>,
    form: Option<QuestionFields>,
}

/// What the form for one question holds.
#[derive(Default)]
struct QuestionFields {
    /// `None` for a new one.
    id: Option<String>,
    text: String,
    /// One for each box. It is empty unless the question is a choice.
    options: Vec<String>,
    right: Option<usize>,
    why: String,
}

#[derive(Serialize)]
struct TicketData {
    activity: &'static str,
    questions: Vec<QuestionData>,
}

/// `question` opens the form for that one, and `new` for another.
pub async fn show(InClass(class, cx): InClass) -> Result {
    let (app, activity, layout) = (cx.app(), led_activity(&cx.params)?, Layout::new(&cx));
    let ticket = app.tickets.of(&cx.visitor, &class, activity).await?;
    let edited = cx.params.get("question").map(|id| ticket.position(id));
    let edited = edited.transpose().back_to(page(&class, activity))?;
    let can_restore = !ticket.removed(activity).is_empty();
    let questions = QuestionView::of_ticket(cx.t, activity, ticket, true);
    let new = cx
        .params
        .one_of("new", &[("choice", true), ("written", false)])?;
    let mut form = (edited.map(|index| QuestionFields::of(&questions[index])))
        .or(new.map(QuestionFields::empty));
    if let Some((form, refused)) = form.as_mut().zip(layout.refused_form()) {
        form.fill_in(&refused);
    }
    let mut others = app.classes.run_by(&cx.visitor);
    others.retain(|other| other.id != class.id);
    cx.answer(
        || TicketPage {
            layout,
            head: Head::new(&cx, &class, Tab::Today),
            activity,
            questions: &questions,
            can_restore,
            others,
            form,
        },
        || TicketData {
            activity: &activity.name,
            questions: questions.iter().map(QuestionView::data).collect(),
        },
    )
}

fn page(class: &Class, activity: &Activity) -> Url {
    Route::Questions(&class.code).with("activity", &activity.name)
}

impl QuestionFields {
    fn empty(is_a_choice: bool) -> Self {
        let boxes = if is_a_choice { Ticket::MOST_OPTIONS } else { 0 };
        Self {
            options: vec![String::new(); boxes],
            ..Self::default()
        }
    }

    fn of(question: &QuestionView) -> Self {
        let form = question.form();
        let mut fields = Self {
            id: Some(question.id().0.clone()),
            text: question.text.clone(),
            right: question.options.iter().position(|it| it.is_right),
            why: question.why.clone(),
            ..Self::empty(!form.is_written() && !form.is_personal())
        };
        for (field, option) in fields.options.iter_mut().zip(&question.options) {
            field.clone_from(&option.label);
        }
        fields
    }

    fn fill_in(&mut self, typed: &Params) {
        [self.text, self.why] =
            ["text", "why"].map(|it| typed.get(it).unwrap_or_default().to_owned());
        self.right = typed.get("right").and_then(|it| it.parse().ok());
        for (field, option) in self.options.iter_mut().zip(typed.all_even_empty("option")) {
            option.clone_into(field);
        }
    }
}
