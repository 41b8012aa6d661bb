//! A match between two engines on 15×15, from balanced openings that are played from both seats.

use std::fmt;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::LazyLock;
use std::thread;
use std::time::{Duration, Instant};

use engine::game::{Cell, Game, Side, Size, Verdict};
use engine::lab::balanced_openings;
use engine::opponent::{Limits, Memory, Rng};

const TIME_FOR_A_MOVE: Duration = Duration::from_millis(10);
static OPENINGS: LazyLock<Vec<Game>> = LazyLock::new(|| balanced_openings(1).take(200).collect());

#[derive(Clone, Copy)]
pub enum Engine<'a> {
    /// A program and its arguments. It is told the time for a move, by the Gomocup protocol.
    Program(&'a [String]),
    /// It has that time too, and leaves the margin that `oncebitten brain` does.
    Timed(&'a Memory),
    /// It searches as it does on the pages, however long that takes.
    Untimed(&'a Memory),
}

/// The first engine's share of the points in each pair of games, and each engine's time for a move.
pub struct Score {
    pairs: Vec<f64>,
    thinking: [Duration; 2],
}

struct Player<'a> {
    engine: Engine<'a>,
    process: Option<(Child, BufReader<ChildStdout>)>,
    thought: Duration,
    moves: u32,
}

/// Each of two threads plays half of the openings.
pub fn play(engines: [Engine; 2]) -> Score {
    let half = |openings: &[Game]| {
        let mut players = engines.map(Player::start);
        let mut pair = |opening| Side::BOTH.map(|seat| points(opening, seat, &mut players));
        let pairs = Vec::from_iter(
            openings
                .iter()
                .map(&mut pair)
                .map(|[a, b]| f64::midpoint(a, b)),
        );
        (pairs, players.map(|it| it.thought / it.moves))
    };
    let (first, second) = OPENINGS.split_at(OPENINGS.len() / 2);
    let ((mut pairs, thinking), (more, _)) = thread::scope(|scope| {
        let other = scope.spawn(|| half(second));
        (half(first), other.join().unwrap())
    });
    pairs.extend(more);
    Score { pairs, thinking }
}

/// The first player's, from this seat.
fn points(opening: &Game, seat: Side, players: &mut [Player; 2]) -> f64 {
    let mut game = opening.clone();
    loop {
        match game.position().outcome().map(|it| it.for_side(seat)) {
            Some(Verdict::Win) => return 1.0,
            Some(Verdict::Draw) => return 0.5,
            Some(Verdict::Loss) => return 0.0,
            None => {}
        }
        let player = &mut players[usize::from(game.position().to_move() != seat)];
        let (start, cell) = (Instant::now(), player.choose(&game));
        (player.thought, player.moves) = (player.thought + start.elapsed(), player.moves + 1);
        game.play(cell).unwrap();
    }
}

impl<'a> Player<'a> {
    fn start(engine: Engine<'a>) -> Self {
        let mut player = Self {
            engine,
            process: None,
            thought: Duration::ZERO,
            moves: 0,
        };
        if let Engine::Program(words) = engine {
            let mut command = Command::new(&words[0]);
            let command = command
                .args(&words[1..])
                .stdin(Stdio::piped())
                .stdout(Stdio::piped());
            let mut child = command.spawn().expect("the engine's program starts");
            let output = BufReader::new(child.stdout.take().unwrap());
            player.process = Some((child, output));
            let time = TIME_FOR_A_MOVE.as_millis();
            assert_eq!(
                player.ask(&format!("INFO timeout_turn {time}\r\nSTART 15")),
                "OK"
            );
        }
        player
    }

    fn choose(&mut self, game: &Game) -> Cell {
        let limits = Limits {
            time: TIME_FOR_A_MOVE.mul_f32(0.9),
            bytes: usize::MAX,
        };
        let choice = match self.engine {
            Engine::Timed(memory) => memory
                .strategy()
                .choose_within(game.position(), limits)
                .unwrap(),
            Engine::Untimed(memory) => memory.choose(game.position()),
            Engine::Program(_) => return self.ask_for_a_move(game),
        };
        choice.draw(&mut Rng::seeded(self.moves.into())).cell
    }

    fn ask_for_a_move(&mut self, game: &Game) -> Cell {
        let marks = game.moves().iter().enumerate().map(|(turn, &cell)| {
            let (x, y) = Size::GOMOKU.coordinates(cell);
            format!("{x},{y},{}\r\n", 1 + (game.moves().len() - turn) % 2)
        });
        let answer = self.ask(&format!("BOARD\r\n{}DONE", String::from_iter(marks)));
        let point = answer
            .split_once(',')
            .and_then(|(x, y)| x.parse().ok().zip(y.parse().ok()));
        let cell = point.and_then(|(x, y)| Size::GOMOKU.cell_at(x, y));
        cell.unwrap_or_else(|| panic!("{answer:?} is not a move"))
    }

    fn ask(&mut self, command: &str) -> String {
        let (child, output) = self.process.as_mut().unwrap();
        let input = child.stdin.as_mut().unwrap();
        input
            .write_all(format!("{command}\r\n").as_bytes())
            .unwrap();
        let is_remark = |line: &str| line.starts_with("MESSAGE") || line.starts_with("DEBUG");
        let answer = output
            .lines()
            .map(Result::unwrap)
            .find(|line| !is_remark(line));
        answer.expect("the engine answers").trim().to_owned()
    }
}

impl Drop for Player<'_> {
    fn drop(&mut self) {
        if let Some((child, _)) = &mut self.process {
            child.kill().and_then(|()| child.wait()).unwrap();
        }
    }
}

/// The two games of an opening are not independent, so the uncertainty is reckoned from the pairs.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.pairs.len() as f64;
        let mean = self.pairs.iter().sum::<f64>() / count;
        let variance = self.pairs.iter().map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let (score, margin) = (100.0 * mean, 196.0 * (variance / count).sqrt());
        let ([own, other], games) = (self.thinking, 2 * self.pairs.len());
        write!(
            f,
            "{score:.1}% ± {margin:.1} (95%) of {games} games; a move took {own:.1?} against {other:.1?}"
        )
    }
}
