//! `/records`: the table of players, for the server or for a class.

use std::cmp::Reverse;

use askama::Template;
use engine::lab::Tally;
use serde::Serialize;

use crate::model::{Act, Class, PlayerId, PlayerRecord, PlayerScore};
use crate::web::draw::Layout;
use crate::web::http::{Locale, RequestContext, Result};
use crate::web::routes::Route;

const PAGE_LENGTH: u32 = 50;
const LAST_PAGE: u32 = 20;

#[derive(Template)]
#[template(path = "classroom/records.html")]
struct RecordsPage<'a> {
    layout: Layout,
    class: Option<&'a Class>,
    records: &'a [PlayerRecord],
    first_rank: usize,
    /// The teacher has hidden the ranking, so a pupil sees only their own line.
    is_hidden: bool,
    me: PlayerId,
    page: u32,
    has_more: bool,
}

#[derive(Serialize)]
struct RecordsData<'a> {
    class: Option<&'a str>,
    players: Vec<RecordData>,
    next_page: Option<u32>,
}

#[derive(Serialize)]
pub struct RecordData {
    name: String,
    #[serde(flatten)]
    tally: Tally,
    lessons: u64,
    opponents: Vec<PlayerScore>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (t, app, visitor) = (cx.t, cx.app(), &cx.visitor);
    let class = match cx.params.get("class") {
        Some(code) => Some(app.classes.to_watch(visitor, code)?),
        None => visitor.class.clone(),
    };
    let is_hidden = class
        .as_ref()
        .is_some_and(|class| !visitor.can(Act::SeeRanking(class)));
    let page = cx
        .params
        .number("page", 1..=LAST_PAGE)?
        .filter(|_| class.is_none())
        .unwrap_or(1);
    let skipped = (page - 1) * PAGE_LENGTH;
    let (records, has_more) = match &class {
        Some(class) => {
            let pupils = app.overviews.class_records(visitor, class).await?;
            (ranked(pupils.iter()).into_iter().cloned().collect(), false)
        }
        None => {
            let mut records = app
                .overviews
                .server_records(skipped, PAGE_LENGTH + 1)
                .await?;
            let has_more = records.len() > PAGE_LENGTH as usize && page < LAST_PAGE;
            records.truncate(PAGE_LENGTH as usize);
            for other in &mut records {
                if other.player != visitor.player && !cx.is_private() {
                    other.name = other.name.generated();
                }
            }
            (records, has_more)
        }
    };
    cx.answer(
        || RecordsPage {
            layout: Layout::new(&cx),
            class: class.as_deref(),
            records: &records,
            first_rank: skipped as usize + 1,
            is_hidden,
            me: visitor.player,
            page,
            has_more,
        },
        || RecordsData {
            class: class.as_ref().map(|class| class.code.as_str()),
            players: records.iter().map(|it| RecordData::new(t, it)).collect(),
            next_page: has_more.then_some(page + 1),
        },
    )
}

/// Sorted by lessons taught and not by wins, because teaching the machine is the class's goal.
fn ranked<'a>(records: impl Iterator<Item = &'a PlayerRecord>) -> Vec<&'a PlayerRecord> {
    let mut records: Vec<_> = records.collect();
    records.sort_by_key(|record| Reverse(record.rank()));
    records
}

impl RecordData {
    pub fn new(t: Locale, record: &PlayerRecord) -> Self {
        Self {
            name: t.name(&record.name),
            tally: record.tally(),
            lessons: record.lessons(),
            opponents: record.scores.clone(),
        }
    }
}
