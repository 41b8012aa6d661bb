//! The one list of opponents. The menus, the arena, the race and the tests all follow it.
//!
//! A line names a constant, a module and a type: `ROTE = rote::Rote` makes `Opponent::ROTE`, and
//! declares the module `learning/rote` and its view `web/draw/learners/rote.rs`.

/// Hands the list to another macro.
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
                PERFECT = perfect::Perfect,
                HUMAN = human::Human,
            }
        }
    };
}
