//! The search that chose a move, drawn as a tree and told step by step.

mod step_name;
mod story;
mod tree;

use askama::Template;
use engine::game::{Cell, CellSet, Game, Mark, Size};
use engine::opponent::Opponent;
use engine::opponent::search::{NodeCounts, Pruning, Trace, TraceNode, TraceStep};
use serde::Serialize;

use self::step_name::{name_of_step, step_at};
use self::tree::{NodeData, SearchTree, TreeLevel};
use crate::model::MemoryKey;
use crate::web::draw::{Chip, Layout, Marks, Sketch, StepButton, position_url, step_buttons};
use crate::web::http::{Phrase, Problem, RequestContext, Result};
use crate::web::routes::{Route, Url};

#[derive(Template)]
#[template(path = "analysis/search.html")]
struct SearchPage<'a> {
    layout: Layout,
    key: MemoryKey,
    game: &'a Game,
    marks: Marks,
    pruning: Pruning,
    trace: &'a Trace,
    step: usize,
    /// The node whose moves are shown. `None` where a rule chose the move without a search.
    opened: Option<TraceNode<'a>>,
    textbook: NodeCounts,
}

#[derive(Serialize)]
struct SearchData<'a> {
    opponent: Opponent,
    moves: &'a [Cell],
    pruning: bool,
    candidates: CellSet,
    counts: NodeCounts,
    textbook_counts: NodeCounts,
    steps: usize,
    step: usize,
    text: Phrase,
    root: Option<NodeData>,
    node: Option<NodeData>,
    children: Vec<NodeData>,
}

pub async fn show(cx: RequestContext) -> Result {
    let (params, marks) = (&cx.params, Marks(cx.mark()?));
    let opponents: Vec<_> = searchers().map(|it| (it.name(), it)).collect();
    let key = MemoryKey {
        machine: cx.machine()?,
        opponent: params
            .one_of("opponent", &opponents)?
            .unwrap_or(Opponent::LOOKAHEAD),
        size: params.size()?.unwrap_or(Size::CLASSIC),
    };
    if key.size != Size::CLASSIC {
        return Err(Problem::bad_request("error-search-board").back_to(Route::Search));
    }
    let pruning = params.one_of("pruning", &[("on", Pruning::On), ("off", Pruning::Off)])?;
    let (pruning, game) = (pruning.unwrap_or(Pruning::On), cx.game(key.size)?);
    let positions = &cx.app().positions;
    let trace = positions
        .trace(&cx.visitor, key, *game.position(), pruning)
        .await?;
    let trace =
        trace.ok_or_else(|| Problem::bad_request("error-search-over").back_to(Route::Search))?;

    let last = trace.step_count().saturating_sub(1);
    let step_name = params.get("at").map(|step_name| step_at(&trace, step_name));
    let step = params
        .number("step", 0..=last)?
        .or(step_name)
        .unwrap_or(last);
    let opened = match params.number("node", 0..=last / 2)? {
        Some(number) => trace.node(number),
        None if step == last => chosen_branch(&trace),
        None => trace.step(step).map(TraceStep::node),
    };
    let page = SearchPage {
        layout: Layout::about(&cx, key),
        textbook: positions.worksheet(&cx.visitor, false).await?.textbook,
        key,
        game: &game,
        marks,
        pruning,
        trace: &trace,
        step,
        opened,
    };
    cx.answer(|| &page, || page.data())
}

fn searchers() -> impl Iterator<Item = Opponent> {
    Opponent::all().filter(|opponent| opponent.shows_search(Size::CLASSIC))
}

fn chosen_branch(trace: &Trace) -> Option<TraceNode<'_>> {
    let chosen = trace.choice().cells().iter().next();
    trace
        .root()?
        .children()
        .find(|child| child.cell() == chosen)
}

impl SearchPage<'_> {
    fn title(&self) -> Phrase {
        let name = self.layout.t.name_of(self.key.opponent);
        self.layout.t.say("search-title").with("name", name)
    }

    fn url(&self, opponent: Opponent, pruning: Pruning) -> Url {
        let key = MemoryKey {
            opponent,
            ..self.key
        };
        let url = position_url(Route::Search, key, self.marks, self.game);
        url.with_some("pruning", (pruning == Pruning::Off).then_some("off"))
    }

    fn url_at(&self, step: usize) -> Url {
        self.url(self.key.opponent, self.pruning).with("step", step)
    }

    fn analysis(&self) -> Url {
        position_url(Route::Analyse, self.key, self.marks, self.game)
    }

    fn opponents(&self) -> impl Iterator<Item = Chip> {
        searchers().map(|opponent| Chip {
            label: self.layout.t.name_of(opponent).to_owned(),
            url: self.url(opponent, self.pruning),
            is_chosen: opponent == self.key.opponent,
        })
    }

    fn prunings(&self) -> [Chip; 2] {
        [(Pruning::On, "search-on"), (Pruning::Off, "search-off")].map(|(pruning, label)| Chip {
            label: self.layout.t.say(label).to_string(),
            url: self
                .url(self.key.opponent, pruning)
                .with_some("at", self.step_name()),
            is_chosen: pruning == self.pruning,
        })
    }

    /// The present step, in a form that means the same in a search with other steps.
    fn step_name(&self) -> Option<String> {
        let step_name = self.trace.step(self.step).zip(self.trace.root());
        step_name.map(|(step, root)| name_of_step(step, root))
    }

    fn step_buttons(&self) -> Vec<StepButton> {
        let branch_end = self.trace.step(self.step).map(|step| step.node().left_at());
        let jumps = [
            ("finish-branch", "search-finish-branch", branch_end),
            ("next-cut", "search-next-cut", self.next_cut()),
        ];
        let last = self.trace.step_count().saturating_sub(1);
        step_buttons(self.step, last, &jumps, |step| self.url_at(step))
    }

    fn next_cut(&self) -> Option<usize> {
        // Without pruning there is no cut-off, and looking for one would take a million steps.
        if self.pruning == Pruning::Off {
            return None;
        }
        (self.step + 1..self.trace.step_count()).find(
            |&step| matches!(self.trace.step(step), Some(TraceStep::Leave(node)) if node.cut().is_some()),
        )
    }

    fn sentence(&self) -> Phrase {
        story::sentence(self.layout.t, self.trace, self.marks, self.step)
    }

    /// The position that the sentence is about.
    fn sketch(&self) -> Sketch {
        match self.trace.step(self.step).map(TraceStep::node) {
            Some(node) if node.depth() > 0 || self.step == 0 => {
                tree::sketch(&node.position(), node.cell(), self.marks)
            }
            _ => {
                Sketch::of(self.game.position(), self.marks.0).starred(self.trace.choice().cells())
            }
        }
    }

    fn levels(&self) -> Vec<TreeLevel> {
        let tree = SearchTree {
            t: self.layout.t,
            marks: self.marks,
            trace: self.trace,
            step: self.step,
            url: self.url_at(self.step),
        };
        self.opened
            .map(|opened| tree.down_to(opened))
            .unwrap_or_default()
    }

    /// A narrow screen shows of such a row only the move that leads down to the step.
    fn is_above_the_step(&self, levels: &[TreeLevel], depth: usize) -> bool {
        let moves = levels[depth + 1..].iter().flat_map(|level| &level.slots);
        moves
            .filter_map(|slot| slot.tree_move.as_ref())
            .any(|it| it.is_current)
    }

    fn chooser(&self) -> Mark {
        self.marks.of(self.game.position().to_move())
    }

    fn data(&self) -> SearchData<'_> {
        let children = self.opened.into_iter().flat_map(TraceNode::children);
        SearchData {
            opponent: self.key.opponent,
            moves: self.game.moves(),
            pruning: self.pruning == Pruning::On,
            candidates: self.trace.choice().cells(),
            counts: self.trace.counts(),
            textbook_counts: self.textbook,
            steps: self.trace.step_count(),
            step: self.step,
            text: self.sentence(),
            root: self.trace.root().map(NodeData::from),
            node: self.opened.map(NodeData::from),
            children: children.map(NodeData::from).collect(),
        }
    }
}
