//! `Throttle` and `Budget`, on tokio's paused clock.

use std::time::Duration;

use tokio::time::advance;

use super::keys::pupil;
use crate::app::runtime::budget::{Budget, Throttle};

const SECOND: Duration = Duration::from_secs(1);

/// Takes all that a key is allowed now, and says how much that was.
fn drain(throttle: &Throttle<char>, key: char) -> usize {
    let allowed = (0..100).take_while(|_| throttle.allows(&key, 1));
    allowed.map(|_| throttle.count(key, 1)).count()
}

#[tokio::test(start_paused = true)]
async fn a_burst_is_allowed_and_then_one_in_each_interval() {
    let throttle = Throttle::new(5, 2 * SECOND);
    assert_eq!((drain(&throttle, 'a'), drain(&throttle, 'b')), (5, 5));
    advance(SECOND).await;
    assert_eq!(drain(&throttle, 'a'), 0);
    advance(SECOND).await;
    assert_eq!(drain(&throttle, 'a'), 1);
}

#[tokio::test(start_paused = true)]
async fn a_long_rest_earns_only_one_burst() {
    let throttle = Throttle::new(5, SECOND);
    drain(&throttle, 'a');
    advance(1_000 * SECOND).await;
    assert_eq!(drain(&throttle, 'a'), 5);
}

#[tokio::test(start_paused = true)]
async fn an_amount_that_is_counted_past_the_burst_must_be_paid_off() {
    let throttle = Throttle::new(5, SECOND);
    assert!(throttle.allows(&'a', 5) && !throttle.allows(&'a', 6));
    throttle.count('a', 8);
    advance(3 * SECOND).await;
    assert!(!throttle.allows(&'a', 1));
    advance(SECOND).await;
    assert!(throttle.allows(&'a', 1));
}

#[tokio::test(start_paused = true)]
async fn a_daily_allowance_comes_back_over_a_day() {
    let (throttle, megabyte) = (Throttle::megabytes_a_day(16), 1 << 20);
    throttle.count('a', 16 * megabyte);
    advance(Duration::from_hours(12)).await;
    assert!(throttle.allows(&'a', 8 * megabyte) && !throttle.allows(&'a', 9 * megabyte));
}

#[tokio::test(start_paused = true)]
async fn a_member_is_stopped_before_their_group_and_a_group_stops_no_other() {
    let budget = Budget::new(Throttle::new(2, SECOND), Throttle::new(3, SECOND));
    budget.count(pupil(1, 1), 2);
    assert!(!budget.allows(pupil(1, 1), 1) && budget.allows(pupil(1, 2), 1));
    budget.count(pupil(1, 2), 1);
    assert!(!budget.allows(pupil(1, 3), 1) && budget.allows(pupil(2, 3), 1));
}
