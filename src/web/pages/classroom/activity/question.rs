//! A question in words, with its answer and its votes as far as the viewer may know them.

use engine::game::Mark;
use engine::opponent::Opponent;

use super::boards::{mark_on, puzzle};
use crate::app::classroom::{Overview, Poll, PupilQuestion};
use crate::model::{
    Activity, BoardSource, Exhibit, PosedQuestion, QuestionForm, QuestionId, QuestionRound,
    Response, Run, RunNumber, RunState, Ticket,
};
use crate::web::draw::{Face, Mood};
use crate::web::http::{Locale, Phrase};

pub struct QuestionView {
    pub(super) t: Locale,
    pub round: QuestionRound,
    /// It is being asked in the present stage.
    pub is_present: bool,
    pub text: String,
    /// It is marked, and the viewer may know its answer.
    pub shows_answer: bool,
    /// Why that answer is right. It is empty unless the answer is shown.
    pub why: String,
    pub options: Vec<OptionView>,
    pub(super) exhibit: Exhibit,
    /// A pupil's board is drawn from an example, as they have won no game.
    pub is_an_example: bool,
    pub response: Option<Response>,
    /// `None` until it is marked and shown.
    pub is_right: Option<bool>,
    /// `None` for a pupil, and while the count of each option is withheld.
    pub counts: Option<Vec<u32>>,
    pub answered: u32,
    right_count: u32,
    wrong_count: u32,
    /// The show of hands for each option, if one was counted.
    hands: Vec<u32>,
}

pub struct OptionView {
    pub index: usize,
    pub label: String,
    pub face: Option<Face>,
    /// Where the options are the cells of a board: the mark that stands on this one.
    pub mark: Option<Mark>,
    pub is_right: bool,
}

impl QuestionView {
    pub fn for_pupil(
        t: Locale,
        run: &Run,
        PupilQuestion { posed, answer }: &PupilQuestion,
    ) -> Self {
        let mut view = Self::new(t, run, posed, posed.round.is_revealed);
        view.is_right = answer
            .as_ref()
            .and_then(|it| it.is_right)
            .filter(|_| view.shows_answer);
        view.response = answer.as_ref().map(|it| it.response.clone());
        view
    }

    /// A marked question's counts would give its answer away, and so are shown only with it.
    pub fn for_class(t: Locale, run: &Run, poll: &Poll) -> Self {
        let has_counts = poll.is_open || !poll.posed.round.question.form.is_marked();
        Self {
            counts: has_counts.then(|| poll.counts.clone()),
            answered: poll.total,
            right_count: poll.right,
            wrong_count: poll.wrong,
            ..Self::new(t, run, &poll.posed, poll.is_open)
        }
    }

    /// A ticket outside any run, with example boards.
    pub fn of_ticket(
        t: Locale,
        activity: &'static Activity,
        ticket: Ticket,
        with_answers: bool,
    ) -> Vec<Self> {
        let state = RunState {
            ticket: Some(ticket.into()),
            ..RunState::default()
        };
        let run = Run::new(RunNumber(0), activity, state);
        let mut posed = run.pose(usize::MAX, &BoardSource::default(), |_| None);
        posed.retain(|it| run.is_in_ticket(&it.round));
        posed
            .iter()
            .map(|it| Self::new(t, &run, it, with_answers))
            .collect()
    }

    fn new(t: Locale, run: &Run, posed: &PosedQuestion, may_know: bool) -> Self {
        let (round, exhibit) = (posed.round.clone(), posed.exhibit.clone());
        let (form, own) = (&round.question.form, round.question.wording.as_ref());
        let words = |ending: &str| t.question(run.activity, &round.question, ending);
        let (shows_answer, right) = (may_know && form.is_marked(), posed.right_options());
        let built_in = |index: usize| match (form, &exhibit) {
            (QuestionForm::Estimate { limits }, _) => range(t, limits, index),
            (QuestionForm::WhoBlocks, _) => {
                t.say(["only-rote", "only-learner", "sheet-both", "sheet-neither"][index])
            }
            (_, Exhibit::Runners(runners)) => t.name_of(runners[index]).into(),
            (QuestionForm::Choice { .. } | QuestionForm::Opinion { .. }, _) => {
                words(&format!("-{}", index + 1))
            }
            _ => t.say("option-cell").with("cell", index + 1),
        };
        let option = |index: usize| OptionView {
            index,
            label: (own.and_then(|it| it.options.get(index).cloned()))
                .unwrap_or_else(|| built_in(index).to_string()),
            face: runners(&exhibit).map(|runners| Face::new(runners[index], Mood::Ready)),
            mark: puzzle(&exhibit).and_then(|it| mark_on(&it.position, index)),
            is_right: shows_answer && right.contains(&index),
        };
        Self {
            t,
            is_present: run.present_rounds().iter().any(|it| it.id == round.id),
            text: own.map_or_else(|| words("").to_string(), |it| it.text.clone()),
            shows_answer,
            why: match own {
                _ if !shows_answer => String::new(),
                Some(own) => own.why.clone().unwrap_or_default(),
                None => words("-why").to_string(),
            },
            options: (0..form.option_count()).map(option).collect(),
            is_an_example: form.is_personal() && posed.board.game.is_none(),
            response: None,
            is_right: None,
            counts: None,
            answered: 0,
            right_count: 0,
            wrong_count: 0,
            hands: run.state.hands.get(&round.id).cloned().unwrap_or_default(),
            round,
            exhibit,
        }
    }

    /// How many could have answered. A show of hands can count more pupils than have joined.
    pub fn out_of(&self, overview: &Overview) -> usize {
        overview.taking_part().count().max(self.answered as usize)
    }

    pub fn id(&self) -> &QuestionId {
        &self.round.id
    }

    pub fn form(&self) -> &QuestionForm {
        &self.round.question.form
    }

    pub fn is_chosen(&self, option: &OptionView) -> bool {
        self.response == Some(Response::Chosen(option.index))
    }

    /// What the pupil chose or wrote.
    pub fn given(&self) -> Option<&str> {
        self.response.as_ref().map(|it| self.label_of(it))
    }

    pub fn label_of<'a>(&'a self, response: &'a Response) -> &'a str {
        let chosen = response.option().and_then(|it| self.options.get(it));
        chosen.map_or(response.text().unwrap_or_default(), |it| &it.label)
    }

    /// What a pupil is told once they may know.
    pub fn verdict(&self) -> Phrase {
        match self.is_right {
            Some(true) => self.t.say("answer-right"),
            _ if !self.form().is_written() => {
                self.t.say("answer-was").with("answer", self.right_labels())
            }
            Some(false) => self.t.say("answer-not-quite"),
            None if self.response.is_some() => self.t.say("answer-to-be-marked"),
            None => self.t.say("error-question-closed"),
        }
    }

    /// How many were right or, until the teacher has read them all, how many are left to mark.
    pub fn outcome(&self) -> Option<Phrase> {
        let phrase = match self
            .answered
            .saturating_sub(self.right_count + self.wrong_count)
        {
            0 => self
                .t
                .say("right-count")
                .with("right", self.right_count)
                .with("all", self.answered),
            unmarked => self.t.say("to-mark").with("count", unmarked),
        };
        (self.shows_answer && self.answered > 0).then_some(phrase)
    }

    /// Whether a pupil's last screen lists it.
    pub fn is_to_review(&self, run: &Run) -> bool {
        let has_a_place = self.response.is_some() || run.is_in_ticket(&self.round);
        run.is_at_its_end() && self.form().is_marked() && has_a_place
    }

    pub fn has_hands(&self) -> bool {
        !self.hands.is_empty()
    }

    pub fn right_labels(&self) -> String {
        let right = self.options.iter().filter(|it| it.is_right);
        Vec::from_iter(right.map(|it| it.label.as_str())).join(", ")
    }

    /// Those that can be picked: not a cell that is taken.
    pub fn open_options(&self) -> impl Iterator<Item = &OptionView> {
        self.options.iter().filter(|option| option.mark.is_none())
    }

    pub fn is_on_a_board(&self) -> bool {
        puzzle(&self.exhibit).is_some()
    }

    pub fn runners(&self) -> Option<[Opponent; 2]> {
        runners(&self.exhibit)
    }

    pub fn count_of(&self, option: &OptionView) -> u32 {
        self.counts
            .as_ref()
            .map_or(0, |counts| counts[option.index])
    }

    pub fn hands_for(&self, option: &OptionView) -> String {
        self.hands
            .get(option.index)
            .map(u32::to_string)
            .unwrap_or_default()
    }

    pub fn right_hands(&self) -> u32 {
        let hands = self.options.iter().zip(&self.hands);
        hands.filter(|it| it.0.is_right).map(|it| it.1).sum()
    }
}

fn runners(exhibit: &Exhibit) -> Option<[Opponent; 2]> {
    match exhibit {
        Exhibit::Runners(runners) => Some(*runners),
        _ => None,
    }
}

fn range(t: Locale, limits: &[u64], index: usize) -> Phrase {
    let least = index.checked_sub(1).map_or(0, |before| limits[before]);
    match limits.get(index) {
        Some(most) => t
            .say("option-range")
            .with("least", least + 1)
            .with("most", most),
        None => t.say("option-more").with("least", least),
    }
}
