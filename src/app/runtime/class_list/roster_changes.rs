//! What has changed in a class since its roster was last updated.

use std::collections::HashSet;

use crate::model::PlayerId;

#[derive(Default)]
pub struct RosterChanges {
    /// Someone has joined or left, or has another name.
    pub of_members: bool,
    pub of_answers: bool,
    /// Those who have finished a game.
    pub scorers: HashSet<PlayerId>,
    /// Those whose own machine has changed.
    pub owners: HashSet<PlayerId>,
}
