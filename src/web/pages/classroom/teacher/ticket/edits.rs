//! The posts that change an exit ticket.

use super::page;
use crate::model::{Activity, Class, QuestionDraft, Ticket, TicketEdit, TicketError, Wording};
use crate::web::http::{InClass, RequestContext, Result};
use crate::web::pages::classroom::activity::led_activity;

/// Adds a question or, with `question`, rewords that one.
pub async fn save(InClass(class, cx): InClass) -> Result {
    let params = &cx.params;
    // `right` counts the form's empty boxes too, and those are dropped.
    let boxes = Vec::from_iter(params.all_even_empty("option"));
    let filled_before = |index: usize| match boxes.get(index) {
        Some(&"") => Err(TicketError::NoRightOption),
        Some(_) => Ok(boxes[..index].iter().filter(|it| !it.is_empty()).count()),
        None => Ok(index),
    };
    let right = params.number("right", 0..=Ticket::MOST_OPTIONS - 1)?;
    let draft = QuestionDraft {
        wording: Wording {
            text: params.required("text")?.to_owned(),
            options: params.all("option").map(str::to_owned).collect(),
            why: params.get("why").map(str::to_owned),
        },
        right: right.map(filled_before).transpose()?,
    };
    let edit = match params.get("question") {
        Some(id) => TicketEdit::Reword(id.to_owned(), draft),
        None => TicketEdit::Add(draft),
    };
    apply(&cx, &class, edit).await
}

pub async fn reorder(InClass(class, cx): InClass) -> Result {
    let to = cx
        .params
        .required_number("to", 0..=Ticket::MOST_QUESTIONS - 1)?;
    apply(&cx, &class, TicketEdit::Move(question(&cx)?, to)).await
}

pub async fn remove(InClass(class, cx): InClass) -> Result {
    apply(&cx, &class, TicketEdit::Remove(question(&cx)?)).await
}

pub async fn restore(InClass(class, cx): InClass) -> Result {
    apply(&cx, &class, TicketEdit::Restore).await
}

pub async fn copy(InClass(class, cx): InClass) -> Result {
    let (activity, codes) = (activity(&cx)?, Vec::from_iter(cx.params.all("class")));
    cx.app()
        .tickets
        .copy(&cx.visitor, &class, activity, &codes)
        .await?;
    let done = if codes.is_empty() {
        "did-copy-nothing"
    } else {
        "did-copy"
    };
    Ok(cx.redirect(page(&class, activity).with("did", done)))
}

async fn apply(cx: &RequestContext, class: &Class, edit: TicketEdit) -> Result {
    let activity = activity(cx)?;
    // A move is seen at once, and a message above the list would shift the next button.
    let done = (!matches!(edit, TicketEdit::Move(..))).then_some("did-save");
    cx.app()
        .tickets
        .edit(&cx.visitor, class, activity, edit)
        .await?;
    Ok(cx.redirect(page(class, activity).with_some("did", done)))
}

fn activity(cx: &RequestContext) -> Result<&'static Activity> {
    cx.params.required("activity")?;
    led_activity(&cx.params)
}

fn question(cx: &RequestContext) -> Result<String> {
    Ok(cx.params.required("question")?.to_owned())
}
