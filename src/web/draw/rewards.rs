//! Rewards and the endings that earn them, in words.

use engine::game::Verdict;
use engine::opponent::Rewards;

use crate::web::http::{Locale, Phrase};

impl Locale {
    /// As a heading: "Win".
    pub fn ending(self, ending: Verdict) -> Phrase {
        self.say(match ending {
            Verdict::Win => "reward-win",
            Verdict::Draw => "reward-draw",
            Verdict::Loss => "reward-defeat",
        })
    }

    /// Like "win +3, draw +1, defeat −1".
    pub fn rewards(self, rewards: Rewards) -> Phrase {
        let [win, draw, defeat] = Rewards::ENDINGS.map(|ending| signed(rewards.of(ending)));
        let text = self.say("rewards-in-words").with("win", win);
        text.with("draw", draw).with("defeat", defeat)
    }
}

pub fn signed(beads: i8) -> String {
    match beads {
        ..0 => format!("−{}", beads.unsigned_abs()),
        0 => "0".to_owned(),
        1.. => format!("+{beads}"),
    }
}
