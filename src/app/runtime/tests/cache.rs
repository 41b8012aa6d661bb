//! `Cache`: eviction, and loads that overlap with each other or with writes.

use std::future::pending;
use std::pin::pin;

use futures_util::FutureExt;
use proptest::{collection::vec, prop_assert_eq, proptest};
use tokio::sync::oneshot;

use crate::app::Error;
use crate::app::runtime::Cache;

proptest! {
    /// The model is a list with the most recently used entry last.
    #[test]
    fn it_holds_the_most_recently_used_values_that_fit(
        steps in vec((0..3, 0..6_u8, 1..14_usize), 0..60),
    ) {
        let cache = Cache::weighing(10, |&weight: &usize| weight);
        let mut model: Vec<(u8, usize)> = Vec::new();
        for (action, key, weight) in steps {
            let old = model.extract_if(.., |it| it.0 == key).next();
            match action {
                0 => {
                    cache.put(key, weight);
                    model.push((key, weight));
                    while model.len() > 1 && model.iter().map(|it| it.1).sum::<usize>() > 10 {
                        model.remove(0);
                    }
                }
                1 => {
                    prop_assert_eq!(cache.get(&key), old.map(|it| it.1));
                    model.extend(old);
                }
                _ => cache.forget(&key),
            }
        }
    }
}

#[tokio::test]
async fn concurrent_callers_share_one_load() {
    let (cache, (finish, finished)) = (Cache::new(4), oneshot::channel());
    let mut first = pin!(cache.get_or_load('a', || async { Ok(finished.await.unwrap()) }));
    let mut second = pin!(cache.get_or_load('a', || async { Ok("loaded again") }));
    assert!(first.as_mut().now_or_never().is_none() && second.as_mut().now_or_never().is_none());
    finish.send("loaded").unwrap();
    assert_eq!([first.await.unwrap(), second.await.unwrap()], ["loaded"; 2]);
}

#[tokio::test]
async fn a_slow_load_does_not_undo_a_put_or_a_forget() {
    for newer in [Some("new"), None] {
        let (cache, (finish, finished)) = (Cache::new(4), oneshot::channel());
        let mut load = pin!(cache.get_or_load('a', || async { Ok(finished.await.unwrap()) }));
        assert!(load.as_mut().now_or_never().is_none());
        match newer {
            Some(value) => cache.put('a', value),
            None => cache.forget(&'a'),
        }
        finish.send("old").unwrap();
        assert_eq!((load.await.unwrap(), cache.get(&'a')), ("old", newer));
    }
}

#[test]
fn a_load_that_fails_or_is_cancelled_is_tried_again() {
    let cache = Cache::new(4);
    let failed = cache.get_or_load('a', || async { Err(Error::Busy) });
    assert!(matches!(failed.now_or_never(), Some(Err(Error::Busy))));
    assert!(cache.get_or_load('a', pending).now_or_never().is_none());
    let loaded = cache.get_or_load('a', || async { Ok(7) }).now_or_never();
    assert!(matches!(loaded, Some(Ok(7))));
}

#[tokio::test]
async fn a_loaded_value_counts_with_its_weight() {
    let cache = Cache::weighing(10, |&weight: &usize| weight);
    cache.put('a', 4);
    cache.get_or_load('b', || async { Ok(7) }).await.unwrap();
    assert_eq!((cache.get(&'a'), cache.get(&'b')), (None, Some(7)));
}

#[test]
fn only_the_matching_keys_are_forgotten() {
    let cache = Cache::new(4);
    (0..4).for_each(|key| cache.put(key, key));
    cache.forget_where(|key| key % 2 == 0);
    let left: Vec<_> = (0..4).filter_map(|key| cache.get(&key)).collect();
    assert_eq!(left, [1, 3]);
}
