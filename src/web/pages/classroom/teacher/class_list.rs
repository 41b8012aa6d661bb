//! Receiving a class list, and reading how the teacher wants it to be taken.

use std::sync::Arc;

use crate::app::classroom::{Selection, Upload};
use crate::model::Class;
use crate::model::class_list::{Columns, Line, ListError, MOST_COLUMNS, NameOrder};
use crate::web::http::{BackTo, Problem, RequestContext, Result, WithClassList};
use crate::web::routes::Route;

pub const ORDERS: [(&str, NameOrder); 2] = [
    ("given-first", NameOrder::GivenFirst),
    ("family-first", NameOrder::FamilyFirst),
];

/// With `preview` it only holds the list. The preview's own form then names that `upload`.
pub async fn add(WithClassList(class, cx, file): WithClassList) -> Result {
    let page = Route::Pupils(&class.code);
    add_or_hold(&cx, &class, file).await.back_to(page)
}

async fn add_or_hold(cx: &RequestContext, class: &Class, file: Vec<u8>) -> Result {
    let (lists, visitor) = (&cx.app().class_lists, &cx.visitor);
    let is_confirmed = cx.params.get("upload").is_some();
    let upload = match cx.params.untrimmed("list") {
        _ if is_confirmed => held_upload(cx, class)?,
        Some(_) if !file.is_empty() => return Err(Problem::bad_request("error-list-and-file")),
        Some(text) => lists.read(visitor, class, text.into()).await?,
        None => lists.read(visitor, class, file).await?,
    };
    if cx.params.switch("preview")? == Some(true) {
        let preview = Route::ListPreview(&class.code);
        return Ok(cx.redirect(preview.with("upload", lists.hold(class, upload))));
    }
    let (mut selection, is_certain) = selection(cx, &upload)?;
    if !is_certain {
        return Err(ListError::AmbiguousColumns.into());
    } else if is_confirmed {
        let lines = cx.params.all("row").flat_map(str::parse);
        selection.lines = Some(lines.map(Line).collect());
    }
    let plan = lists.add(visitor, class, selection).await?;
    let page = Route::Pupils(&class.code).with("added", plan.added.len());
    let page = page.with("known", plan.known.len());
    Ok(cx.redirect(page.with("skipped", plan.skipped.len())))
}

pub fn held_upload(cx: &RequestContext, class: &Class) -> Result<Upload> {
    let id = cx.params.required("upload")?.parse();
    let id = id.map_err(|_| ListError::Expired)?;
    Ok(cx.app().class_lists.held(&cx.visitor, class, id)?)
}

/// The `sheet` and columns that the teacher chose, or else the likeliest, and whether they are certain.
pub fn selection(cx: &RequestContext, upload: &Upload) -> Result<(Selection, bool)> {
    let sheet = cx.params.number("sheet", 1..=upload.len())?.unwrap_or(1);
    let sheet = Arc::clone(&upload[sheet - 1]);
    let column = |name| Result::<_>::Ok(cx.params.number(name, 1..=MOST_COLUMNS)?.map(|it| it - 1));
    let (mut columns, mut is_certain) = sheet.columns();
    if let Some(order) = cx.params.one_of("order", &ORDERS)? {
        columns.order = order;
        is_certain |= columns.family_name.is_none();
    }
    if let Some(name) = column("name_column")? {
        is_certain = true;
        columns = Columns {
            name,
            family_name: column("family_column")?.filter(|&it| it != name),
            school_id: column("id_column")?,
            order: columns.order,
        };
    }
    let selection = Selection {
        sheet,
        columns,
        lines: None,
    };
    Ok((selection, is_certain))
}
