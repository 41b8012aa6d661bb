//! A class's exit tickets for its later runs, which its teacher edits.

use super::Classes;
use crate::app::Result;
use crate::model::{Act, Activity, Class, ClassError, Ticket, TicketEdit, Visitor};
use crate::store::Reader;

#[derive(derive_new::new)]
pub struct Tickets {
    classes: Classes,
    reader: Reader,
}

impl Tickets {
    pub async fn of(
        &self,
        visitor: &Visitor,
        class: &Class,
        activity: &Activity,
    ) -> Result<Ticket> {
        visitor.may(Act::RunClass(class.id))?;
        let own = self.reader.ticket(class.id, activity).await?;
        Ok(own.unwrap_or_else(|| Ticket::built_in(activity)))
    }

    pub async fn edit(
        &self,
        visitor: &Visitor,
        class: &Class,
        activity: &'static Activity,
        edit: TicketEdit,
    ) -> Result<()> {
        visitor.may(Act::RunClass(class.id))?;
        let class = class.id;
        (self.classes.writer)
            .run_for(visitor, move |mut store, caches| async move {
                caches.classes.get(class).ok_or(ClassError::Gone)?;
                let ticket = store.ticket(class, activity).await?;
                let ticket = ticket.unwrap_or_else(|| Ticket::built_in(activity));
                let ticket = ticket.edited(activity, edit)?;
                Ok(store.save_ticket(&[class], activity, &ticket).await?)
            })
            .await
    }

    /// Replaces the ticket in the classes with these codes, which the visitor must teach too.
    pub async fn copy(
        &self,
        visitor: &Visitor,
        class: &Class,
        activity: &'static Activity,
        codes: &[&str],
    ) -> Result<()> {
        let ticket = self.of(visitor, class, activity).await?;
        let others = codes
            .iter()
            .map(|code| Ok(self.classes.to_run(visitor, code)?.id));
        let mut others = others.collect::<Result<Vec<_>>>()?;
        (self.classes.writer)
            .run_for(visitor, move |mut store, caches| async move {
                others.retain(|&id| caches.classes.get(id).is_some());
                Ok(store.save_ticket(&others, activity, &ticket).await?)
            })
            .await
    }
}
