//! What a memory holds, a page at a time.

use std::ops::Range;

use askama::Template;
use askama::filters::HtmlSafe;
use engine::game::Mark;
use engine::opponent::{GameOrigin, Memory};

use crate::model::MemoryKey;
use crate::web::draw::{LessonCard, replay_of_defeat, view};
use crate::web::http::Locale;
use crate::web::routes::{Route, Url};

const PER_PAGE: usize = 24;

#[derive(Template)]
#[template(path = "memory/lessons.html")]
pub struct LessonList<'a> {
    t: Locale,
    key: MemoryKey,
    memory: &'a Memory,
    /// Counted from 1.
    pub page: usize,
    pub pages: usize,
}

impl<'a> LessonList<'a> {
    /// A page past the end is the last one, since a clear can shorten the list under a link.
    pub fn new(t: Locale, key: MemoryKey, memory: &'a Memory, page: usize) -> Self {
        let pages = match view(memory).is_a_list() {
            true => memory.lesson_count().div_ceil(PER_PAGE).max(1),
            false => 1,
        };
        Self {
            t,
            key,
            memory,
            page: page.min(pages),
            pages,
        }
    }

    /// Of this page, or else of all.
    pub fn data(&self, is_paged: bool) -> Box<dyn erased_serde::Serialize + 'a> {
        let all = 0..self.memory.lesson_count();
        view(self.memory).data(if is_paged { self.shown() } else { all })
    }

    fn shown(&self) -> Range<usize> {
        (self.page - 1) * PER_PAGE..self.memory.lesson_count().min(self.page * PER_PAGE)
    }

    fn picture(&self) -> Option<String> {
        view(self.memory).picture(self.t, self.shown())
    }

    /// Each drawing, with the key of the words for who taught it, and the address of its replay.
    fn cards(&self) -> impl Iterator<Item = (LessonCard, &'static str, Option<Url>)> {
        self.shown().filter_map(|index| {
            let (card, defeat) = view(self.memory).card(self.t, index, Mark::X)?;
            let teacher = match defeat.map(|defeat| defeat.origin) {
                Some(GameOrigin::Person(_)) => "taught-by-person",
                Some(GameOrigin::Training) => "taught-by-training",
                Some(GameOrigin::Import) => "taught-by-import",
                None => "taught-by-old-site",
            };
            Some((
                card,
                teacher,
                defeat.map(|it| replay_of_defeat(self.key, &it.replay())),
            ))
        })
    }

    /// The first and last pages and those near this one. `None` stands for a gap.
    fn page_numbers(&self) -> Vec<Option<usize>> {
        let is_linked =
            |page: usize| page == 1 || page == self.pages || page.abs_diff(self.page) <= 1;
        let mut numbers: Vec<_> = (1..=self.pages)
            .map(|page| is_linked(page).then_some(page))
            .collect();
        numbers.dedup();
        numbers
    }
}

impl HtmlSafe for LessonList<'_> {}
