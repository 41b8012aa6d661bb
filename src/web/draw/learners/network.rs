//! `network` stores only weights, so its view shows how they make it play.

use std::ops::Range;

use askama::Template;
use engine::opponent::Learner;
use engine::opponent::learning::network::{Network, RowProbe};

use super::view::{View, Wording};
use crate::web::http::Locale;

/// How strongly the network responds to rows of each length.
#[derive(Template)]
#[template(path = "draw/cares.html")]
struct RowProbeChart {
    t: Locale,
    /// Now, and before its first game.
    cares: Vec<(RowProbe, RowProbe)>,
}

impl View for Network {
    fn wording() -> Wording {
        Wording {
            items: "projector-studied",
            count: "panel-studied",
            gained: "run-studied",
            imported: "added-weights",
            defeat: "ending-weights",
            head_start: None,
            method: Some("method-network"),
        }
    }

    fn is_a_list(&self) -> bool {
        false
    }

    fn picture(&self, t: Locale, _: Range<usize>) -> Option<String> {
        let cares = self
            .row_probes()
            .into_iter()
            .zip(self.untrained().row_probes());
        let cares = cares.collect();
        RowProbeChart { t, cares }.render().ok()
    }

    fn data(&self, _: Range<usize>) -> Box<dyn erased_serde::Serialize + '_> {
        Box::new(if self.is_empty() {
            Vec::new()
        } else {
            self.row_probes()
        })
    }
}
