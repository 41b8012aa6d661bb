//! What the three panels share: where their forms lead, and the tries that an address holds.

use std::str::FromStr;

use crate::model::Class;
use crate::web::http::{Params, Problem, Result};
use crate::web::routes::{Route, Url};

/// An address keeps no more tries than a chart can tell apart.
pub const MOST_TRIES: usize = 4;

/// Where a panel is shown. In the lab the URL holds all its tries, and in a class the logbook does.
pub struct PanelLocation {
    /// The page that shows it.
    pub page: Url,
    /// The fields that every form there must send again.
    pub kept: Vec<(&'static str, String)>,
    /// The code of the class to which results are posted.
    pub class: Option<String>,
}

impl PanelLocation {
    pub fn in_the_lab(page: Route, kept: Vec<(&'static str, String)>) -> Self {
        let (page, class) = (page.to_url(), None);
        Self { page, kept, class }
    }

    pub fn in_a_class(page: Url, class: &Class) -> Self {
        let (run, stage) = class.stage_numbers();
        let kept = vec![("run", run.to_string()), ("stage", stage.to_string())];
        let class = Some(class.code.clone());
        Self { page, kept, class }
    }
}

/// What a form asks for, in a class.
#[derive(Clone, Copy)]
pub enum Attempt {
    Train,
    Exam,
    Cards,
}

impl Attempt {
    pub fn route(self, code: &str) -> Route<'_> {
        match self {
            Self::Train => Route::ExperimentTrain(code),
            Self::Exam => Route::ExperimentExam(code),
            Self::Cards => Route::ExperimentCards(code),
        }
    }
}

/// The latest values of a parameter that is given once for each try, oldest first.
pub fn tries<T: FromStr<Err: Into<Problem>>>(params: &Params, name: &str) -> Result<Vec<T>> {
    let all = params
        .all(name)
        .map(|text| text.parse().map_err(Into::into));
    let mut all = all.collect::<Result<Vec<T>>>()?;
    Ok(all.split_off(all.len().saturating_sub(MOST_TRIES)))
}
