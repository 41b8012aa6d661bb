//! `FairSemaphore`, against a plain count of the permits that are held.

use proptest::{collection::vec, option, prop_assert_eq, proptest};

use super::keys::{any_key, key, outsider, pupil};
use crate::app::runtime::{FairSemaphore, Quotas};

proptest! {
    #[test]
    fn a_permit_is_refused_exactly_when_a_quota_is_used_up(
        steps in vec((any_key(), option::weighted(0.3, 0..9_usize)), 0..80),
    ) {
        let quotas = Quotas { member: 2, group: 4, outsider_group: 3, outsiders: 5, all: 9 };
        let (semaphore, mut held) = (FairSemaphore::new(quotas), Vec::new());
        for (who @ (is_outsider, group, _), release) in steps {
            if let Some(index) = release.filter(|&index| index < held.len()) {
                held.remove(index);
            }
            let holders = || held.iter().map(|(holder, _): &((bool, u8, u64), _)| *holder);
            let in_group = holders().filter(|it| (it.0, it.1) == (is_outsider, group)).count();
            let fits = holders().filter(|&it| it == who).count() < 2
                && in_group < if is_outsider { 3 } else { 4 }
                && (!is_outsider || holders().filter(|it| it.0).count() < 5)
                && held.len() < 9;
            let permit = semaphore.take(key(who));
            prop_assert_eq!(permit.is_ok(), fits);
            held.extend(permit.map(|permit| (who, permit)));
        }
    }
}

#[test]
fn outsiders_at_any_number_of_addresses_leave_a_quarter_for_classes() {
    let semaphore = FairSemaphore::new(Quotas::of(64));
    let flood = (0..200).flat_map(|address| semaphore.take(outsider(address, 1)));
    let flood: Vec<_> = flood.collect();
    let class: Vec<_> = (0..30)
        .flat_map(|player| semaphore.take(pupil(1, player)))
        .collect();
    assert_eq!((flood.len(), class.len()), (48, 16));
}
