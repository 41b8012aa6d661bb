//! Thirty simulated pupils in the two stages of play, as the activity's own file sets those up.

use engine::lab::{PupilSlot, SimulatedPupil, shared_weakness, ways_to_win, weakness};
use engine::opponent::{GameOrigin, Memory, Rng};
use oncebitten::game::{Game, Outcome};
use oncebitten::model::{Activity, Arrangement, HintMode};

use super::{HUNT, OWN};

const PUPILS: u64 = 30;
const SECONDS_A_MOVE: u64 = 3;

struct Desk {
    pupil: SimulatedPupil,
    game: Game,
    wins: u64,
}

/// Plays until `is_done`, and gives the seconds that took.
fn play(
    setup: Arrangement,
    pupils: u64,
    seed: u64,
    is_done: impl Fn(&[Desk], &Memory) -> bool,
) -> u64 {
    let mut rng = Rng::seeded(seed);
    let seat = setup.pupils_seat();
    let machines = if setup.machine_each { pupils } else { 1 };
    let mut memories = Vec::from_iter((0..machines).map(|_| {
        Memory::empty(
            setup.opponent,
            setup.board,
            setup.seed.unwrap_or(rng.next_u64()),
        )
    }));
    let desk = |number| Desk {
        pupil: SimulatedPupil::new(number, seed),
        game: Game::new(setup.board),
        wins: 0,
    };
    let mut desks: Vec<_> = (0..pupils).map(desk).collect();
    let mut games = 0;
    for round in 1..1_000 {
        for (place, Desk { pupil, game, wins }) in (0..).zip(&mut desks) {
            let memory = &mut memories[usize::try_from(place % machines).unwrap()];
            let mut reply = |game: &mut Game| {
                if !game.position().is_over() && game.position().to_move() != seat {
                    game.play(memory.choose(game.position()).draw(&mut rng).cell)
                        .unwrap();
                }
            };
            reply(game);
            let share = PupilSlot { place, pupils };
            let hint = match setup.hints {
                // At the projector, the teacher has pupils take every hint.
                HintMode::Best if pupil.wants_a_hint() || pupils == 1 => {
                    weakness(memory, game, seat).map(|it| it.next)
                }
                HintMode::Different if pupil.wants_a_hint() && share.is_hinted(game, games) => {
                    shared_weakness(memory, game, seat, share)
                }
                _ => None,
            };
            game.play(hint.unwrap_or_else(|| pupil.choose(game.position())))
                .unwrap();
            reply(game);
            if game.position().is_over() {
                memory.learn(game, seat.other(), GameOrigin::Training);
                pupil.finish(game, seat);
                games += 1;
                *wins += u64::from(game.position().outcome() == Some(Outcome::Win(seat)));
                *game = Game::new(setup.board);
            }
        }
        if is_done(&desks, &memories[0]) {
            return round * SECONDS_A_MOVE;
        }
    }
    panic!("the stage never ends with seed {seed}");
}

#[test]
fn everyone_wins_three_times_within_the_stage_and_the_hunt_takes_four_to_ten_minutes() {
    let stages = &Activity::named("beat-it").unwrap().stages;
    let (own, hunt) = (&stages[OWN], &stages[HUNT]);
    let seat = hunt.game.unwrap().pupils_seat();
    let all_have_won = |desks: &[Desk], _: &Memory| desks.iter().all(|desk| desk.wins >= 3);
    let is_proved = |_: &[Desk], memory: &Memory| ways_to_win(memory, seat) == Some(0);
    let mut wins: Vec<_> = (0..20)
        .map(|seed| play(own.game.unwrap(), PUPILS, seed, all_have_won))
        .collect();
    let mut proofs: Vec<_> = (0..20)
        .map(|seed| play(hunt.game.unwrap(), PUPILS, seed, is_proved))
        .collect();
    wins.sort_unstable();
    proofs.sort_unstable();
    println!("Seconds until all have three wins: {wins:?}\nSeconds until the proof: {proofs:?}");
    assert!(wins[19] <= 60 * u64::from(own.minutes), "{wins:?}");
    assert!(proofs[0] >= 4 * 60 && proofs[19] <= 10 * 60, "{proofs:?}");
}

/// This counts the games of the earlier stage too, which are against the same machine. Learner
/// guesses at random, so an unlucky class takes longer.
#[test]
fn at_the_projector_alone_four_classes_in_five_have_the_proof_within_ten_minutes() {
    let game = Activity::named("beat-it").unwrap().stages[HUNT]
        .game_alone
        .unwrap();
    let is_proved =
        |_: &[Desk], memory: &Memory| ways_to_win(memory, game.pupils_seat()) == Some(0);
    let mut proofs: Vec<_> = (0..20).map(|seed| play(game, 1, seed, is_proved)).collect();
    proofs.sort_unstable();
    println!("Seconds until the proof: {proofs:?}");
    assert!(proofs[15] <= 10 * 60, "{proofs:?}");
}
