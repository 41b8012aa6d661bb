//! The one list of opponents. The menus, the arena, the race and the tests all follow it.
//!
//! The line `PAIRS = pairs::Pairs` declares the module `fixed::pairs` and `Opponent::PAIRS`.
//! To add an opponent:
//!
//! 1. Write a file in `fixed/` with a `DESCRIPTION` and a unit struct that implements `Strategy`.
//! 2. Add its line below, and its wording to the server's `locales/en/opponents.ftl`.
//!
//! A learner goes in `learning/` instead, and its type also implements `Clone` and `Learner`.
//! It needs a `View` too, in a file of the same name in the server's `src/web/draw/learners/`.

/// Calls the macro `$reader` with the list.
#[macro_export]
macro_rules! opponents {
    ($reader:ident) => {
        $reader! {
            learning {
                LEARNER = learner::ShapeLearner,
                ROTE = rote::Rote,
                CLASSIC = classic::Classic,
                MENACE = menace::Menace,
                PLANNER = planner::Planner,
                NETWORK = network::Network,
                Q = q::QLearner,
            }
            // From weakest to strongest, and then a second person.
            fixed {
                RANDOM = random::Random,
                FIRST_FREE = first_free::FirstFree,
                PAIRS = pairs::Pairs,
                BLOCKER = blocker::Blocker,
                ROOKIE = rookie::Rookie,
                FORKER = forker::Forker,
                HUMAN_LIKE = human_like::HumanLike,
                LOOKAHEAD = lookahead::Lookahead,
                SCORER = scorer::Scorer,
                DEEP = deep::Deep,
                CHAMPION = champion::CHAMPION,
                LEGEND = legend::LEGEND,
                PERFECT = perfect::Perfect,
                HUMAN = human::Human,
            }
        }
    };
}
