//! A pupil, who is a row on one class's list, and a sign-in, which is a browser acting as a player.

use derive_more::Display;
use serde::{Deserialize, Serialize};

use super::class_list::FullName;
use super::{Name, PlayerId};

/// A player is a pupil of at most one class, so their id is the pupil's too.
#[derive(Clone, Debug, PartialEq)]
pub struct Pupil {
    pub player: PlayerId,
    /// The only one of these fields that other pupils and the projector are shown.
    pub name: Name,
    /// `None` unless they come from a list that the teacher sent.
    pub full_name: Option<FullName>,
    pub school_id: Option<SchoolId>,
    pub code: String,
    pub has_left: bool,
    /// They have signed in or done some work today.
    pub is_active_today: bool,
}

/// What the school's own systems know a pupil by: an e-mail address, a username or a number.
#[derive(Clone, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
pub struct SchoolId(String);

/// What a browser's cookie holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SignIn {
    pub player: PlayerId,
    pub generation: Generation,
}

/// It rises when the teacher signs all of a pupil's browsers out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display)]
pub struct Generation(pub u32);

impl Pupil {
    pub fn is_listed(&self) -> bool {
        self.full_name.is_some()
    }

    pub fn full_text(&self) -> Option<&str> {
        self.full_name.as_ref().map(|it| it.text.as_str())
    }
}

impl SchoolId {
    /// In characters.
    pub const LONGEST: usize = 100;

    /// Drops the `="…"` or apostrophe with which a spreadsheet is made to keep leading zeros.
    pub fn new(cell: &str) -> Option<Self> {
        let cell = cell.trim();
        let quoted = cell.strip_prefix("=\"").and_then(|it| it.strip_suffix('"'));
        let id = quoted.or(cell.strip_prefix('\'')).unwrap_or(cell);
        let id: String = id.chars().filter(|it| !it.is_control()).collect();
        (1..=Self::LONGEST)
            .contains(&id.chars().count())
            .then_some(Self(id))
    }

    pub fn is_number(&self) -> bool {
        !self.0.contains(char::is_alphabetic)
    }

    pub fn matches(&self, other: &Self) -> bool {
        self.0.eq_ignore_ascii_case(&other.0)
    }

    /// Two numbers or two addresses that differ are two pupils. A number and an address may be one.
    pub fn contradicts(&self, other: &Self) -> bool {
        let kind = |id: &Self| (id.0.contains('@'), id.is_number());
        !self.matches(other) && kind(self) == kind(other)
    }
}
