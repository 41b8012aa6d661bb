//! A unit over several weeks: results, the markbook, homework and the teacher's own questions.

mod files;
mod lab;
mod own_pace;
mod results;
mod tickets;
mod whole_unit;

use serde_json::Value;

use crate::support::{Actor, Page};

/// The ticket's stage in every activity but `rewards`, which has one more before it.
const TICKET: usize = 6;

async fn write(pupil: &Actor, question: &str, text: &str) -> Page {
    pupil
        .post_json("/answer", &[("question", question), ("text", text)])
        .await
}

/// That field of each item.
fn each(list: &Value, field: &str) -> Value {
    list.as_array()
        .unwrap()
        .iter()
        .map(|it| it[field].clone())
        .collect()
}
