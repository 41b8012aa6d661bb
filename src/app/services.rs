//! Opening the database, and handing each service its parts.

use std::{path::Path, sync::Arc};

use tokio_util::sync::CancellationToken;

use super::analysis::{Contests, Exams, Positions, ReportCards};
use super::classroom::{
    Activities, Classes, Experiments, Overviews, Players, Questions, Rehearsals, Rosters, SelfPlay,
    SimulatedPupils,
};
use super::experiments::Trials;
use super::host::{Housekeeping, Keys, Maintenance, Space};
use super::memory::{Clears, Exports, Imports, Learning, Memories, Training};
use super::play::{Endings, GameIds, Games, Hints, Journeys, Meters};
use super::runtime::{Caches, Limits, Pools, SeedSource, Writer, cores};
use crate::model::{HostKey, Signer, codes};
use crate::store::{OpenError, Store, free_space_to_open};

/// All the services. No service is given this struct, so each can reach only its own dependencies.
pub struct App {
    pub games: Arc<Games>,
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
    pub players: Players,
    pub overviews: Overviews,
    pub activities: Activities,
    pub questions: Questions,
    pub trials: Trials,
    pub experiments: Experiments,
    pub self_play: SelfPlay,
    pub rehearsals: Rehearsals,
    pub keys: Keys,
    pub space: Space,
    pub maintenance: Maintenance,
}

/// The host's choices that bear on the use cases.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Replaces the key that is kept in the database.
    pub host_key: Option<HostKey>,
    pub open_classes: bool,
    /// Makes play repeatable. Keys and secrets never depend on it.
    pub seed: Option<u64>,
    pub most_megabytes: Option<u32>,
}

impl Options {
    /// The limit on the database's size, unless the host chooses another.
    pub const USUAL_MEGABYTES: u32 = 4096;
}

impl App {
    pub async fn open(database: &Path, options: Options) -> Result<Self, OpenError> {
        free_space_to_open(database)?;
        let (mut store, reader) = Store::open(database).await?;
        let (secret, key) = (codes::random_bytes::<32>(), HostKey::random());
        let server = store.record_start(&secret, &key).await?;
        store.delete_rehearsals().await?;
        if let Some(megabytes) = options.most_megabytes {
            store.limit_size(megabytes).await?;
        }
        let seeds = SeedSource::new(&Signer::new(&server.secret), options.seed);
        let pools = Arc::new(Pools::new(cores()));
        let caches = Caches::new(&reader, &seeds, &pools, store.classes().await?);
        let writer = Writer::start(store, &caches, pools.writes.clone());
        let class_list = caches.classes;
        let limits = Arc::new(Limits::new(options.most_megabytes));
        let stopping = CancellationToken::new();
        let housekeeping = Housekeeping::new(writer.clone(), reader.clone(), limits.clone());
        housekeeping.start(stopping.clone()).await;

        let memories = Memories::new(caches.snapshots.clone(), pools.clone());
        let learning = Learning::new(
            caches.snapshots,
            class_list.clone(),
            writer.clone(),
            pools.clone(),
        );
        let ids = Arc::new(GameIds::new(server.start_number));
        let endings = Endings::new(learning.clone(), reader.clone(), ids.clone());
        let games = Arc::new(Games::new(
            memories.clone(),
            endings,
            Journeys::new(memories.clone(), writer.clone()),
            pools.clone(),
            seeds.clone(),
            limits.clone(),
            ids,
        ));
        let hints = Hints::new(pools.clone(), reader.clone());
        let meters = Meters::new(memories.clone());
        let classes = Classes::new(
            class_list.clone(),
            writer.clone(),
            limits.clone(),
            options.open_classes,
        );
        let players = Players::new(
            caches.profiles,
            class_list.clone(),
            writer.clone(),
            reader.clone(),
            limits.clone(),
        );
        let questions = Questions::new(classes.clone(), memories.clone(), reader.clone());
        let training = Arc::new(Training::new(
            memories.clone(),
            learning.clone(),
            seeds.clone(),
            limits.clone(),
            stopping.clone(),
            pools.clone(),
        ));
        let trials = Trials::new(pools.clone());
        let experiments = Experiments::new(
            trials.clone(),
            memories.clone(),
            learning.clone(),
            limits.clone(),
            reader.clone(),
        );
        let simulated_pupils = SimulatedPupils::new(
            players.clone(),
            questions.clone(),
            games.clone(),
            hints.clone(),
            experiments.clone(),
            trials.clone(),
        );
        Ok(Self {
            clears: Clears::new(
                learning.clone(),
                writer.clone(),
                reader.clone(),
                seeds.clone(),
                limits.clone(),
                pools.clone(),
            ),
            imports: Imports::new(memories.clone(), learning, limits.clone(), pools.clone()),
            exports: Exports::new(reader.clone(), pools.clone()),
            positions: Positions::new(memories.clone(), pools.clone()),
            contests: Contests::new(pools.clone()),
            report_cards: ReportCards::new(pools.clone()),
            exams: Exams::new(memories.clone(), training.clone(), pools, stopping.clone()),
            overviews: Overviews::new(
                Rosters::new(
                    memories.clone(),
                    meters.clone(),
                    class_list.clone(),
                    reader.clone(),
                ),
                class_list.clone(),
                reader.clone(),
            ),
            activities: Activities::new(classes.clone(), memories.clone(), reader.clone()),
            rehearsals: Rehearsals::new(
                classes.clone(),
                players.clone(),
                simulated_pupils,
                stopping.clone(),
            ),
            self_play: SelfPlay::new(classes.clone(), training.clone()),
            keys: Keys::new(
                server,
                options.host_key,
                class_list,
                writer.clone(),
                limits.clone(),
            ),
            space: Space::new(
                classes.clone(),
                writer.clone(),
                reader.clone(),
                limits.clone(),
            ),
            maintenance: Maintenance::new(writer, reader, limits, stopping),
            games,
            hints,
            meters,
            memories,
            classes,
            players,
            questions,
            training,
            trials,
            experiments,
        })
    }
}
