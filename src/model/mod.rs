//! Ids, players, classes, stored games and memories, and who may do what: plain data and rules.

mod activity;
mod address;
mod certificate;
mod class;
pub mod class_file;
pub mod class_list;
pub mod codes;
mod day;
mod document;
mod exhibit;
pub mod game_file;
mod host_key;
mod ids;
mod journey;
mod knowledge;
mod logbook;
mod marks;
mod matches;
pub mod names;
mod own_pace;
mod player;
mod precondition;
mod pupil;
mod question;
mod recent_game;
mod rights;
mod run;
mod signer;
mod teacher;
mod ticket;
mod usage;

pub use activity::{
    Activity, Arrangement, BigIdea, Experiment, HintMode, Showing, Stage, StageKind,
};
pub use address::{Address, Claims, FinishedGame, Receipt, Setup, Standing};
pub use certificate::{CertificateFailure, CertificateFault, CertificateStatus};
pub use class::{Class, ClassError, MOST_CLASSES, MOST_PUPILS, Settings};
pub use day::{Day, Streak, unix_time};
pub use document::{Corruption, Document};
pub use exhibit::{BoardSource, Exhibit, PosedQuestion};
pub use host_key::HostKey;
pub use ids::{
    BatchId, ClassId, GameId, KeyNumber, MachineId, MatchId, MemoryKey, PlayerId, RunNumber,
    TeacherId, TrainingId, UnknownMachine, UploadId,
};
pub use journey::{JourneyStep, Star};
pub use knowledge::{Clear, Difference, Knowledge, MachineTotals, Revision};
pub use logbook::{CardsNote, DataTry, Logbook, Placing, RewardTry};
pub use marks::{Achievements, Markbook, MarkbookEntry, MarkbookRow, RunGoal};
pub use matches::{Match, MatchError, MatchState, Seat};
pub use own_pace::{Assignment, Bookmark};
pub use player::{Name, PlayerRecord, PlayerScore, Profile};
pub use precondition::Precondition;
pub use pupil::{Generation, Pupil, SchoolId, SignIn};
pub use question::{Answer, Marking, Question, QuestionForm, QuestionId, Response, Wording};
pub use recent_game::{GameList, RecentGame};
pub use rights::{Act, Denied, Preference, Visitor};
pub use run::{
    Date, MOST_OPEN_RUNS, MOST_ROUNDS, MOST_RUNS, Pace, PuzzleRow, QuestionRound, RoundSubject,
    Run, RunState,
};
pub use signer::Signer;
pub use teacher::{Account, MOST_TEACHERS, Teacher, TeacherError};
pub use ticket::{QuestionDraft, Ticket, TicketEdit, TicketError};
pub use usage::{
    ClassUsage, ClearUsage, DailyBackup, DatabaseStatus, FileLoss, Footprint, MachineUsage,
    OlderCopy, PruneOptions, RowCounts, Unused, Usage,
};
