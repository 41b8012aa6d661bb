//! Crawls the whole site under a base path, as each role, and follows every link and form.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use oncebitten::model::Activity;
use oncebitten::web::{Access, Route};
use reqwest::{Method, multipart};
use scraper::{ElementRef, Html, Selector};

use crate::host::daily_backups::download;
use crate::support::{Actor, Class, Page, Server, sources};

const PUBLIC_URL: &str = "http://school.test/games";
const BASE_PATH: &str = "/games";

/// Forms that end a role, or what it is looking at. They are sent last, in this order.
const LAST_FORMS: [&str; 19] = [
    "/class/{code}/teachers/remove",
    "/host/teachers/renew",
    "/host/teachers/remove",
    "/class/{code}/activity",
    "/class/{code}/release",
    "/class/{code}/code",
    "/class/{code}/merge",
    "/class/{code}/remove",
    "/leave",
    "/me/forget",
    "/class/{code}/renew",
    "/host/space/delete",
    "/join",
    "/resume",
    "/class/{code}/delete",
    "/host/restore/confirm",
    "/host/restore/cancel",
    "/host/key/renew",
    "/sign-out",
];

/// No page of a server leads to these, apart from the desktop's own routes.
const UNLINKED: [&str; 7] = [
    "/xo.php",
    "/clear.php",
    "/healthz",
    // Only a frame without cookies has this, and only a class that is flooded the next.
    "/cookie-check.css",
    "/class/{code}/flood",
    // A run must outlast the page's wait, which a test cannot rely on.
    "/train/stop",
    // An invited teacher's link, with which their crawl begins.
    "/teacher",
];

struct Crawler {
    actor: Actor,
    class_code: String,
    personal_code: String,
    /// One request of each shape is enough: the same route with the same names of parameters.
    shapes: BTreeSet<String>,
    /// Those that have answered with success.
    routes: BTreeSet<String>,
    links: VecDeque<String>,
    forms: VecDeque<Form>,
    /// The latest of each, by its index in [`LAST_FORMS`].
    last_forms: BTreeMap<usize, Form>,
}

struct Form {
    action: String,
    fields: Vec<(String, String)>,
    is_upload: bool,
}

impl Crawler {
    fn new(actor: Actor, class: &Class, personal_code: &str) -> Self {
        Self {
            actor,
            class_code: class.code.clone(),
            personal_code: personal_code.to_owned(),
            shapes: BTreeSet::new(),
            routes: BTreeSet::new(),
            links: VecDeque::new(),
            forms: VecDeque::new(),
            last_forms: BTreeMap::new(),
        }
    }

    /// A page's links are followed before any form can make them stale.
    async fn crawl(&mut self, start: &str) {
        self.links.push_back(start.to_owned());
        loop {
            if let Some(link) = self.links.pop_front() {
                self.routes.insert(route_of(&link));
                let page = self.actor.get(&link).await.expect_status(200);
                self.read(&page).await;
            } else if let Some(form) = self.forms.pop_front() {
                let page = self.send(form).await;
                self.read(&page).await;
            } else {
                return;
            }
        }
    }

    /// Sends the last forms, and gives every route that was reached.
    async fn finish(mut self) -> BTreeSet<String> {
        for form in std::mem::take(&mut self.last_forms).into_values() {
            let page = self.send(form).await;
            self.read(&page).await;
            self.links.clear();
            // Of all that follows, only the way to undo it can still be tried.
            for form in std::mem::take(&mut self.forms) {
                if form.action == Route::UndoNotMe.to_string() {
                    self.send(form).await;
                }
            }
        }
        self.routes
    }

    /// A form may be refused when it has gone stale. The test ends by checking that each has worked once.
    async fn send(&mut self, form: Form) -> Page {
        let request = self.actor.request(Method::POST, &form.action);
        let page = if form.is_upload {
            let contents = match &*route_of(&form.action) {
                "/class/{code}/pupils" => "Zoe Kim".into(),
                "/classes/open" => Class::of(&self.actor, "9C").await.file().await,
                "/host/restore" => download(&self.actor).await,
                _ => self
                    .actor
                    .get("/memory.json?machine=mine")
                    .await
                    .body
                    .into(),
            };
            let file = multipart::Part::bytes(contents).file_name("file");
            let parts = multipart::Form::new().part("file", file);
            let add = |parts: multipart::Form, (name, value)| parts.text(name, value);
            Page::from(request.multipart(form.fields.into_iter().fold(parts, add))).await
        } else {
            Page::from(request.form(&form.fields)).await
        };
        if page.status == 200 {
            self.routes
                .extend([&form.action, under_base_path(&page.url)].map(route_of));
        }
        assert!(
            [200, 400, 403, 404, 409].contains(&page.status),
            "{} answered {}: {}",
            form.action,
            page.status,
            page.body
        );
        page
    }

    async fn read(&mut self, page: &Page) {
        under_base_path(&page.url);
        let is_a_page = page.headers["content-type"] == "text/html; charset=utf-8";
        if !is_a_page {
            return;
        }
        let html = Html::parse_document(&page.body);
        for element in select(html.root_element(), "*") {
            // Any attribute at all, so that a new way of linking cannot be overlooked.
            for (name, value) in element.value().attrs() {
                match name {
                    "action" => self.add_form(&html, element),
                    "formaction" => self.add_ticked_pair(&html, under_base_path(value)),
                    "data-live" => self.open_stream(under_base_path(value)).await,
                    _ if value.starts_with('/') => self.add_link(under_base_path(value)),
                    "href" | "src" => assert!(
                        value.starts_with('#') || value.starts_with(&format!("{PUBLIC_URL}/")),
                        "{} links to {value}",
                        page.url
                    ),
                    _ => {}
                }
            }
        }
    }

    async fn open_stream(&mut self, url: &str) {
        if self.routes.insert(route_of(url)) {
            let stream = self.actor.request(Method::GET, url).send().await.unwrap();
            assert_eq!(stream.headers()["content-type"], "text/event-stream");
        }
    }

    fn add_link(&mut self, url: &str) {
        let query = url.split_once('?').unwrap_or_default().1;
        let names = form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name.into_owned());
        let names = BTreeSet::from_iter(names);
        // A language link is the same page again, so one is enough.
        let shape = match names.contains("switch") {
            true => "language".to_owned(),
            false => format!("{} {names:?}", route_of(url)),
        };
        if self.shapes.insert(shape) {
            self.links.push_back(url.to_owned());
        }
    }

    fn add_ticked_pair(&mut self, html: &Html, action: &str) {
        if let [one, other, ..] = select(html.root_element(), "input[form=ticked]")[..] {
            let [one, other] = [one, other].map(|it| it.attr("value").unwrap());
            self.add_link(&format!("{action}?pupil={one}&pupil={other}"));
        }
    }

    /// With what the form would send if its first button were pressed.
    fn add_form(&mut self, html: &Html, form: ElementRef) {
        let id = form.attr("id").unwrap();
        let action = under_base_path(form.attr("action").unwrap()).to_owned();
        let controls =
            "input[name]:not([type=radio], [type=checkbox], [type=file]), input[checked]";
        let outside = format!("input[form='{id}']");
        let controls = (select(form, controls).into_iter())
            .chain(select(form, "[type=radio][required]").into_iter().take(1))
            .chain(select(html.root_element(), &outside).into_iter().take(1))
            .chain(
                select(form, "button[name]:not([disabled])")
                    .into_iter()
                    .take(1),
            );
        let field = |control: ElementRef| {
            let name = control.attr("name").unwrap();
            let value = match (id, name) {
                _ if control.attr("type") == Some("hidden") => control.attr("value").unwrap(),
                ("resume", "code") => &self.personal_code,
                (_, "code") => &self.class_code,
                (_, "name") => "Ada",
                (_, "games") => "5",
                (_, "guess") => "50",
                (_, "older_than") => "0",
                _ => control.attr("value").unwrap_or_default(),
            };
            (name.to_owned(), value.to_owned())
        };
        let choice = |list: ElementRef| {
            let option = *[
                select(list, "[selected]"),
                select(list, "option:not([value=''])"),
            ]
            .concat()
            .first()?;
            let [name, value] = [list.attr("name"), option.attr("value")].map(Option::unwrap);
            Some((name.to_owned(), value.to_owned()))
        };
        let choices = select(form, "select").into_iter().filter_map(choice);
        let fields = Vec::from_iter(controls.map(field).chain(choices));
        if form.attr("method").is_none() {
            let query = serde_urlencoded::to_string(fields).unwrap();
            return self.add_link(&format!("{action}?{query}"));
        }
        let route = route_of(&action);
        let names = BTreeSet::from_iter(fields.iter().map(|it| &it.0));
        let shape = format!("POST {route} {names:?}");
        let form = Form {
            action,
            fields,
            is_upload: form.attr("enctype").is_some(),
        };
        if let Some(rank) = LAST_FORMS.iter().position(|&it| it == route) {
            self.last_forms.insert(rank, form);
        } else if self.shapes.insert(shape) {
            self.forms.push_back(form);
        }
    }
}

fn select<'a>(within: ElementRef<'a>, selector: &str) -> Vec<ElementRef<'a>> {
    within.select(&Selector::parse(selector).unwrap()).collect()
}

#[track_caller]
fn under_base_path(url: &str) -> &str {
    let rest = url.strip_prefix(BASE_PATH).filter(|it| it.starts_with('/'));
    rest.unwrap_or_else(|| panic!("{url} leads out of {BASE_PATH}"))
}

/// The declared path that an address matches.
fn route_of(url: &str) -> String {
    let path = url.split(['?', '#']).next().unwrap();
    let matches = |declared: &String| {
        let is_alike =
            |(declared, part): (&str, &str)| declared == part || declared.starts_with('{');
        declared.split('/').count() == path.split('/').count()
            && declared.split('/').zip(path.split('/')).all(is_alike)
    };
    let mut declared = Route::ALL.iter().map(Route::to_string);
    (declared.find(matches)).unwrap_or_else(|| panic!("{url} matches no route"))
}

#[tokio::test]
async fn every_link_and_form_works_for_every_role_under_a_base_path() {
    let server = Server::start_with(&["--public-url", PUBLIC_URL]).await;
    let actor = || Actor::new(server.url(BASE_PATH));
    let (teacher, pupil, host) = (actor(), actor(), actor());
    let fields = [("name", "7B"), ("key", server.key.as_str())];
    let created = teacher.post_json("/classes", &fields).await.json();
    let code = created["code"].as_str().unwrap().to_owned();
    let class = Class { teacher, code };
    pupil.post("/join", &[("code", &class.code)]).await;
    actor().post("/join", &[("code", &class.code)]).await;
    host.get(&server.sign_in_path()).await.expect_status(200);

    let personal_code = actor().post_json("/me/name", &[]).await.json()["code"].take();
    let crawler = |actor| Crawler::new(actor, &class, personal_code.as_str().unwrap());

    let mut visitor = crawler(actor());
    let won = visitor.actor.win(&[("machine", "mine")], &[1, 2, 3]).await;
    visitor
        .crawl(under_base_path(won["url"].as_str().unwrap()))
        .await;
    visitor.crawl("/").await;
    let invitation = visitor.actor.post_json("/friend", &[]).await.json()["url"].take();
    let invitation = under_base_path(invitation.as_str().unwrap());
    crate::play::friends::play(invitation, [&visitor.actor, &actor()], "1,4,2,5,3").await;
    visitor.crawl(invitation).await;
    let mut routes = visitor.finish().await;

    let mut pupil = crawler(pupil);
    let mut teacher = crawler(class.teacher.clone());
    pupil.actor.win(&[], &[1, 2, 3]).await;
    pupil.crawl("/").await;
    teacher.crawl(&class.path("")).await;
    for activity in Activity::all() {
        let begin = [("activity", activity.name.as_str())];
        class.lead("/activity", &begin).await;
        if let Some(stage) = activity.stages.iter().position(|it| it.wins.is_some()) {
            // A later stage offers a pupil's lesson, if there is one.
            class.go_to(stage).await;
            pupil.actor.win(&[], &[1, 2, 3]).await;
        }
        for stage in 0..activity.stages.len() {
            for projector_only in ["false", "true"] {
                class.go_to(stage).await;
                let devices = [("projector_only", projector_only)];
                class.lead("/devices", &devices).await;
                pupil.crawl("/").await;
                teacher.crawl(&class.path("")).await;
                teacher.crawl(&class.path("/teacher")).await;
            }
        }
        class.lead("/devices", &[("projector_only", "false")]).await;
        teacher.crawl(&class.path("/settings")).await;
    }
    class.ask("rules", "Why?").await;
    class.set_homework("rules").await;
    pupil.crawl("/").await;
    pupil.actor.go_to(5, 6).await;
    pupil
        .actor
        .post("/answer", &[("question", "q1"), ("text", "So")])
        .await;
    pupil.crawl("/").await;
    teacher.crawl(&class.path("/run?run=5")).await;
    teacher.crawl(&class.path("/marks")).await;
    routes.extend(pupil.finish().await);
    routes.extend(teacher.finish().await);

    let invited = host
        .post_json("/host/teachers", &[("name", "Ms Li")])
        .await
        .json();
    host.post("/host/teachers", &[("name", "Mr Okafor")]).await;
    let link = invited["teachers"][0]["link"].as_str().unwrap();
    let mut invited = crawler(actor());
    invited.actor.get(&link[PUBLIC_URL.len()..]).await;
    Class::of(&invited.actor, "8A").await;
    invited.crawl("/classes").await;
    routes.extend(invited.finish().await);

    let mut host = crawler(host);
    // Of links that differ only in their values one is followed, and only this learner has dials.
    host.crawl("/memory?opponent=q").await;
    host.crawl("/classes").await;
    routes.extend(host.finish().await);

    let on_a_server = (Route::ALL.iter()).filter(|it| it.policy().access != Access::DesktopHost);
    let missed = on_a_server.map(Route::to_string);
    let missed = missed.filter(|it| !routes.contains(it) && !UNLINKED.contains(&it.as_str()));
    assert_eq!(Vec::from_iter(missed), [""; 0]);
}

/// This also covers the desktop's pages, which are never under a base path.
#[test]
fn no_template_writes_an_address_or_a_form_by_itself() {
    let templates = sources("templates").concat();
    assert_eq!(templates.matches("<form").count(), 1);
    assert_eq!(templates.matches("=\"/").count(), 0);
}
