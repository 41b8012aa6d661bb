//! The status and sentence for each way in which the application refuses something.

use axum::http::StatusCode;
use engine::game::{MoveError, Size};
use engine::lab::experiments::{BadSchedule, Schedule};
use engine::opponent::{Card, Opponent, Rewards};

use super::class_refusals::{class_problem, list_problem, teacher_problem, ticket_problem};
use super::errors::Problem;
use crate::app::{BadBackup, Error, Unreadable};
use crate::model::game_file::{GameFileError, LARGEST_GAME_KB};
use crate::model::{Denied, Match, MatchError};
use crate::web::routes::Route;

impl<E: Into<Error>> From<E> for Problem {
    fn from(error: E) -> Self {
        match error.into() {
            Error::Match(MatchError::Move(error)) => error.into(),
            Error::Match(MatchError::Unknown) => {
                Self::not_found("error-unknown-match").with("days", Match::DAYS_KEPT)
            }
            Error::Match(MatchError::Full) => Self::forbidden("error-match-full"),
            Error::Match(MatchError::FriendsTurn) => Self::conflict("error-friends-turn"),
            Error::Match(MatchError::NotOver) => Self::conflict("error-not-over"),
            Error::NothingToLearn => Self::conflict("error-nothing-to-learn"),
            Error::UnknownDay(text) => Self::bad_request("error-unknown-day").quoting(&text),
            Error::Move(MoveError::Unreadable(text)) => {
                Self::bad_request("error-unknown-cell").quoting(&text)
            }
            Error::Move(MoveError::OffBoard(text, size)) => {
                Self::bad_request("error-cell-off-board")
                    .quoting(&text)
                    .with("cells", size.cell_count())
            }
            Error::Move(MoveError::Taken(cell)) => {
                Self::bad_request("error-cell-taken").about(cell)
            }
            Error::Move(MoveError::GameOver(cell)) => {
                Self::bad_request("error-game-over").about(cell)
            }
            Error::GameFile(error) => game_file_problem(error),
            Error::Size(size) => Self::bad_request("error-unknown-board")
                .quoting(&size.0)
                .with("least", Size::SIDES.start())
                .with("most", Size::SIDES.end())
                .with("shortest", Size::LINES.start())
                .with("longest", Size::LINES.end()),
            Error::Opponent(name) => {
                let known: Vec<_> = Opponent::named().map(Opponent::name).collect();
                Self::bad_request("error-unknown-opponent")
                    .quoting(&name.0)
                    .with("known", known.join(", "))
            }
            Error::Machine(name) => Self::bad_request("error-unknown-machine").quoting(&name.0),
            Error::NotOnThisBoard(opponent, size) => Self::bad_request("error-not-on-this-board")
                .with("opponent", opponent.name())
                .with("board", size.to_string()),
            Error::Card(name) => Self::bad_request("error-unknown-card")
                .quoting(&name.0)
                .with("known", Card::ALL.map(Card::name).join(", ")),
            Error::Rewards(text) => Self::bad_request("error-bad-rewards")
                .quoting(&text.0)
                .with("most", Rewards::RANGE.end().unsigned_abs()),
            Error::HasNoRewards(opponent) => {
                Self::bad_request("error-has-no-rewards").with("opponent", opponent.name())
            }
            Error::HasNoDials(opponent) => {
                Self::bad_request("error-has-no-dials").with("opponent", opponent.name())
            }
            Error::Schedule(fault) => schedule_problem(fault),
            Error::Class(error) => class_problem(&error),
            Error::List(error) => list_problem(error),
            Error::Ticket(error) => ticket_problem(error),
            Error::Teacher(error) => teacher_problem(error),
            Error::TooManyNewcomers => {
                Self::new(StatusCode::TOO_MANY_REQUESTS, "error-too-many-newcomers")
            }
            Error::TooMuchStored => {
                Self::new(StatusCode::TOO_MANY_REQUESTS, "error-too-much-stored")
            }
            Error::NoRoom => Self::new(StatusCode::SERVICE_UNAVAILABLE, "error-no-room"),
            Error::MemoryFull(limit) => Self::conflict("error-memory-full").with("limit", limit),
            Error::NotDeletable => Self::bad_request("error-not-deletable"),
            Error::UnknownCopy => Self::not_found("error-unknown-copy"),
            Error::DatabaseGone => {
                Self::new(StatusCode::SERVICE_UNAVAILABLE, "error-database-gone")
            }
            Error::NotYourTurn => Self::bad_request("error-not-your-turn"),
            Error::Denied(denied) => denial(denied),
            Error::File(unreadable) => file_problem(unreadable),
            Error::Backup(BadBackup::NotOne) => Self::bad_request("error-backup-unknown"),
            Error::Backup(BadBackup::Damaged | BadBackup::ForeignLog) => {
                Self::bad_request("error-backup-damaged")
            }
            Error::Backup(BadBackup::Newer) => Self::bad_request("error-backup-newer"),
            Error::Backup(BadBackup::Gone) => Self::conflict("error-backup-gone"),
            Error::Disk(cause) => Self::conflict("error-disk").with("cause", cause),
            Error::Network(cause) => Self::conflict("error-network").with("cause", cause),
            Error::WrongKey => Self::forbidden("error-wrong-key"),
            Error::KeyIsChosen => Self::conflict("error-key-is-chosen"),
            Error::TooManyGuesses => {
                Self::new(StatusCode::TOO_MANY_REQUESTS, "error-too-many-guesses")
            }
            Error::NothingToUndo => Self::conflict("error-nothing-to-undo"),
            Error::Busy => Self::new(StatusCode::SERVICE_UNAVAILABLE, "error-busy"),
            Error::DoesNotLearn(opponent) => {
                Self::bad_request("error-does-not-learn").with("opponent", opponent.name())
            }
            Error::NoSuchPartner(sparring, size) => Self::bad_request("error-not-on-this-board")
                .with("opponent", sparring.name())
                .with("board", size.to_string()),
            Error::TooSlowToRace(sparring, size) => Self::bad_request("error-too-slow-to-race")
                .with("opponent", sparring.name())
                .with("board", size.to_string()),
            Error::NoCandidate => Self::bad_request("error-no-candidate"),
            Error::AlreadyTraining => Self::conflict("error-already-training"),
            Error::ChangedMeanwhile => Self::conflict("error-changed-meanwhile"),
            Error::TooMuchWork => {
                Self::new(StatusCode::UNPROCESSABLE_ENTITY, "error-file-too-hard")
            }
            Error::Database(cause) | Error::DatabaseLocked(cause) => {
                tracing::error!("the database refused: {cause}");
                Self::new(StatusCode::SERVICE_UNAVAILABLE, "error-not-stored")
            }
            Error::Internal(cause) => Self::internal(cause),
        }
    }
}

fn denial(denied: Denied) -> Problem {
    match denied {
        Denied::HostOnly => Problem::forbidden("error-host-only"),
        Denied::ThisComputerOnly => Problem::forbidden("error-this-computer-only"),
        Denied::TeacherOnly => Problem::forbidden("error-teacher-only"),
        Denied::NotYourMachine => Problem::forbidden("error-not-your-machine"),
        Denied::MembersOnly => Problem::forbidden("error-members-only").back_to(Route::Join),
        Denied::NoFriends => Problem::forbidden("error-no-friends").back_to(Route::Home),
        Denied::ClassmatesOnly => Problem::forbidden("error-classmates-only").back_to(Route::Home),
        Denied::Paused => Problem::forbidden("error-paused"),
        Denied::NoHints => Problem::forbidden("error-no-hints"),
        Denied::OtherMachine => Problem::forbidden("error-in-a-class").back_to(Route::Home),
        Denied::NoTypedNames => Problem::forbidden("error-no-typed-names"),
        Denied::LabActivityStopped => {
            Problem::forbidden("error-activity-stopped").back_to(Route::Lab)
        }
        Denied::OutsideStage => Problem::forbidden("error-outside-stage").back_to(Route::Home),
    }
}

fn game_file_problem(error: GameFileError) -> Problem {
    match error {
        GameFileError::Move(error, size) => Problem::from(error).on_board(size),
        GameFileError::Board(sides) => Problem::bad_request("error-board-not-played")
            .quoting(&sides)
            .with("least", Size::GOMOKU.line())
            .with("most", Size::SIDES.end()),
        GameFileError::Edited => Problem::bad_request("error-edited-game"),
        GameFileError::Encoding => Problem::bad_request("error-game-encoding"),
        GameFileError::Damaged => Problem::bad_request("error-damaged-sgf"),
        GameFileError::SeveralGames(count) => {
            Problem::bad_request("error-several-games").with("count", count)
        }
        GameFileError::OutOfTurn(number) => {
            Problem::bad_request("error-out-of-turn").with("number", number)
        }
        GameFileError::TooLarge => {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "error-game-too-large")
                .with("limit", LARGEST_GAME_KB)
        }
    }
}

fn schedule_problem(fault: BadSchedule) -> Problem {
    match fault {
        BadSchedule::Unreadable(text) => Problem::bad_request("error-bad-trainers")
            .quoting(&text)
            .with("known", Schedule::TRAINERS.map(Opponent::name).join(", ")),
        BadSchedule::OverBudget => {
            Problem::bad_request("error-over-budget").with("limit", Schedule::BUDGET)
        }
        BadSchedule::Empty => Problem::bad_request("error-no-trainer"),
    }
}

fn file_problem(unreadable: Unreadable) -> Problem {
    // Scripts rely on these two codes, so each keeps its code and words its causes differently.
    let unknown = |cause: &str| Problem::bad_request("error-file-unknown").with("cause", cause);
    let no_rows = |cause: &str| Problem::bad_request("error-file-no-rows").with("cause", cause);
    match unreadable {
        Unreadable::TooLarge(limit) => {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "error-file-too-large").with("limit", limit)
        }
        Unreadable::NotAClass => Problem::bad_request("error-not-a-class"),
        Unreadable::LargeClass(limit) => {
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, "error-class-too-large")
                .with("limit", limit)
        }
        Unreadable::Empty => Problem::bad_request("error-file-empty"),
        Unreadable::UnknownFormat => unknown("format"),
        Unreadable::Compressed => unknown("compressed"),
        Unreadable::NoRows(rows) => no_rows("rows").with("rows", rows),
        Unreadable::NoTable(tables) => no_rows("table").with("tables", tables),
        Unreadable::Newer { version, known } => Problem::bad_request("error-file-newer")
            .with("version", version)
            .with("known", known),
        Unreadable::Damaged(cause) => {
            Problem::bad_request("error-file-damaged").with("cause", cause)
        }
    }
}
