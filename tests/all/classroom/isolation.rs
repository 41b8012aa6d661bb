//! Every route that changes something, tried by everyone.

use reqwest::Method;

use super::activity::{LOOK, OWN, PREDICT, RACE, TICKET, win};
use crate::host::desktop::network::DESKTOP_CHANGES;
use crate::support::{Actor, Class, Server};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Stranger,
    Pupil,
    /// These two have only a class's private link.
    OtherTeacher,
    Teacher,
    /// These two were invited by the host. The second has this class.
    OtherInvited,
    Invited,
    /// An invited teacher who had this class, until the host removed them.
    Removed,
    Host,
}
use Role::{Host, Invited, OtherInvited, OtherTeacher, Pupil, Removed, Stranger, Teacher};

const EVERYONE: &[Role] = &[
    Stranger,
    Pupil,
    OtherTeacher,
    Teacher,
    OtherInvited,
    Invited,
    Removed,
    Host,
];
const NOT_A_PUPIL: &[Role] = &[
    Stranger,
    OtherTeacher,
    Teacher,
    OtherInvited,
    Invited,
    Removed,
    Host,
];
const MEMBERS: &[Role] = &[Pupil, Teacher, Invited, Host];
const STAFF: &[Role] = &[Teacher, Invited, Host];
const CREATORS: &[Role] = &[OtherInvited, Invited, Host];

/// A request, with `CODE`, `MACHINE` and the like to be filled in, and who may make it.
const CHANGES: &[(&str, &[Role])] = &[
    ("/new?machine=MACHINE", MEMBERS),
    ("/new?machine=shared", NOT_A_PUPIL),
    ("/new?machine=mine", NOT_A_PUPIL),
    ("/new?machine=MACHINE-CLASSMATE", &[]),
    ("/new?machine=own-CLASSMATE", &[]),
    ("/play?machine=MACHINE&cell=1", MEMBERS),
    ("/train?machine=MACHINE&sparring=random&games=5", STAFF),
    ("/train?machine=shared&sparring=random&games=5", &[Host]),
    (
        "/memory/rewards?machine=MACHINE&opponent=menace&rewards=1,2,3",
        STAFF,
    ),
    (
        "/memory/rewards?machine=shared&opponent=menace&rewards=1,2,3",
        &[Host],
    ),
    ("/memory/dials?machine=MACHINE&opponent=q&step=1", STAFF),
    ("/memory/dials?machine=shared&opponent=q&step=1", &[Host]),
    ("/replay/open?moves=h8", EVERYONE),
    ("/train/stop?machine=MACHINE", STAFF),
    ("/network/start?machine=MACHINE&games=5", STAFF),
    ("/network/stop?machine=MACHINE", STAFF),
    ("/memory/import?machine=MACHINE", STAFF),
    ("/memory/import?machine=shared", &[Host]),
    ("/clear?machine=MACHINE", STAFF),
    ("/clear/undo?machine=MACHINE", STAFF),
    ("/clear?machine=shared", &[Host]),
    ("/clear/undo?machine=shared", &[Host]),
    ("/clear?machine=MACHINE-CLASSMATE", STAFF),
    ("/clear?machine=own-CLASSMATE", &[Host]),
    ("/score/reset", NOT_A_PUPIL),
    ("/new?machine=challenge-CLASSMATE", NOT_A_PUPIL),
    ("/clear?machine=challenge-CLASSMATE", &[]),
    ("/friend", NOT_A_PUPIL),
    ("/friend/MATCH?cell=4", &[]),
    ("/friend/MATCH/again", &[]),
    ("/puzzle", EVERYONE),
    ("/classes", CREATORS),
    ("/classes/open", CREATORS),
    ("/class/CODE/teachers?teacher=COLLEAGUE", &[Invited, Host]),
    (
        "/class/CODE/teachers/remove?teacher=COLLEAGUE",
        &[Invited, Host],
    ),
    ("/host/teachers?name=Zoe", &[Host]),
    ("/host/teachers/renew?teacher=COLLEAGUE", &[Host]),
    ("/host/teachers/remove?teacher=COLLEAGUE", &[Host]),
    ("/host/restore/cancel", &[Host]),
    ("/host/prune", &[Host]),
    ("/host/key/renew", &[Host]),
    ("/host/space/delete?machine=own-CLASSMATE", &[Host]),
    ("/class/CODE/settings?ranking=true", STAFF),
    ("/class/CODE/rename?pupil=CLASSMATE&name=Ben", STAFF),
    ("/class/CODE/names", STAFF),
    ("/class/CODE/pupils?list=Zoe&preview=true", STAFF),
    ("/class/CODE/release?pupil=CLASSMATE", STAFF),
    ("/class/CODE/code?pupil=CLASSMATE", STAFF),
    ("/class/CODE/merge?keep=CLASSMATE&other=DOUBLE", STAFF),
    ("/class/CODE/remove?pupil=CLASSMATE", STAFF),
    ("/class/CODE/flood", STAFF),
    ("/class/CODE/settings?locked=false", STAFF),
    ("/class/CODE/clear", STAFF),
    ("/class/CODE/clear/undo", STAFF),
    ("/class/CODE/questions?activity=rules&text=Why", STAFF),
    (
        "/class/CODE/questions/move?activity=rules&question=cats&to=0",
        STAFF,
    ),
    (
        "/class/CODE/questions/remove?activity=rules&question=cats",
        STAFF,
    ),
    ("/class/CODE/questions/restore?activity=rules", STAFF),
    (
        "/class/CODE/questions/copy?activity=rules&class=CODE",
        STAFF,
    ),
    ("/class/CODE/activity?activity=journey&pace=pupil", STAFF),
    ("/class/CODE/reopen?run=2&open=false", STAFF),
    ("/stage?run=1&activity=rules&to=1", EVERYONE),
    ("/stage/stop", EVERYONE),
    ("/class/CODE/rehearse", STAFF),
    ("/class/CODE/renew", STAFF),
    ("/me/name", EVERYONE),
    ("/join?code=CODE", EVERYONE),
    ("/leave", EVERYONE),
    ("/resume?code=PERSONAL", EVERYONE),
    ("/me/forget", EVERYONE),
    ("/me/return", EVERYONE),
    ("/class/CODE/delete", STAFF),
    ("/sign-out", EVERYONE),
];

/// Those of an activity, each with the stage in which it is tried.
const IN_A_STAGE: &[(usize, &str, &[Role])] = &[
    (PREDICT, "/answer?question=defeats&option=0", &[Pupil]),
    (
        PREDICT,
        "/class/CODE/hands?question=defeats&hands-0=3",
        STAFF,
    ),
    (PREDICT, "/class/CODE/reveal?question=defeats", STAFF),
    (PREDICT, "/class/CODE/timer", STAFF),
    (PREDICT, "/class/CODE/stage?to=2", STAFF),
    (LOOK, "/class/CODE/lesson?pupil=CLASSMATE", STAFF),
    (RACE, "/class/CODE/runners?one=rote&other=menace", STAFF),
    (RACE, "/class/CODE/devices?projector_only=false", STAFF),
    (
        RACE,
        "/class/CODE/mark?run=1&pupil=CLASSMATE&question=q1&right=true",
        STAFF,
    ),
    (RACE, "/class/CODE/activity?activity=none", STAFF),
];

/// Those of an experiment, each with the activity and the stage in which it is tried.
const IN_AN_EXPERIMENT: &[(&str, usize, &str, &[Role])] = &[
    (
        "good-data",
        2,
        "/class/CODE/train?trainers=random:50",
        MEMBERS,
    ),
    ("good-data", 2, "/class/CODE/exam?guess=50", MEMBERS),
    ("good-data", 3, "/class/CODE/train?trainers=random:50", &[]),
    ("good-data", 3, "/class/CODE/self-play", &[]),
    ("rewards", 2, "/class/CODE/train?rewards=1,2,3", MEMBERS),
    ("rewards", 2, "/class/CODE/cards?cards=win", &[]),
    ("rewards", 6, "/class/CODE/self-play", STAFF),
    ("rewards", 7, "/class/CODE/exam?guess=50", &[]),
    ("rules", 2, "/class/CODE/cards?cards=win", MEMBERS),
    ("rules", 2, "/class/CODE/cards?cards=win&enter=true", &[]),
    (
        "rules",
        3,
        "/class/CODE/cards?cards=win&enter=true",
        MEMBERS,
    ),
];

/// The host's, which would replace what the other rows need. Other tests show that they work.
const RESTORES: &[&str] = &[
    "/host/restore",
    "/host/restore/copy?file=x",
    "/host/restore/confirm?upload=1",
];

const VIEWS: &[(&str, &[Role])] = &[
    ("/friend/MATCH", &[Teacher, Invited, Host]),
    ("/friend/MATCH/events", &[Teacher, Invited, Host]),
    ("/challenges", NOT_A_PUPIL),
    ("/host/teachers", &[Host]),
    ("/host/backup", &[Host]),
    ("/host/restore", &[Host]),
    ("/class/CODE/file", STAFF),
    ("/class/CODE/opened", STAFF),
    ("/host/space", &[Host]),
    ("/host/key", &[Host]),
    (
        "/worksheet/answers",
        &[OtherTeacher, Teacher, OtherInvited, Invited, Host],
    ),
    ("/class/CODE", MEMBERS),
    ("/class/CODE/events", MEMBERS),
    ("/records?class=CODE", MEMBERS),
    ("/class/CODE/teacher", STAFF),
    ("/class/CODE/pupils", STAFF),
    ("/class/CODE/marks", STAFF),
    ("/class/CODE/marks.csv", STAFF),
    ("/class/CODE/marks.xlsx", STAFF),
    ("/class/CODE/run?run=1", STAFF),
    ("/class/CODE/work?run=1&pupil=CLASSMATE", STAFF),
    ("/class/CODE/questions", STAFF),
    ("/lesson?class=CODE", STAFF),
    ("/worksheet/answers?class=CODE", STAFF),
    ("/class/CODE/settings", STAFF),
    ("/class/CODE/passes", STAFF),
    ("/class/CODE/pupil?pupil=CLASSMATE", STAFF),
    ("/class/CODE/pupil.json?pupil=CLASSMATE", STAFF),
    ("/class/CODE/merge?pupil=CLASSMATE&pupil=DOUBLE", STAFF),
    ("/class/CODE/pupils/preview?UPLOAD", STAFF),
    ("/class/CODE/results.csv", STAFF),
    ("/class/CODE/calls", MEMBERS),
    ("/class/CODE/answers.csv", STAFF),
    ("/class/CODE/memories.zip", STAFF),
    ("/class/CODE/link.html", STAFF),
    ("/class/CODE/remote.svg", STAFF),
    ("/class/CODE/remove?pupil=CLASSMATE", STAFF),
    ("/?machine=MACHINE", MEMBERS),
    ("/play?machine=MACHINE", MEMBERS),
    ("/replay?machine=MACHINE&moves=1,2", MEMBERS),
    ("/memory?machine=MACHINE", MEMBERS),
    ("/memory.json?machine=MACHINE", MEMBERS),
    ("/analyse?machine=MACHINE", MEMBERS),
    ("/exam?machine=MACHINE", MEMBERS),
    ("/network?machine=MACHINE", MEMBERS),
    ("/network/selves?machine=MACHINE", MEMBERS),
    ("/clear?machine=MACHINE", MEMBERS),
    ("/memory?machine=MACHINE-CLASSMATE", STAFF),
    ("/memory?machine=shared", NOT_A_PUPIL),
];

async fn check(role: Role) {
    let server = Server::start_with(&["--public-url", "http://games.test"]).await;
    let class = Class::create(&server, "7B").await;
    let classmate = class.pupil(&server).await;
    class.set(&[("friends", "true")]).await;
    let invitation = crate::play::friends::invite(&classmate, &[]).await;
    class.set(&[("friends", "false")]).await;
    let resumable = server.visitor().post_json("/me/name", &[]).await.json();
    let teacher_page = class.teacher_page().await;
    let double = class.row_of(&class.pupil(&server).await).await;
    let preview = [("list", "Zoe"), ("preview", "true")];
    let preview = class.lead("/pupils", &preview).await.url;
    let (invited, colleague) = (
        server.invite("Ms Li").await,
        server.invite("Mr Okafor").await,
    );
    let (id, host) = (
        [("teacher", invited["id"].as_str().unwrap())],
        server.host().await,
    );
    if matches!(role, Invited | Removed) {
        host.post(&class.path("/teachers"), &id)
            .await
            .expect_status(200);
    }
    let actor: Actor = match role {
        Stranger => server.visitor(),
        Pupil => class.pupil(&server).await,
        OtherTeacher => Class::create(&server, "8A").await.teacher,
        Teacher => class.teacher.clone(),
        OtherInvited | Invited | Removed => server.teacher(&invited).await,
        Host => server.host().await,
    };
    if role == Removed {
        host.post("/host/teachers/remove", &id)
            .await
            .expect_status(200);
    }
    // Removing a teacher renews the class's link, so the host leads it.
    let class = Class {
        teacher: host,
        ..class
    };
    let class_file = Class::create(&server, "9C").await.file().await;
    for path in RESTORES.iter().filter(|_| role != Host) {
        assert_eq!(
            actor.post_json(path, &[]).await.status,
            403,
            "{role:?}: {path}"
        );
    }
    let export = server.visitor().get("/memory.json").await.body;
    let fill = |path: &str| {
        path.replace("CODE", &class.code)
            .replace("/friend/MATCH", &invitation)
            .replace("MACHINE", teacher_page["machine"].as_str().unwrap())
            .replace(
                "CLASSMATE",
                teacher_page["pupils"][0]["id"].as_str().unwrap(),
            )
            .replace("DOUBLE", double["id"].as_str().unwrap())
            .replace("COLLEAGUE", colleague["id"].as_str().unwrap())
            .replace("UPLOAD", preview.split_once('?').unwrap().1)
            .replace("PERSONAL", resumable["code"].as_str().unwrap())
    };
    class.ask("beat-it", "Why?").await;
    class.lead("/activity", &[("activity", "beat-it")]).await;
    class.go_to(OWN).await;
    win(&classmate).await;
    class.go_to(TICKET).await;
    classmate
        .post("/answer", &[("question", "q1"), ("text", "So")])
        .await;
    for &(stage, path, allowed) in IN_A_STAGE {
        class.go_to(stage).await;
        let status = actor.post_json(&fill(path), &[]).await.status;
        assert_eq!(
            status,
            if allowed.contains(&role) { 200 } else { 403 },
            "{role:?}: {path}"
        );
    }
    for group in IN_AN_EXPERIMENT.chunk_by(|one, other| one.0 == other.0) {
        class.lead("/activity", &[("activity", group[0].0)]).await;
        for &(_, stage, path, allowed) in group {
            class.go_to(stage).await;
            let status = actor.post_json(&fill(path), &[]).await.status;
            let expected = if allowed.contains(&role) { 200 } else { 403 };
            assert_eq!(status, expected, "{role:?}: {path} in stage {stage}");
        }
    }
    class.lead("/activity", &[("activity", "none")]).await;
    class.lead("/reopen", &[("run", "1")]).await;
    for (method, table) in [(Method::GET, VIEWS), (Method::POST, CHANGES)] {
        for (path, allowed) in table {
            let body = match path.split('?').next() {
                Some("/memory/import") => export.clone().into_bytes(),
                Some("/classes/open") => class_file.clone(),
                _ => Vec::new(),
            };
            let status = actor
                .request(method.clone(), &fill(path))
                .body(body)
                .send()
                .await
                .unwrap()
                .status();
            assert_eq!(
                status,
                if allowed.contains(&role) { 200 } else { 403 },
                "{role:?}: {method} {path}"
            );
        }
    }
}

#[tokio::test]
async fn each_route_lets_in_exactly_those_it_should() {
    futures_util::future::join_all(EVERYONE.iter().map(|&role| check(role))).await;
}

#[test]
fn the_table_has_every_route_that_takes_a_post() {
    let table = include_str!("../../../src/web/routes/table.rs").lines();
    let posts = table.filter(|line| line.contains("post("));
    let routes = Vec::from_iter(posts.map(|it| {
        it.split('"')
            .nth(1)
            .unwrap()
            .replace("{code}", "CODE")
            .replace("{id}", "MATCH")
    }));
    assert!(routes.len() > 40);
    for route in routes {
        assert!(
            CHANGES
                .iter()
                .map(|(path, _)| path)
                .chain(IN_A_STAGE.iter().map(|(_, path, _)| path))
                .chain(IN_AN_EXPERIMENT.iter().map(|(_, _, path, _)| path))
                .chain(DESKTOP_CHANGES)
                .chain(RESTORES)
                // It finds only the visitor's own games, as the tests of challenges show.
                .chain(&["/games/learn"])
                .any(|path| path.split('?').next() == Some(&route)),
            "{route} is not tried"
        );
    }
}
