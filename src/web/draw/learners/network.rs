//! `network` stores only weights, so its view shows how they make it play.

use std::ops::Range;

use askama::Template;
use engine::game::CellSet;
use engine::opponent::learning::network::{Network, RowProbe};
use engine::opponent::{Evidence, Learner};

use super::view::{MoveMade, View, Wording};
use crate::web::draw::cells::cell_names;
use crate::web::draw::lesson::LessonCard;
use crate::web::http::{Locale, Phrase};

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

    fn figures(&self, made: &MoveMade, text: Phrase) -> Phrase {
        match made.reason.evidence {
            Evidence::Outlook { chance, .. } => text.with("chance", chance),
            _ => text,
        }
    }

    fn evidence(&self, t: Locale, made: &MoveMade) -> Option<(CellSet, LessonCard)> {
        let Evidence::Outlook { rivals, .. } = made.reason.evidence else {
            return None;
        };
        let rivals: CellSet = rivals.into_iter().flatten().collect();
        let card = LessonCard {
            sketch: made
                .sketch()
                .shaded(rivals)
                .starred(made.cell.into())
                .cropped(),
            title: t.say("network-looked"),
            sentence: (t.say("network-looked-about"))
                .with("cells", cell_names(made.before.size(), rivals)),
        };
        (!rivals.is_empty()).then_some((CellSet::EMPTY, card))
    }
}
