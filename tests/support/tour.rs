//! A server with something of everything on it, for the tests that visit every page.

use serde_json::Value;

use super::{Actor, Class, Server, play_by_hints, train};

const REVIEWED: &str = "/replay?opponent=human&board=15x15x5&moves=h8,h9,i8,g10,j8,a1,k8,g8,l8";

/// Fills a server with something of everything, and gives the address of each kind of page.
/// Many of them are the host's alone.
pub async fn tour(server: &Server) -> (Actor, Vec<String>) {
    let class = Class::create(server, "7B").await;
    play_by_hints(&class.pupil(server).await).await;
    let teacher = class.teacher.clone();
    teacher.get(&server.sign_in_path()).await.expect_status(200);
    let url = |game: Value| game["url"].as_str().unwrap().to_owned();
    let won = url(teacher.win(&[], &[1, 2, 3]).await);
    let large = url(teacher
        .win(
            &[("opponent", "planner"), ("board", "15x15x5")],
            &[1, 2, 3, 4, 5],
        )
        .await);
    for (opponent, sparring) in [
        ("rote", "hunter"),
        ("classic", "random"),
        ("menace", "random"),
        ("q", "random"),
        ("network", "self"),
    ] {
        let games = if opponent == "rote" { "400" } else { "5" };
        let plan = [
            ("opponent", opponent),
            ("sparring", sparring),
            ("games", games),
        ];
        train(&teacher, &plan).await;
    }
    let list =
        "Name,Email\nZoe Kim,zoe@school.test\nWilhelmina Montgomery-Wolfeschlegelstein,007\nTotal";
    let preview = [("list", list), ("preview", "true")];
    let preview = teacher.post(&class.path("/pupils"), &preview).await.url;
    let (first, listed) = (
        class.teacher_page().await["pupils"][0]["id"].take(),
        class.add("Ada Lovelace").await,
    );
    let (first, ada) = (first.as_str().unwrap(), class.id_of("Ada").await);
    class.lead("/names", &[]).await.expect_status(200);
    let colleague = server.invite("Mr Okafor-Wolfeschlegelsteinhausen").await;
    let colleague = colleague["id"].as_str().unwrap();
    server.invite("Ms Li").await;
    class
        .lead("/teachers", &[("teacher", colleague)])
        .await
        .expect_status(200);
    let invite = async |board| {
        url(teacher
            .post_json("/friend", &[("board", board)])
            .await
            .json())
    };
    let (waiting, finished) = (invite("15x15x5").await, invite("3x3x3").await);
    for (player, cell) in [&teacher, &server.visitor()]
        .into_iter()
        .cycle()
        .zip(["1", "4", "2", "5", "3"])
    {
        player
            .post(&finished, &[("cell", cell)])
            .await
            .expect_status(200);
    }
    // A program waits for the coach, so the page that follows is complete.
    teacher.json(REVIEWED).await;
    let set = homework(server, &teacher).await;
    let mut pages = vec![
        won.replace("/play", "/replay"),
        won,
        large.replace("/play", "/replay"),
        large,
        class.path(""),
        class.path("/teacher"),
        waiting,
        finished,
        preview,
        listed.url,
        format!("/join?code={}", class.code),
        class.path("/marks"),
        class.path("/passes"),
        class.path("/settings?open=teachers"),
        class.path("/opened?has_new_code=true&new_pupil_codes=2&skipped=1"),
        format!("/host/teachers?teacher={colleague}"),
        class.path(&format!("/pupil?pupil={ada}")),
        class.path(&format!("/merge?pupil={first}&pupil={ada}")),
        class.path(&format!("/remove?pupil={ada}")),
    ];
    pages.extend(set);
    pages.extend(
        [
            "/",
            "/?opponent=rote&first=machine",
            "/?board=19x19x6",
            "/journey",
            "/opponents",
            "/robots",
            "/friend",
            "/games",
            "/challenges",
            "/puzzle?day=2027-01-04",
            "/puzzle?day=2027-01-10&cell=1",
            "/lab",
            "/me/forget",
            "/play?moves=1,5,2&hint=1",
            "/play?opponent=menace&moves=5",
            "/play?opponent=human&board=7x7x4&moves=25",
            "/memory",
            "/memory?opponent=rote",
            "/memory?opponent=classic",
            "/memory?opponent=menace",
            "/memory?opponent=planner&board=15x15x5",
            "/memory?opponent=q",
            "/memory?opponent=legend&board=15x15x5",
            "/?opponent=champion&board=15x15x5",
            "/network?still=1",
            "/replay/open",
            REVIEWED,
            "/analyse?moves=1,5,2",
            "/analyse?board=15x15x5&moves=113",
            "/search?opponent=perfect&moves=1,5,9,3",
            "/search?opponent=lookahead",
            "/race",
            "/race?lap=99",
            "/arena",
            "/network?board=7x7x4&still=1",
            "/network/selves?board=15x15x5&cell=113",
            "/exam?opponent=network&board=7x7x4&search=off",
            "/memory?opponent=network&board=7x7x4",
            "/exam?opponent=rote&examiner=forker&games=4",
            "/exam?opponent=classic&games=40",
            "/good-data",
            "/good-data?trainers=first-free:200",
            "/good-data?trainers=first-free:200&trainers=random:50,blocker:150&guess=60",
            "/rewards?rewards=3,1,-1&rewards=0,0,3",
            "/rules?cards=win,stop-fork,opposite-corner",
            "/rules?cards=centre,win,block,stop-fork,corner",
            "/play?opponent=cards&cards=corner&moves=5",
            "/starter",
            "/unit",
            "/lesson?activity=good-data",
            "/lesson?activity=rewards",
            "/lesson?activity=rules",
            "/clear",
            "/clear?done=clear",
            "/records",
            "/classes",
            "/join",
            "/me",
            "/lesson",
            "/worksheet",
            "/worksheet/answers",
            "/worksheet?activity=rewards",
            "/worksheet/answers?activity=good-data",
            "/worksheet/answers?activity=rules",
            "/healthz",
            "/it",
            "/score/reset",
            "/host",
            "/host/key",
            "/host/space?older_than=0&classes=true",
            "/nowhere",
        ]
        .map(String::from),
    );
    (teacher, pages)
}

/// The pages of a second class, in which two pupils have done homework.
async fn homework(server: &Server, host: &Actor) -> [String; 6] {
    let class = Class::of(host, "8A").await;
    class.ask("good-data", "2 + 2?").await;
    class.set_homework("good-data").await;
    for text in ["4", "5"] {
        let pupil = class.pupil(server).await;
        pupil.go_to(1, 2).await;
        class
            .work(&pupil, "train", &[("trainers", "first-free:200")])
            .await;
        pupil.go_to(1, 6).await;
        pupil
            .post("/answer", &[("question", "trust"), ("option", "0")])
            .await;
        pupil
            .post("/answer", &[("question", "q1"), ("text", text)])
            .await;
    }
    let pupil = class.json("/marks").await["pupils"][0]["id"].take();
    [
        "/teacher",
        "/marks",
        "/run?run=1",
        &format!("/work?run=1&pupil={}", pupil.as_str().unwrap()),
        "/questions?activity=good-data",
        "/questions?activity=good-data&question=trust",
    ]
    .map(|page| class.path(page))
}
