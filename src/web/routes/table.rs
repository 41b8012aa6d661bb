//! Every route, declared once: its name, its path, its policy and its handlers.
//!
//! A line makes a variant of [`Route`](super::Route), from which all links, forms and redirects get
//! their URLs, and an entry in the router. [`Policy`](super::Policy) explains the policies.

/// Passes the table to another macro.
macro_rules! route_table {
    ($reader:ident) => { $reader! {
        Home "/", ANYONE.stage_work().menu(Menu::Play).rule(ReturnRule::Home) => get(front::home);
        Game "/play", ANYONE.stage_work().menu(Menu::Play).rule(ReturnRule::Game) => get(front::game).post(play::game::make_move);
        NewGame "/new", ANYONE.stage_work().rule(ReturnRule::Ignore) => post(play::game::start);
        Journey "/journey", ANYONE => get(play::journey::show);
        Opponents "/opponents", ANYONE => get(play::opponents::show);
        Robots "/robots", ANYONE.menu(Menu::Lab) => get(play::opponents::show_all);
        MyGames "/games", ANYONE => get(play::my_games::show);
        Challenges "/challenges", ANYONE => get(play::my_games::show_challenges);
        LearnFromGame "/games/learn", ANYONE => post(play::my_games::learn);
        Puzzle "/puzzle", ANYONE => get(play::puzzle::show).post(play::puzzle::make_move);
        Friends "/friend", ANYONE => get(play::friends::show).post(play::friends::invite);
        Match(id) "/friend/{id}", ANYONE.rule(ReturnRule::Consume) => get(play::matches::show).post(play::matches::make_move);
        Rematch(id) "/friend/{id}/again", ANYONE.rule(ReturnRule::Consume) => post(play::matches::ask_for_rematch);
        MatchEvents(id) "/friend/{id}/events", ANYONE.file() => get(play::matches::events);
        ResetScore "/score/reset", ANYONE => get(play::score::ask).post(play::score::reset);

        Memory "/memory", ANYONE.menu(Menu::Memory) => get(memory::overview::show);
        Export "/memory.json", ANYONE.file() => get(memory::transfer::export);
        Import "/memory/import", ANYONE => post(memory::transfer::import);
        ChooseRewards "/memory/rewards", ANYONE => post(memory::training::choose_rewards);
        SetDials "/memory/dials", ANYONE => post(memory::training::set_dials);
        Clear "/clear", ANYONE.rule(ReturnRule::ForwardChoices) => get(memory::clear::show).post(memory::clear::clear);
        UndoClear "/clear/undo", ANYONE => post(memory::clear::undo);
        Train "/train", ANYONE => post(memory::training::start);
        StopTraining "/train/stop", ANYONE => post(memory::training::stop);
        Network "/network", ANYONE.menu(Menu::Lab) => get(memory::network::watch::show);
        StartNetwork "/network/start", ANYONE => post(memory::network::watch::start);
        StopNetwork "/network/stop", ANYONE => post(memory::network::watch::stop);
        YoungerSelves "/network/selves", ANYONE.menu(Menu::Lab) => get(memory::network::selves::show);
        OldSiteGame "/xo.php", ANYONE.rule(ReturnRule::Ignore) => get(memory::old_links::game);
        OldSiteClear "/clear.php", ANYONE.rule(ReturnRule::Ignore) => get(memory::old_links::clear);

        Lab "/lab", ANYONE.menu(Menu::Lab) => get(analysis::lab::show);
        Analyse "/analyse", ANYONE.menu(Menu::Lab) => get(analysis::analyse::show);
        Arena "/arena", ANYONE.menu(Menu::Lab) => get(analysis::arena::show);
        Exam "/exam", ANYONE.menu(Menu::Lab) => get(analysis::exam::show);
        Race "/race", ANYONE.menu(Menu::Lab) => get(analysis::race::show);
        Replay "/replay", ANYONE => get(analysis::replay::show);
        ReplayFile "/replay.sgf", ANYONE.file() => get(analysis::game_file::download);
        OpenGame "/replay/open", ANYONE.menu(Menu::Lab) => get(analysis::game_file::ask).post(analysis::game_file::open);
        Search "/search", ANYONE.menu(Menu::Lab) => get(analysis::search::show);

        GoodData "/good-data", ANYONE.menu(Menu::Lab) => get(experiments::good_data::show);
        Rewards "/rewards", ANYONE.menu(Menu::Lab) => get(experiments::rewards::show);
        Rules "/rules", ANYONE.in_stages().menu(Menu::Lab) => get(experiments::rules::show);
        Starter "/starter", ANYONE.menu(Menu::Lab) => get(experiments::starter::show);
        StarterScript "/starter.py", ANYONE.in_stages().file() => get(experiments::starter::download);

        Join "/join", ANYONE.unframed().menu(Menu::Class).rule(ReturnRule::Consume) => get(classroom::join::show).post(classroom::join::join);
        Leave "/leave", ANYONE.in_stages().rule(ReturnRule::Consume) => post(classroom::identity::leave);
        Resume "/resume", ANYONE.unframed().rule(ReturnRule::Consume) => post(classroom::identity::resume);
        Me "/me", ANYONE.in_stages() => get(classroom::identity::show);
        RenameMe "/me/name", ANYONE.in_stages() => post(classroom::identity::rename);
        NotMe "/me/forget", ANYONE.unframed().rule(ReturnRule::Consume) => get(classroom::not_me::ask).post(classroom::not_me::forget);
        UndoNotMe "/me/return", ANYONE.unframed().rule(ReturnRule::Consume) => post(classroom::not_me::undo);
        Answer "/answer", ANYONE.stage_work() => post(classroom::pupil::answer);
        OwnStage "/stage", ANYONE.stage_work().rule(ReturnRule::Ignore) => post(classroom::own_pace::go_to);
        StopWork "/stage/stop", ANYONE.stage_work().rule(ReturnRule::Ignore) => post(classroom::own_pace::stop);
        Records "/records", ANYONE => get(classroom::records::show);
        Classes "/classes", ANYONE.menu(Menu::Class) => get(classroom::classes::list).post(classroom::classes::create);
        OpenClassFile "/classes/open", ANYONE => post(classroom::class_file::open);
        TeacherSignIn "/teacher", ANYONE.unframed().rule(ReturnRule::Consume) => get(classroom::classes::sign_in);
        SignOut "/sign-out", ANYONE.in_stages() => post(classroom::classes::sign_out);
        Unit "/unit", ANYONE.menu(Menu::Class) => get(classroom::unit::show);
        LessonPlan "/lesson", ANYONE.menu(Menu::Class) => get(classroom::lesson_plan::show);
        Worksheet "/worksheet", ANYONE.menu(Menu::Class) => get(classroom::worksheet::questions);
        WorksheetAnswers "/worksheet/answers", ANYONE => get(classroom::worksheet::answers);

        Projector(code) "/class/{code}", CLASS_MEMBER => get(classroom::projector::show);
        ClassEvents(code) "/class/{code}/events", CLASS_MEMBER.file() => get(classroom::projector::events);
        PupilEvents(code) "/class/{code}/calls", CLASS_MEMBER.file() => get(classroom::pupil::pupil_events);
        JoinQrCode(code) "/class/{code}/qr.svg", CLASS_MEMBER.file() => get(classroom::invitation::qr_code);
        Experiment(code) "/class/{code}/experiment", TEACHER => get(classroom::experiment::show);
        ExperimentTrain(code) "/class/{code}/train", CLASS_MEMBER.stage_work() => post(classroom::experiment::train);
        ExperimentExam(code) "/class/{code}/exam", CLASS_MEMBER.stage_work() => post(classroom::experiment::examine);
        ExperimentCards(code) "/class/{code}/cards", CLASS_MEMBER.stage_work() => post(classroom::experiment::order_cards);

        Teacher(code) "/class/{code}/teacher", TEACHER.key_in_link() => get(teacher::today::show);
        Marks(code) "/class/{code}/marks", TEACHER => get(teacher::markbook::show);
        MarksFile(code) "/class/{code}/marks.csv", TEACHER.file() => get(teacher::markbook::grade_import::download);
        MarksWorkbook(code) "/class/{code}/marks.xlsx", TEACHER.file() => get(teacher::markbook::workbook::download);
        RunResults(code) "/class/{code}/run", TEACHER => get(teacher::results::show);
        PupilWork(code) "/class/{code}/work", TEACHER => get(teacher::results::work::show);
        MarkAnswer(code) "/class/{code}/mark", TEACHER => post(teacher::results::mark);
        Reopen(code) "/class/{code}/reopen", TEACHER => post(teacher::leading::reopen);
        Questions(code) "/class/{code}/questions", TEACHER => get(teacher::ticket::show).post(teacher::ticket::edits::save);
        MoveQuestion(code) "/class/{code}/questions/move", TEACHER => post(teacher::ticket::edits::reorder);
        RemoveQuestion(code) "/class/{code}/questions/remove", TEACHER => post(teacher::ticket::edits::remove);
        RestoreQuestions(code) "/class/{code}/questions/restore", TEACHER => post(teacher::ticket::edits::restore);
        CopyQuestions(code) "/class/{code}/questions/copy", TEACHER => post(teacher::ticket::edits::copy);
        ClassSettings(code) "/class/{code}/settings", TEACHER => get(teacher::settings::show).post(teacher::settings::adjust);
        DeleteClass(code) "/class/{code}/delete", TEACHER.rule(ReturnRule::Consume) => post(teacher::settings::delete);
        ShareClass(code) "/class/{code}/teachers", TEACHER => post(teacher::sharing::share);
        UnshareClass(code) "/class/{code}/teachers/remove", TEACHER => post(teacher::sharing::unshare);
        ClassFile(code) "/class/{code}/file", TEACHER.file() => get(classroom::class_file::download);
        ClassOpened(code) "/class/{code}/opened", TEACHER => get(classroom::class_file::show_opened);
        Pupils(code) "/class/{code}/pupils", TEACHER => get(teacher::pupils::show).post(teacher::class_list::add);
        ListPreview(code) "/class/{code}/pupils/preview", TEACHER => get(teacher::list_preview::show);
        ShowNames(code) "/class/{code}/names", TEACHER => post(teacher::pupils::show_names);
        Passes(code) "/class/{code}/passes", TEACHER => get(teacher::passes::show);
        Pupil(code) "/class/{code}/pupil", TEACHER => get(teacher::pupil::show);
        PupilFile(code) "/class/{code}/pupil.json", TEACHER.file() => get(teacher::pupil::download);
        RenamePupil(code) "/class/{code}/rename", TEACHER => post(teacher::pupil::rename);
        ReleasePupil(code) "/class/{code}/release", TEACHER => post(teacher::pupil::release);
        RenewCode(code) "/class/{code}/code", TEACHER => post(teacher::pupil::renew_code);
        Merge(code) "/class/{code}/merge", TEACHER => get(teacher::merge::ask).post(teacher::merge::merge);
        RemovePupils(code) "/class/{code}/remove", TEACHER => get(teacher::removal::ask).post(teacher::removal::remove);
        RemoveFlood(code) "/class/{code}/flood", TEACHER => post(teacher::removal::remove_flood);
        BeginActivity(code) "/class/{code}/activity", TEACHER => post(teacher::leading::begin);
        Rehearse(code) "/class/{code}/rehearse", TEACHER => post(teacher::leading::rehearse);
        Stage(code) "/class/{code}/stage", TEACHER => post(teacher::leading::go_to);
        Reveal(code) "/class/{code}/reveal", TEACHER => post(teacher::leading::reveal);
        ShowLesson(code) "/class/{code}/lesson", TEACHER => post(teacher::leading::show_lesson);
        PickRunners(code) "/class/{code}/runners", TEACHER => post(teacher::leading::pick_runners);
        ClassSelfPlay(code) "/class/{code}/self-play", TEACHER => post(teacher::leading::start_self_play);
        Devices(code) "/class/{code}/devices", TEACHER => post(teacher::leading::choose_devices);
        Timer(code) "/class/{code}/timer", TEACHER => post(teacher::leading::set_timer);
        Hands(code) "/class/{code}/hands", TEACHER => post(teacher::leading::count_hands);
        ResultsFile(code) "/class/{code}/results.csv", TEACHER.file() => get(classroom::results::download);
        AnswersFile(code) "/class/{code}/answers.csv", TEACHER.file() => get(teacher::results::file::download);
        ExportClass(code) "/class/{code}/memories.zip", TEACHER.file() => get(teacher::machines::export);
        ClearClass(code) "/class/{code}/clear", TEACHER.rule(ReturnRule::ForwardChoices) => post(teacher::machines::clear);
        UndoClearClass(code) "/class/{code}/clear/undo", TEACHER => post(teacher::machines::undo);
        TeacherLinkFile(code) "/class/{code}/link.html", TEACHER.file() => get(teacher::link::download);
        TeacherQrCode(code) "/class/{code}/remote.svg", TEACHER.file() => get(teacher::link::qr_code);
        RenewTeacherLink(code) "/class/{code}/renew", TEACHER => post(teacher::link::renew);

        // It is also the sign-in link, so it must be open to someone who is not yet the host.
        Host "/host", ANYONE.in_stages() => get(host::show_or_sign_in);
        HostKey "/host/key", HOST => get(host::key::show);
        RenewHostKey "/host/key/renew", HOST => post(host::key::renew);
        Teachers "/host/teachers", HOST => get(host::teachers::show).post(host::teachers::invite);
        RenewTeacher "/host/teachers/renew", HOST => post(host::teachers::renew);
        RemoveTeacher "/host/teachers/remove", HOST => post(host::teachers::remove);
        Space "/host/space", HOST => get(host::space::show);
        FreeSpace "/host/space/delete", HOST.rule(ReturnRule::Consume) => post(host::space::delete);
        Prune "/host/prune", HOST => post(host::space::prune);
        HostEvents "/host/events", DESKTOP_HOST.file() => get(host::computer::events);
        HostQrCode "/host/qr.svg", DESKTOP_HOST.file() => get(host::computer::qr_code);
        Lan "/host/lan", DESKTOP_HOST => post(host::computer::open_to_network);
        Quit "/host/quit", DESKTOP_HOST => post(host::computer::quit);
        Backup "/host/backup", BACKUPS.file() => get(host::backups::download);
        // A backup is as large as its database, and goes straight to the disk.
        Restore "/host/restore", BACKUPS => post(host::backups::upload).layer(DefaultBodyLimit::disable()).get(host::backups::ask);
        RestoreCopy "/host/restore/copy", BACKUPS => post(host::backups::choose_copy);
        ConfirmRestore "/host/restore/confirm", BACKUPS => post(host::backups::confirm);
        CancelRestore "/host/restore/cancel", BACKUPS => post(host::backups::cancel);
        ItSheet "/it", ANYONE => get(host::it_sheet::show);
        Health "/healthz", ANYONE.in_stages() => get(host::health::show);
        CookieCheck "/cookie-check.css", ANYONE.unframed().file() => get(host::frames::cookie_check);
        Asset(name) "/static/{name}", ANYONE.in_stages().file() => get(http::serve_asset);
    } };
}
pub(in crate::web) use route_table;
