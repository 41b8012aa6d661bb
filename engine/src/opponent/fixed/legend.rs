//! `legend`: the weights of [`champion`], with a far longer search.

use super::champion::{self, Shipped};
use crate::opponent::Description;

pub const DESCRIPTION: Description = Description {
    name: "legend",
    hat: "M40 3l3.5 7.5 8 1-6 5.5 1.5 8-7-4-7 4 1.5-8-6-5.5 8-1z",
    ..champion::DESCRIPTION
};

pub const LEGEND: Shipped<20_000> = Shipped;
