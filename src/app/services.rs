//! Opening the database, and handing each service its parts.

use std::{path::Path, sync::Arc, time::Instant};

use tokio_util::sync::CancellationToken;

use super::analysis::{Coach, Contests, Exams, Positions, ReportCards};
use super::classroom::{
    Activities, ClassFiles, ClassLists, Classes, Experiments, Overviews, OwnPace, Players,
    Presences, Pupils, Questions, Recorder, Rehearsals, Results, Rosters, Runs, SelfPlay, SignIns,
    SimulatedPupils, Teachers, Tickets,
};
use super::experiments::Trials;
use super::host::{DailyBackups, Housekeeping, Keys, Maintenance, Space};
use super::memory::{Clears, Exports, Imports, Learning, Memories, Training};
use super::play::{
    Endings, GameIds, Games, Hints, Journeys, Matches, Meters, Puzzles, RecentGames,
};
use super::runtime::{Caches, Limits, Pools, SeedSource, Writer, cores};
use crate::model::{HostKey, Signer, codes};
use crate::store::{OpenError, Store, delete_work_folders, free_space_to_open};

/// All the services. No service is given this struct, so each can reach only its own dependencies.
pub struct App {
    pub games: Arc<Games>,
    pub recent_games: RecentGames,
    pub matches: Matches,
    pub puzzles: Puzzles,
    pub hints: Hints,
    pub meters: Meters,
    pub memories: Memories,
    pub clears: Clears,
    pub training: Arc<Training>,
    pub imports: Imports,
    pub exports: Exports,
    pub positions: Positions,
    pub contests: Contests,
    pub exams: Exams,
    pub report_cards: ReportCards,
    pub classes: Classes,
    pub teachers: Teachers,
    pub class_files: ClassFiles,
    pub class_lists: ClassLists,
    pub sign_ins: SignIns,
    pub presences: Presences,
    pub players: Players,
    pub pupils: Pupils,
    pub overviews: Overviews,
    pub activities: Activities,
    pub runs: Runs,
    pub own_pace: OwnPace,
    pub questions: Questions,
    pub tickets: Tickets,
    pub results: Results,
    pub trials: Trials,
    pub experiments: Experiments,
    pub self_play: SelfPlay,
    pub rehearsals: Rehearsals,
    pub keys: Keys,
    pub space: Space,
    /// `None` unless the options ask for them.
    pub daily_backups: Option<DailyBackups>,
    pub maintenance: Maintenance,
}

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Replaces the key that is kept in the database.
    pub host_key: Option<HostKey>,
    pub open_classes: bool,
    /// Makes play repeatable. Keys and secrets never depend on it.
    pub seed: Option<u64>,
    pub most_megabytes: Option<u32>,
    pub daily_backups: bool,
}

impl Options {
    pub const USUAL_MEGABYTES: u32 = 4096;
}

/// Builds a service from clones of its dependencies, which are all cheap handles.
macro_rules! service {
    ($service:ident: $($dependency:expr),+) => { $service::new($($dependency.clone()),+) };
}

impl App {
    pub async fn open(database: &Path, options: Options) -> Result<Self, OpenError> {
        free_space_to_open(database)?;
        let (mut store, reader) = Store::open(database).await?;
        delete_work_folders(database);
        let (secret, key) = (codes::random_bytes::<32>(), HostKey::random());
        let server = store.record_start(&secret, &key).await?;
        store.delete_rehearsals().await?;
        if let Some(megabytes) = options.most_megabytes {
            store.limit_size(megabytes).await?;
        }
        let seeds = SeedSource::new(&Signer::new(&server.secret), options.seed);
        let pools = Arc::new(Pools::new(cores()));
        let caches = Caches::new(&reader, &seeds, &pools, store.classes().await?);
        // A restart in the middle of a lesson must not hide the names from those who come late.
        for class in store.classes_used_today().await? {
            (caches.classes).live_state(class, |live| live.note_teacher(Instant::now()));
        }
        let teachers = store.teachers().await?;
        let writer = Writer::start(store, &caches, pools.writes.clone());
        let (snapshots, class_registry) = (caches.snapshots, caches.classes);
        let limits = Arc::new(Limits::new(options.most_megabytes));
        let stopping = CancellationToken::new();
        let housekeeping = service!(Housekeeping: writer, reader, limits);
        housekeeping.start(stopping.clone()).await;

        let memories = service!(Memories: snapshots, pools);
        let learning = service!(Learning: snapshots, class_registry, writer, pools);
        let ids = Arc::new(GameIds::new(server.start_number));
        let recent_games = service!(RecentGames: learning, writer, reader, limits);
        let endings = service!(Endings: recent_games, learning, reader, ids);
        let journeys = service!(Journeys: memories, writer);
        let games = service!(Games: memories, endings, journeys, pools, seeds, limits, ids);
        let training = service!(Training: memories, learning, seeds, limits, stopping, pools);
        let (games, training) = (Arc::new(games), Arc::new(training));
        let hints = service!(Hints: pools, reader);
        let meters = service!(Meters: memories);
        let classes = service!(Classes: class_registry, writer, limits, options.open_classes);
        let teachers = Teachers::new(teachers, class_registry.clone(), writer.clone());
        let imports = service!(Imports: memories, learning, limits, pools);
        let exports = service!(Exports: reader, pools);
        let presences = service!(Presences: class_registry);
        let sign_ins =
            service!(SignIns: caches.profiles, class_registry, presences, writer, reader, limits);
        let players = service!(Players: writer, limits);
        let clears = service!(Clears: learning, writer, reader, seeds, limits, pools);
        let questions = service!(Questions: classes, memories, reader);
        let coach = service!(Coach: pools);
        let trials = service!(Trials: pools);
        let experiments = service!(Experiments: trials, memories, learning, limits, reader);
        let pupils = service!(SimulatedPupils: sign_ins, presences, questions, games, hints, experiments, trials);
        let recorder = service!(Recorder: trials, memories, meters, class_registry, writer, reader);
        if let Err(error) = recorder.record_earlier_runs().await {
            tracing::warn!("earlier runs' results will be completed at the next start: {error}");
        }
        let rosters = service!(Rosters: memories, meters, class_registry, reader);
        let daily_backups = (options.daily_backups).then(|| service!(DailyBackups: writer, reader));
        if let Some(backups) = &daily_backups {
            backups.start(stopping.clone());
        }
        Ok(Self {
            matches: service!(Matches: caches.profiles, writer, reader, limits, ids),
            puzzles: service!(Puzzles: pools, writer, reader, limits),
            pupils: service!(Pupils: classes, players, clears, reader),
            class_lists: service!(ClassLists: writer, reader, pools),
            class_files: service!(ClassFiles: classes, imports, exports, reader, limits, pools),
            positions: service!(Positions: memories, coach, pools),
            contests: service!(Contests: pools),
            report_cards: service!(ReportCards: pools),
            exams: service!(Exams: memories, training, pools, stopping),
            overviews: Overviews::new(rosters, class_registry.clone(), reader.clone()),
            activities: service!(Activities: classes, questions, recorder, memories, reader),
            runs: service!(Runs: recorder, writer, reader),
            own_pace: service!(OwnPace: recorder, class_registry, writer, reader, limits),
            tickets: service!(Tickets: classes, reader),
            results: service!(Results: reader),
            rehearsals: service!(Rehearsals: classes, sign_ins, pupils, stopping),
            self_play: service!(SelfPlay: classes, training),
            space: service!(Space: classes, writer, reader, limits),
            maintenance: service!(Maintenance: writer, reader, limits, stopping),
            keys: Keys::new(
                server,
                options.host_key,
                class_registry,
                teachers.clone(),
                writer,
                limits,
            ),
            teachers,
            imports,
            exports,
            daily_backups,
            games,
            recent_games,
            hints,
            meters,
            memories,
            classes,
            clears,
            sign_ins,
            presences,
            players,
            questions,
            training,
            trials,
            experiments,
        })
    }
}
