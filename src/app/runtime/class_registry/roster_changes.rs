//! What has changed in a class since its roster was last updated.

use std::collections::HashSet;

use crate::model::PlayerId;

#[derive(Default)]
pub struct RosterChanges {
    pub of_members: bool,
    pub of_answers: bool,
    pub scorers: HashSet<PlayerId>,
    pub owners: HashSet<PlayerId>,
}
