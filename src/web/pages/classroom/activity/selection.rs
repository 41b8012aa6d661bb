//! Which of a stage's questions a screen shows. A reveal overrides whichever its address names.

use super::QuestionView;
use crate::model::{QuestionId, Run};
use crate::web::http::Params;
use crate::web::routes::Url;

/// The address of a page, on this question until the next reveal.
pub fn question_url(page: impl Into<Url>, run: &Run, question: &QuestionId) -> Url {
    let url = page.into().with("question", question);
    url.with("reveals", run.state.revealed.len())
}

/// The index of the question that the address names, unless another has been revealed since.
pub fn named_question(params: &Params, run: &Run, questions: &[&QuestionView]) -> Option<usize> {
    let is_current = |reveals: &str| reveals.parse() == Ok(run.state.revealed.len());
    let named =
        (params.get("question")).filter(|_| params.get("reveals").is_none_or(is_current))?;
    questions.iter().position(|it| it.id().0 == named)
}

pub fn last_revealed(run: &Run, questions: &[&QuestionView]) -> Option<usize> {
    let mut revealed = run.state.revealed.iter().rev();
    revealed.find_map(|id| questions.iter().position(|it| it.id() == id))
}
