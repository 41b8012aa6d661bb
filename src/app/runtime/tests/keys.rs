//! Quota keys for tests. Different numbers give different groups and members.

use std::net::IpAddr;

use proptest::prelude::Strategy;

use crate::app::runtime::QuotaKey;
use crate::model::{MachineId, MemoryKey, Visitor};

pub fn visitor(address: &str, player: u64) -> Visitor {
    Visitor::newcomer(player.into(), address.parse().unwrap())
}

pub fn outsider(address: u8, player: u64) -> QuotaKey {
    (&Visitor::newcomer(player.into(), IpAddr::from([192, 0, 2, address]))).into()
}

pub fn pupil(class: u64, player: u64) -> QuotaKey {
    QuotaKey::from(MemoryKey {
        machine: MachineId::Pupil(class.into(), player.into()),
        ..visitor("192.0.2.1", player).defaults()
    })
}

/// Draws from few enough keys that they often meet.
pub fn any_key() -> impl Strategy<Value = (bool, u8, u64)> {
    (proptest::bool::ANY, 0..3_u8, 0..4_u64)
}

pub fn key((is_outsider, group, member): (bool, u8, u64)) -> QuotaKey {
    match is_outsider {
        true => outsider(group, member),
        false => pupil(group.into(), member),
    }
}
