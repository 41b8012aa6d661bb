//! Adding a list to a class, at once or after the teacher has seen what it would do.

use std::sync::Arc;

use super::list_file;
use crate::app::Result;
use crate::app::runtime::{Cache, Pools, Writer};
use crate::model::class_list::{Columns, Entry, Line, ListError, Plan, Sheet, Skipped};
use crate::model::{Act, Class, ClassError, ClassId, UploadId, Visitor, codes};
use crate::store::Reader;

/// The limit is for all the lists that wait to be confirmed. They are never stored.
const MOST_HELD_BYTES: usize = 32 << 20;

#[derive(derive_new::new)]
pub struct ClassLists {
    writer: Writer,
    reader: Reader,
    pools: Arc<Pools>,
    #[new(
        value = "Cache::weighing(MOST_HELD_BYTES, |it: &Upload| it.iter().map(|it| it.bytes()).sum())"
    )]
    held: Cache<(ClassId, UploadId), Upload>,
}

/// A file's sheets, with the likeliest first. There is at least one.
pub type Upload = Arc<[Arc<Sheet>]>;

/// How the teacher wants a sheet to be read.
pub struct Selection {
    pub sheet: Arc<Sheet>,
    pub columns: Columns,
    /// The rows that may add a pupil. `None` stands for all.
    pub lines: Option<Vec<Line>>,
}

impl ClassLists {
    /// Reads pasted text, a CSV file or a workbook.
    pub async fn read(&self, visitor: &Visitor, class: &Class, file: Vec<u8>) -> Result<Upload> {
        visitor.may(Act::RunClass(class.id))?;
        let name = class.name.clone();
        let read = move || list_file::read(&file, &name);
        let sheets = self.pools.analysis.run_for(visitor, read).await??;
        Ok(sheets.into_iter().map(Arc::new).collect())
    }

    pub fn hold(&self, class: &Class, upload: Upload) -> UploadId {
        let id = codes::random_id();
        self.held.put((class.id, id), upload);
        id
    }

    pub fn held(&self, visitor: &Visitor, class: &Class, id: UploadId) -> Result<Upload> {
        visitor.may(Act::RunClass(class.id))?;
        Ok(self.held.get(&(class.id, id)).ok_or(ListError::Expired)?)
    }

    /// What [`Self::add`] would do now.
    pub async fn preview(
        &self,
        visitor: &Visitor,
        class: &Class,
        selection: Selection,
    ) -> Result<Plan> {
        visitor.may(Act::RunClass(class.id))?;
        let (entries, skipped) = self.entries(visitor, &selection).await?;
        let pupils = self.reader.pupils(class.id).await?;
        let plan = move || Plan::new(pupils, entries, skipped, None);
        Ok(self.pools.analysis.run_for(visitor, plan).await??)
    }

    pub async fn add(
        &self,
        visitor: &Visitor,
        class: &Class,
        selection: Selection,
    ) -> Result<Plan> {
        visitor.may(Act::RunClass(class.id))?;
        let ((entries, skipped), class) = (self.entries(visitor, &selection).await?, class.id);
        self.writer
            .run_for(visitor, move |mut store, caches| async move {
                caches.classes.get(class).ok_or(ClassError::Gone)?;
                let before = store.pupils(class).await?;
                let mut plan =
                    Plan::new(before.clone(), entries, skipped, selection.lines.as_deref())?;
                let codes = store.unused_codes(plan.added.len()).await?;
                for (pupil, code) in plan.pupils[before.len()..].iter_mut().zip(codes) {
                    pupil.code = code;
                }
                let changed = plan.pupils.iter().filter(|it| !before.contains(it));
                let changed = Vec::from_iter(changed.cloned());
                store.save_pupils(class, &changed).await?;
                for pupil in changed {
                    caches.player_changed(pupil.player, Some(class));
                }
                caches.classes.notify_pupils(class);
                Ok(plan)
            })
            .await
    }

    async fn entries(
        &self,
        visitor: &Visitor,
        selection: &Selection,
    ) -> Result<(Vec<Entry>, Vec<Skipped>)> {
        let (sheet, columns) = (Arc::clone(&selection.sheet), selection.columns);
        let read = move || sheet.entries(columns);
        Ok(self.pools.analysis.run_for(visitor, read).await??)
    }
}
