//! A pupil's examined machines, each with its trainers and both its scores.

use askama::Template;
use askama::filters::HtmlSafe;
use engine::lab::experiments::{ExamPaper, Schedule};

use crate::model::DataTry;
use crate::web::http::Locale;

#[derive(Template)]
#[template(path = "experiments/tries_table.html")]
pub struct TriesTable {
    t: Locale,
    /// Oldest first.
    pub rows: Vec<(DataTry, ExamPaper)>,
}

impl TriesTable {
    pub fn new(t: Locale, tries: &[DataTry]) -> Self {
        let rows = tries
            .iter()
            .filter_map(|it| Some((it.clone(), it.exam.clone()?)));
        Self {
            t,
            rows: rows.collect(),
        }
    }
}

impl Locale {
    /// Like "Random 50, Blocker 150".
    pub fn trainers(self, trainers: &Schedule) -> String {
        let shares = trainers.shares().filter(|&(_, games)| games > 0);
        let shares = shares.map(|(trainer, games)| format!("{} {games}", self.name_of(trainer)));
        Vec::from_iter(shares).join(", ")
    }
}

impl HtmlSafe for TriesTable {}
