//! What a class list would add, for the teacher to confirm or correct.

use std::sync::Arc;

use askama::Template;
use serde::Serialize;

use super::class_list::{ORDERS, held_upload, selection};
use super::head::{Head, Tab};
use crate::app::Error;
use crate::app::classroom::Upload;
use crate::model::class_list::{
    Columns, FullName, Line, NameOrder, Plan, Sheet, SkipReason, Skipped,
};
use crate::model::{Pupil, SchoolId};
use crate::web::draw::Layout;
use crate::web::http::{BackTo, InClass, Locale, Phrase, Problem, Result};
use crate::web::routes::{Route, Url};

/// How many of a column's cells stand for it in a menu.
const SAMPLES: usize = 3;

#[derive(Template)]
#[template(path = "classroom/teacher/list_preview.html")]
struct PreviewPage<'a> {
    layout: Layout,
    head: Head<'a>,
    id: &'a str,
    upload: &'a Upload,
    sheet: &'a Arc<Sheet>,
    columns: Columns,
    preview: &'a Preview,
}

#[derive(Default, Serialize)]
struct Preview {
    /// The teacher must say which column is which, and until then the lists are empty.
    is_ambiguous: bool,
    problem: Option<Phrase>,
    added: Vec<Listed>,
    known: Vec<Listed>,
    skipped: Vec<Skipped>,
}

#[derive(Serialize)]
struct Listed {
    row: Option<Line>,
    name: String,
    full_name: String,
    school_id: Option<SchoolId>,
}

pub async fn show(InClass(class, cx): InClass) -> Result {
    let upload = held_upload(&cx, &class).back_to(Route::Pupils(&class.code))?;
    let (selection, is_certain) = selection(&cx, &upload)?;
    let (sheet, columns) = (Arc::clone(&selection.sheet), selection.columns);
    let mut preview = Preview::default();
    match cx
        .app()
        .class_lists
        .preview(&cx.visitor, &class, selection)
        .await
    {
        Ok(_) if !is_certain => preview.is_ambiguous = true,
        Ok(plan) => preview = Preview::of(cx.t, plan),
        // Other columns or another sheet may do better, so the page stays.
        Err(error @ (Error::List(_) | Error::Class(_))) => {
            preview.problem = Some(Problem::from(error).message(cx.t));
        }
        Err(other) => return Err(other.into()),
    }
    cx.answer(
        || PreviewPage {
            layout: Layout::new(&cx),
            head: Head::new(&cx, &class, Tab::Pupils),
            id: cx.params.get("upload").unwrap_or_default(),
            upload: &upload,
            sheet: &sheet,
            columns,
            preview: &preview,
        },
        || &preview,
    )
}

impl Preview {
    fn of(t: Locale, plan: Plan) -> Self {
        let listed = |pupil: &Pupil, row| Listed {
            row,
            name: t.name(&pupil.name),
            full_name: pupil.full_text().unwrap_or_default().to_owned(),
            school_id: pupil.school_id.clone(),
        };
        let added = plan.pupils[plan.first_added()..].iter().zip(&plan.added);
        Self {
            added: added
                .map(|(pupil, &row)| listed(pupil, Some(row)))
                .collect(),
            known: (plan.known.iter())
                .map(|&it| listed(&plan.pupils[it], None))
                .collect(),
            skipped: plan.skipped,
            ..Self::default()
        }
    }
}

impl PreviewPage<'_> {
    fn sheet_number(&self) -> usize {
        let mut sheets = self.upload.iter();
        1 + sheets
            .position(|it| Arc::ptr_eq(it, self.sheet))
            .unwrap_or(0)
    }

    fn url(&self, sheet: usize) -> Url {
        let page = Route::ListPreview(&self.head.class.code);
        page.with("upload", self.id).with("sheet", sheet)
    }

    /// The present way to read the names and its opposite, each with its address and its first names.
    fn readings(&self) -> [(Url, String); 2] {
        let Columns { name, order, .. } = self.columns;
        let opposite = match (self.columns.family_name, order) {
            (Some(family), _) => Columns {
                name: family,
                family_name: Some(name),
                ..self.columns
            },
            (None, NameOrder::GivenFirst) => Columns {
                order: NameOrder::FamilyFirst,
                ..self.columns
            },
            (None, NameOrder::FamilyFirst) => Columns {
                order: NameOrder::GivenFirst,
                ..self.columns
            },
        };
        [self.columns, opposite].map(|columns| {
            let url = (self.url(self.sheet_number()))
                .with("order", order_name(columns.order))
                .with("name_column", columns.name + 1)
                .with_some("family_column", columns.family_name.map(|it| it + 1))
                .with_some("id_column", columns.school_id.map(|it| it + 1));
            let given = |cell: &str| match columns.family_name {
                Some(_) => cell.to_owned(),
                None => FullName::parse(cell, columns.order).given,
            };
            let cells = self.sheet.column(columns.name).take(SAMPLES);
            (url, Vec::from_iter(cells.map(given)).join(" · "))
        })
    }

    /// Each column that has anything in it, with a few of its cells.
    fn choices(&self) -> impl Iterator<Item = (usize, String)> {
        let all = (0..self.sheet.width()).map(|column| (column, self.sample(column)));
        all.filter(|(_, sample)| !sample.is_empty())
    }

    fn sample(&self, column: usize) -> String {
        Vec::from_iter(self.sheet.column(column).take(SAMPLES)).join(" · ")
    }

    fn why(&self, skipped: &Skipped) -> &'static str {
        match skipped.reason {
            SkipReason::NotAName => "list-not-a-name",
            SkipReason::NotAPupil | SkipReason::Unticked => "list-not-a-pupil",
            SkipReason::TooLong => "list-too-long",
            SkipReason::Repeated => "list-repeated",
            SkipReason::IdTaken => "list-id-taken",
        }
    }
}

fn order_name(order: NameOrder) -> &'static str {
    let named = ORDERS.iter().find(|(_, it)| *it == order);
    named.map_or("", |(name, _)| name)
}
