//! How each learner's memory is shown. Pages ask for its [`View`], and never which learner it is.

mod lessons;
mod view;

pub use self::view::MoveMade;
use engine::opponent::{Memory, Opponent, learning};
use engine::opponents;

use self::view::{View, Wording};

macro_rules! views {
    (learning { $($name:ident = $module:ident::$type:ident,)* } fixed $fixed:tt) => {
        $(mod $module;)*

        pub fn view(memory: &Memory) -> &dyn View {
            $(if let Some(learner) = memory.learner::<learning::$module::$type>() {
                return learner;
            })*
            &()
        }

        pub fn wording(opponent: Opponent) -> Wording {
            $(if opponent == Opponent::$name {
                return <learning::$module::$type>::wording();
            })*
            Wording::LESSONS
        }
    };
}
opponents!(views);
