//! The curve of a network's loss over its training.

use engine::opponent::learning::network::{Loss, LossPoint};

use super::chart::Chart;
use crate::web::http::Locale;

/// `None` before there is any. The chart counts in whole numbers, so the loss is in hundredths.
pub fn loss_chart(t: Locale, losses: &[LossPoint]) -> Option<Chart> {
    let line = |part: fn(Loss) -> f32| {
        let point = |it: &LossPoint| (it.games.into(), hundredths(part(it.loss)));
        Vec::from_iter(losses.iter().map(point))
    };
    let (policy, value) = (line(|it| it.policy), line(|it| it.value));
    let highest = policy.iter().chain(&value).map(|it| it.1).max()?;
    let games = losses.last()?.games.into();
    let mut chart = Chart::new(t, t.say("loss-chart"), games, highest).by_powers_of_ten();
    chart.draw("alone", t.say("loss-policy"), &[policy]);
    chart.draw("training", t.say("loss-value"), &[value]);
    Some(chart)
}

#[expect(
    clippy::cast_possible_truncation,
    clippy::cast_sign_loss,
    reason = "it is 0 to 10,000"
)]
fn hundredths(loss: f32) -> u64 {
    (100.0 * loss).round() as u64
}
