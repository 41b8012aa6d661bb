//! `Locks`: one holder for each key, and no growth with the number of keys ever used.

use std::pin::pin;

use futures_util::FutureExt;

use crate::app::runtime::{Locks, locked};

#[test]
fn a_key_has_one_holder_at_a_time_and_blocks_no_other_key() {
    let locks = Locks::new();
    let held = locks.lock('a').now_or_never().unwrap();
    let mut waiting = pin!(locks.lock('a'));
    assert!(waiting.as_mut().now_or_never().is_none());
    assert!(locks.lock('b').now_or_never().is_some());
    drop(held);
    assert!(locks.lock('a').now_or_never().is_none(), "it overtook");
    assert!(waiting.now_or_never().is_some());
}

#[test]
fn unused_locks_are_freed_and_a_held_one_is_kept() {
    let locks = Locks::new();
    let _held = locks.lock(0).now_or_never().unwrap();
    (1..10_000).for_each(|key| drop(locks.lock(key).now_or_never().unwrap()));
    assert!(locked(&locks.0).len() < 100);
    assert!(locks.lock(0).now_or_never().is_none());
}
