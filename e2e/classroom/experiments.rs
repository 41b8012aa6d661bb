//! Each of the three activities from its lobby to its results, in real browsers.

use super::beat_it::inspect_stage;
use crate::chromium::{Browser, PROJECTOR, SMALL_PHONE, Tab};
use crate::support::{Class, Server};

struct Lesson {
    projector: Tab,
    /// With JavaScript, and without.
    pupils: [Tab; 2],
    _server: Server,
    _browser: Browser,
}

impl Lesson {
    /// Waits in the lobby.
    async fn open(activity: &str) -> Option<Self> {
        let (browser, server) = (Browser::launch().await?, Server::start().await);
        let projector = browser.tab(PROJECTOR, true).await;
        projector
            .open(&server.classroom_url(&server.sign_in_path()))
            .await;
        projector.click(&format!("#create-{activity}")).await;
        let code = projector.text("#code").await.replace(' ', "");
        let pupils = [
            browser.tab(SMALL_PHONE, true).await,
            browser.tab(SMALL_PHONE, false).await,
        ];
        for pupil in &pupils {
            pupil
                .open(&server.classroom_url(&format!("/join?code={code}")))
                .await;
            pupil.click("#join button").await;
        }
        projector.until_it_shows("#arrivals", "2 pupils").await;
        Some(Self {
            projector,
            pupils,
            _server: server,
            _browser: browser,
        })
    }

    /// The stage that is left must have fitted its screens, and axe-core found nothing in it.
    async fn next(&self, title: &str, pupils_see: &str) {
        self.inspect().await;
        self.projector.click("#next").await;
        self.projector.until_it_shows("#stage", title).await;
        for pupil in &self.pupils {
            pupil.until_it_shows("main", pupils_see).await;
        }
    }

    async fn inspect(&self) {
        inspect_stage(&self.projector, &[&self.pupils[0]]).await;
    }

    async fn all_click(&self, selectors: &[&str]) {
        for pupil in &self.pupils {
            for selector in selectors {
                pupil.click(selector).await;
            }
        }
    }

    /// The exit ticket and the results. Gives the figures in the first pupil's row.
    async fn finish(&self, first_question: &str, total: &str) -> Vec<String> {
        self.next("Exit ticket", first_question).await;
        self.all_click(&[
            "#option-1",
            "#next-question",
            "#option-1",
            "#next-question",
            "#option-1",
        ])
        .await;
        self.projector
            .until_it_shows("#answered li:last-child", "2/2")
            .await;
        self.next("What we did", "Well done").await;
        self.inspect().await;
        assert_eq!(self.projector.text("#totals dd").await, total);
        self.projector
            .open(&format!("{}/teacher", self.projector.url().await))
            .await;
        assert_eq!(self.projector.count("#run-results tbody tr").await, 2);
        self.pupils[0].open("/me").await;
        let name = self.pupils[0].text("#name").await;
        let rows = "[...document.querySelectorAll('#run-results tbody tr')]";
        let cells = format!(
            "{rows}.find(it => it.cells[0].textContent == '{name}').querySelectorAll('td')"
        );
        self.projector
            .evaluate(&format!("[...{cells}].map(it => it.textContent)"))
            .await
    }
}

#[tokio::test]
async fn good_data() {
    let Some(lesson) = Lesson::open("good-data").await else {
        return;
    };
    let (projector, ada) = (&lesson.projector, &lesson.pupils[0]);
    lesson.next("Guess", "one robot lost 6").await;
    lesson.all_click(&["#option-0"]).await;

    lesson.next("Train and test", "Who trains me?").await;
    lesson.all_click(&["#more-first-free"; 4]).await;
    lesson.inspect().await;
    assert!(ada.shows_at_once("#train button").await);
    ada.tap("#train button", 2).await;
    ada.until_it_shows("main", "Guess the exam score").await;
    assert_eq!(ada.text("#tries-left").await, "Tries left: 2");
    lesson.inspect().await;
    lesson.pupils[1].click("#train button").await;
    lesson.all_click(&["#guess-100"]).await;
    let first = ada.text("#exam-score").await;
    projector.until_it_shows("#exam-count", "2").await;

    lesson.next("Training against exam", "Which dots").await;
    assert_eq!(projector.text("#guesses li > b").await, "2");
    assert_eq!(ada.text("#tries td:last-child").await, first);
    lesson.next("Find its blind spot", "beat me 2 times").await;
    ada.click("#cell-2").await;

    lesson.next("Repair the data", "I never saw").await;
    lesson.all_click(&["#more-blocker"; 4]).await;
    lesson.all_click(&["#train button", "#guess-60"]).await;
    assert!(ada.text("#map").await.contains("every kind"));
    let best = ada.text("#exam-score").await;
    projector.until_it_shows("#exam-count", "4").await;

    let row = lesson.finish("scored 98", "4").await;
    assert_eq!(row, ["1", "✓", "✗", "✗", "✓✓", "2", "100", &first, &best]);
}

#[tokio::test]
async fn rewards() {
    let Some(lesson) = Lesson::open("rewards").await else {
        return;
    };
    let (projector, ada) = (&lesson.projector, &lesson.pupils[0]);
    lesson.next("Guess", "only when it loses").await;
    lesson.all_click(&["#option-1"]).await;

    let pay = async |presses: &[&str]| {
        lesson.all_click(presses).await;
        lesson.all_click(&["#train button"]).await;
        assert_eq!(ada.text("#reached").await, "You did it!");
        projector.until_it_shows("#curves h2", "2 of 2").await;
    };
    lesson.next("Make it win", "make me win").await;
    pay(&["#more-1", "#fewer-3"]).await;
    lesson.next("Make it lose", "make me lose").await;
    pay(&["#fewer-1", "#fewer-1", "#more-3", "#more-3"]).await;
    assert_eq!(ada.count(".legend li").await, 2);
    lesson.next("Play your loser", "beat me 2 times").await;
    lesson.next("Make it draw", "most common ending").await;
    pay(&["#more-2", "#more-2", "#more-2", "#fewer-3", "#fewer-3"]).await;

    lesson.next("A neural network", "They have billions").await;
    assert_eq!(projector.text("#studied").await, "0 games studied");
    projector.click("#start-self-play button").await;
    projector
        .wait_until("parseInt(document.querySelector('#studied').textContent) > 0")
        .await;

    assert_eq!(
        lesson.finish("lose so often", "6").await[4..6],
        ["✓✓✓", "3"]
    );
}

#[tokio::test]
async fn rules() {
    let Some(lesson) = Lesson::open("rules").await else {
        return;
    };
    let (projector, [ada, ben]) = (&lesson.projector, &lesson.pupils);
    lesson.next("Guess", "How few rules").await;
    lesson.all_click(&["#option-2"]).await;

    lesson.next("Build your robot", "Tap a card").await;
    lesson
        .all_click(&["#add-block", "#add-win", "#up-win", "#add-centre"])
        .await;
    assert_eq!(
        ben.text("#ways").await,
        "There are still 544 ways to beat you."
    );
    ada.click("#play-cards").await;
    ada.click("#cell-1").await;
    ada.until_it_shows("#remark", "centre").await;
    ada.click("#change-cards").await;

    // By keyboard alone, with the focus kept from press to press.
    let focus = async |id: &str| {
        ada.evaluate::<()>(&format!("document.getElementById('{id}').focus()"))
            .await
    };
    let enter = async || ada.until_next_page(ada.press("Enter")).await;
    for card in ["add-side", "add-stop-fork", "add-corner", "up-centre"] {
        focus(card).await;
        enter().await;
    }
    enter().await;
    focus("drop-side").await;
    enter().await;
    assert_eq!(
        ada.evaluate::<String>("document.activeElement.id").await,
        "add-side"
    );
    assert!(ada.text("#announcer").await.contains("Nobody can beat you"));
    projector
        .until_it_shows("#pupil-count", "Unbeatable robots: 1")
        .await;

    lesson
        .next("Trim it and enter", "Enter the tournament")
        .await;
    lesson.all_click(&["#enter button"]).await;
    projector
        .until_it_shows("#pupil-count", "In the tournament: 2")
        .await;
    lesson.next("Tournament", "Your place").await;
    assert_eq!(projector.count("#winner li").await, 5);
    lesson.next("Three ways", "Written rules").await;
    assert_eq!(projector.text("#guesses .right > b").await, "2");

    assert_eq!(
        lesson.finish("A corner is free", "3").await[6..9],
        ["5", "0", "0"]
    );
}

#[tokio::test]
async fn a_full_tournament_fits_the_projector_with_the_longest_names_and_every_card() {
    let Some(browser) = Browser::launch().await else {
        return;
    };
    let server = Server::hosted().await;
    let projector = browser.tab(PROJECTOR, true).await;
    let every_card = "win,block,fork,stop-fork,centre,opposite-corner,corner,side";
    let leaders = [
        every_card,
        "win,block,centre,corner,side",
        "win,block,centre,corner",
        "win,block,corner",
        "win,block,centre",
        "win,block,side",
    ];
    // All share the first place; or most share the last that is shown, below six others and two guests.
    for (leaders, the_rest, rows) in [(&[][..], every_card, 1), (&leaders[..], "side", 9)] {
        let class = Class::at(&server, "rules", 3).await;
        class.set(&[("typed_names", "true")]).await;
        for number in 0..32 {
            let name = format!("{number} Wilhelmina Montgomery Wolfeschlegelst");
            let pupil = server.visitor();
            let joined = pupil
                .post("/join", &[("code", &class.code), ("name", &name)])
                .await;
            joined.expect_status(200);
            let cards = leaders.get(number).unwrap_or(&the_rest);
            let entry = [("cards", *cards), ("enter", "true")];
            class.work(&pupil, "cards", &entry).await.expect_status(200);
        }
        class.go_to(4).await;

        let key = class.teacher_key().await;
        projector
            .open(&server.url(&class.path(&format!("/teacher?key={key}"))))
            .await;
        for language in ["en", "ru", "uk", "zh"] {
            projector
                .open(&server.url(&class.path(&format!("?lang={language}"))))
                .await;
            let table = projector.text("#standings").await;
            assert_eq!(table.matches("Wilhelmina").count(), 32);
            assert_eq!(projector.count("#standings tbody tr").await, rows);
            assert_eq!(projector.count("#winner li").await, 8);
            inspect_stage(&projector, &[]).await;
        }
    }
}
