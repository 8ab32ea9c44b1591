//! Runs the searches that a view needs, and picks its states.

use rustc_hash::FxHashSet;

use super::{Contact, Content, Forest, Index, Links, Node, View, limits, matrix};
use crate::budget::Budget;
use crate::error::{Result, affordable};
use crate::game::{Game, Site};
use crate::search::{Reach, Scope, Solution, Solver};
use crate::space::{Space, State};

/// What to show of a game.
#[derive(Clone, Copy, Debug)]
pub struct Selection {
    pub view: View,
    pub depth: Option<u32>,
    pub piece: usize,
    pub max_edges: u64,
}

impl Selection {
    /// The content of the view, and what is left of the memory allowance.
    pub fn content(self, game: &Game, solver: &mut Solver) -> Result<(Content, Budget)> {
        if self.view == View::Moves {
            return self.moves(game, solver);
        }
        let (reach, states, axis) = self.states(game, solver)?;
        let solution = affordable(solver.solve(game))?;
        let (space, mut budget) = solver.space(game)?;
        limits::charge(states.len() as f64, &mut budget)?;
        self.check_work(space, states.len())?;
        let contact =
            |state| space.contact(state).map_or(Contact::None, |site| contact_on(space, site));
        let node =
            |state| Node { state, depth: reach.depth(state), value: None, contact: contact(state) };
        let mut nodes: Vec<_> =
            states.into_iter().map(node).filter(|node| self.keeps(node)).collect();
        let path = solution.iter().filter_map(Solution::path).flatten().enumerate();
        let path: Vec<_> =
            path.map(|(step, squares)| space.with_turn(space.placement(squares), step)).collect();
        let (space, start) = (space.clone(), space.placement(game.start()));

        if game.play().is_pursuit() {
            let start_alone = (self.view == View::Shortest).then_some(game.start());
            let (space, pursuit) = solver.pursuit(game, start_alone)?;
            nodes.iter_mut().for_each(|node| node.value = pursuit.value(space, node.state));
        }
        if matches!(self.view, View::Reachable | View::Tree | View::Shortest) {
            nodes.sort_by_key(|node| node.depth);
        }
        let mut content =
            Content { axis, ..self.assemble(game, space, nodes, start, &path, solution) };
        match self.view {
            View::Tree => content.links = Links::Tree(Forest::of(&content).parents),
            View::Shortest => content.links = Links::Onward,
            _ => {}
        }
        Ok((content, budget))
    }

    /// The search from the start, the view's states in ascending order, and a matrix's axis.
    fn states(self, game: &Game, solver: &mut Solver) -> Result<(Reach, Vec<State>, Vec<Site>)> {
        match self.view {
            View::Graph if self.depth.is_none() => {
                limits::charge(game.state_count(), &mut solver.budget())
                    .map_err(limits::suggest_depth)?;
                let (space, _) = solver.space(game)?;
                if space.edge_count() > self.max_edges.into() {
                    return Err(self.too_many_edges(Some(space.edge_count() as f64)));
                }
                let states = 0..space.len();
                Ok((solver.reach(game, Scope::ALL)?, states.collect(), Vec::new()))
            }
            View::Matrix => {
                let axis = matrix::axis(game, solver)?;
                let reach = solver.reach(game, self.scope(u64::MAX))?;
                let (space, _) = solver.space(game)?;
                let mut states = Vec::new();
                for turn in 0..game.turns() {
                    let row = |&a| {
                        axis.iter().map(move |&b| space.with_turn(space.placement_of([a, b]), turn))
                    };
                    states.extend(axis.iter().flat_map(row));
                }
                states.sort_unstable();
                Ok((reach, states, axis))
            }
            View::Shortest => {
                let steps = solver.solve(game)?.steps().unwrap_or(0);
                let reach = solver.reach(game, Scope::Within { steps, states: u64::MAX })?;
                let states = Self::best_states(game, solver, &reach, steps)?;
                Ok((reach, states, Vec::new()))
            }
            _ => {
                let (reach, states) =
                    self.reachable(game, solver).map_err(limits::suggest_depth)?;
                Ok((reach, states, Vec::new()))
            }
        }
    }

    fn reachable(self, game: &Game, solver: &mut Solver) -> Result<(Reach, Vec<State>)> {
        // Connected states have at least one edge each, the start aside.
        let most = self.max_edges.saturating_add(1);
        // A view far past the limit shows it in its first layers, so those are tried first.
        for bound in [most / 16, most] {
            let reach = solver.reach(game, self.scope(bound))?;
            if reach.len() > most {
                break;
            }
            let (space, mut budget) = solver.space(game)?;
            limits::charge(reach.len() as f64, &mut budget)?;
            let states = reach.states();
            if self.view != View::Tree {
                self.check_inner_steps(space, &reach, &states)?;
            }
            if reach.len() <= bound {
                return Ok((reach, states));
            }
        }
        Err(self.too_many_edges(None))
    }

    fn scope(self, states: u64) -> Scope {
        Scope::Within { steps: self.depth.unwrap_or(u32::MAX), states }
    }

    /// The states on all shortest meetings or all lines of best play, which take `steps`.
    fn best_states(
        game: &Game,
        solver: &mut Solver,
        reach: &Reach,
        steps: u32,
    ) -> Result<Vec<State>> {
        let (space, budget) = solver.space(game)?;
        let start = space.placement(game.start());
        if steps == 0 {
            Ok(vec![start])
        } else if game.play().is_pursuit() {
            let (space, pursuit) = solver.pursuit(game, Some(game.start()))?;
            closure(vec![start], &budget, |state, found| {
                found.extend(pursuit.best_replies(space, state));
            })
        } else {
            let mut ends = Vec::new();
            space.goals(|goal| ends.push(space.with_turn(goal, steps as usize)));
            ends.retain(|&goal| reach.depth(goal) == Some(steps));
            closure(ends, &budget, |state, found| {
                reach.parents(space, state, |parent| found.push(parent));
            })
        }
    }

    pub(super) fn keeps(self, node: &Node) -> bool {
        self.depth.is_none_or(|limit| node.depth.is_some_and(|depth| depth <= limit))
    }

    pub(super) fn assemble(
        self,
        game: &Game,
        space: Space,
        nodes: Vec<Node>,
        start: State,
        path: &[State],
        solution: Option<Solution>,
    ) -> Content {
        let numbered = || nodes.iter().map(|node| node.state).zip(0..);
        let index =
            if nodes.len() as u64 == space.len() && nodes.is_sorted_by_key(|node| node.state) {
                Index::Identity
            } else if space.len() <= 4 * nodes.len() as u64 {
                let mut ids = vec![None; space.len() as usize];
                numbered().for_each(|(state, id)| ids[state as usize] = Some(id));
                Index::Table(ids)
            } else {
                Index::Map(numbered().collect())
            };
        let mut content = Content {
            game: game.clone(),
            view: self.view,
            space,
            piece: self.piece,
            depth_limit: self.depth,
            solution,
            on_path: vec![false; nodes.len()],
            nodes,
            start: 0,
            path_steps: FxHashSet::default(),
            axis: Vec::new(),
            distances: Vec::new(),
            index,
            links: Links::All,
        };
        content.start = content.find(start).expect("every view holds the start");
        let path: Vec<_> = path.iter().map_while(|&state| content.find(state)).collect();
        content.path_steps = path.array_windows().copied().collect();
        path.iter().for_each(|&node| content.on_path[node as usize] = true);
        content
    }
}

pub(super) fn contact_on(space: &Space, site: Site) -> Contact {
    if space.is_open(site) { Contact::Goal } else { Contact::OnBadSquare }
}

/// `found`, and all that `follow` adds to it from each in turn, ascending.
fn closure(
    mut found: Vec<State>,
    budget: &Budget,
    follow: impl Fn(State, &mut Vec<State>),
) -> Result<Vec<State>> {
    let (mut seen, mut states, mut followed) = (FxHashSet::default(), Vec::new(), 0);
    loop {
        states.extend(found.drain(..).filter(|&state| seen.insert(state)));
        limits::charge(states.len() as f64, &mut budget.clone())?;
        let Some(&state) = states.get(followed) else { break };
        follow(state, &mut found);
        budget.progress.tick(followed);
        followed += 1;
    }
    states.sort_unstable();
    Ok(states)
}
