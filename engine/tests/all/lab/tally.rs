//! Wins, draws and losses as shares of 100.

use oncebitten_engine::game::Verdict;
use oncebitten_engine::lab::Tally;
use proptest::prelude::*;

use crate::game::seeded;

proptest! {
    #![proptest_config(seeded(2_000))]

    #[test]
    fn the_shares_add_up_to_100_and_each_is_within_one_of_the_truth(wins in 0..600_u64, draws in 0..9_u64, losses in 1..600_u64) {
        let tally = Tally { wins, draws, losses };
        let verdicts = [Verdict::Win, Verdict::Draw, Verdict::Loss];
        prop_assert_eq!(verdicts.map(|it| tally.percent(it)).iter().sum::<u64>(), 100);
        for verdict in verdicts {
            let error = (tally.percent(verdict) * tally.games()).abs_diff(100 * tally.count(verdict));
            prop_assert!(error < tally.games());
        }
    }
}
