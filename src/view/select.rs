//! Runs the searches that a view needs, and picks its states.

use rustc_hash::FxHashSet;

use super::{Contact, Content, Forest, Index, Links, Node, NodeId, View};
use crate::budget::Budget;
use crate::error::{Error, ErrorKind, Result, affordable};
use crate::game::{Game, Site, Sites};
use crate::prose;
use crate::search::{Components, Reach, Scope, Solution, Solver, Walks};
use crate::space::{Space, State};

/// A node, its name, its place in an index, and the list of states that it was made from.
const BYTES_A_NODE: f64 = 128.0;
/// A matrix with more rows than this has cells smaller than a pixel on a slide.
const LONGEST_AXIS: usize = 1024;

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
        charge(states.len() as u64, &mut budget)?;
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
        let within = |steps: u32, states| Scope::Within {
            steps: steps.min(self.depth.unwrap_or(u32::MAX)),
            states,
        };
        match self.view {
            View::Graph if self.depth.is_none() => {
                charge(game.state_count() as u64, &mut solver.budget()).map_err(suggest_less)?;
                let (space, _) = solver.space(game)?;
                if space.edge_count() > self.max_edges.into() {
                    return Err(self.too_many_edges(Some(space.edge_count() as f64)));
                }
                let states = 0..space.len();
                Ok((solver.reach(game, Scope::ALL)?, states.collect(), Vec::new()))
            }
            View::Matrix => {
                let axis = matrix_axis(game, solver)?;
                let reach = solver.reach(game, within(u32::MAX, u64::MAX))?;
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
                let states = self.best_states(game, solver, &reach, steps)?;
                Ok((reach, states, Vec::new()))
            }
            _ => {
                // Connected states have at least one edge each, the start aside.
                let most = self.max_edges.saturating_add(1);
                let reach = solver.reach(game, within(u32::MAX, most)).map_err(suggest_less)?;
                if reach.len() > most {
                    return Err(self.too_many_edges(None));
                }
                let (space, mut budget) = solver.space(game)?;
                charge(reach.len(), &mut budget).map_err(suggest_less)?;
                let states = reach.states();
                if self.view != View::Tree {
                    self.check_inner_steps(space, &reach, &states)?;
                }
                Ok((reach, states, Vec::new()))
            }
        }
    }

    /// Refuses early, before the nodes are made, where the states short of the depth limit alone
    /// have too many steps.
    fn check_inner_steps(self, space: &Space, reach: &Reach, states: &[State]) -> Result<()> {
        let (mut arcs, arcs_an_edge) = (0u64, if space.rules().is_directed() { 1 } else { 2 });
        for &state in
            states.iter().filter(|&&state| self.depth.is_none() || reach.depth(state) < self.depth)
        {
            space.successors(state, |_| arcs += 1);
            if arcs / arcs_an_edge > self.max_edges {
                return Err(self.too_many_edges(None));
            }
        }
        Ok(())
    }

    /// The states on all shortest meetings or all lines of best play, which take `steps`.
    fn best_states(
        self,
        game: &Game,
        solver: &mut Solver,
        reach: &Reach,
        steps: u32,
    ) -> Result<Vec<State>> {
        let (space, _) = solver.space(game)?;
        let start = space.placement(game.start());
        if steps == 0 {
            Ok(vec![start])
        } else if game.play().is_pursuit() {
            let (space, pursuit) = solver.pursuit(game, Some(game.start()))?;
            self.closure(vec![start], |state, found| {
                found.extend(pursuit.best_replies(space, state));
            })
        } else {
            let mut ends = Vec::new();
            space.goals(|goal| ends.push(space.with_turn(goal, steps as usize)));
            ends.retain(|&goal| reach.depth(goal) == Some(steps));
            self.closure(ends, |state, found| {
                reach.parents(space, state, |parent| found.push(parent));
            })
        }
    }

    /// `seeds`, and all that `follow` finds from them in turn, ascending.
    fn closure(
        self,
        mut seeds: Vec<State>,
        follow: impl Fn(State, &mut Vec<State>),
    ) -> Result<Vec<State>> {
        let mut seen = FxHashSet::default();
        while let Some(state) = seeds.pop() {
            if seen.insert(state) {
                follow(state, &mut seeds);
            }
            if seen.len() as u64 > self.max_edges.saturating_add(1) && self.depth.is_none() {
                return Err(self.too_many_edges(None));
            }
        }
        let mut states = Vec::from_iter(seen);
        states.sort_unstable();
        Ok(states)
    }

    fn moves(self, game: &Game, solver: &mut Solver) -> Result<(Content, Budget)> {
        let (piece, mut budget) = (self.piece, solver.budget());
        if piece >= game.start().len() {
            return Err(Error::input(format!(
                "there is no piece {}: the game has {}",
                piece + 1,
                game.start().len()
            )));
        }
        charge(game.site_count() as u64, &mut budget)?;
        let space = Space::of_piece(game, piece, &mut budget)?;
        if self.depth.is_none() && space.edge_count() > self.max_edges.into() {
            return Err(self.too_many_edges(Some(space.edge_count() as f64)));
        }
        let sites = space.sites();
        let walks = Walks::of_each_piece(game, sites, &mut budget)?;
        let node = |site: Site| Node {
            state: site.into(),
            depth: walks[piece].shortest(site),
            value: None,
            contact: Contact::None,
        };
        let mut nodes: Vec<_> = sites.all().map(node).collect();
        if !game.play().is_pursuit() {
            for site in affordable(solver.gathering_squares(game))?
                .into_iter()
                .flatten()
                .map(|square| sites.site(square))
            {
                nodes[site as usize].contact = contact_on(&space, site);
            }
        }
        nodes.retain(|node| self.keeps(node));
        let distances = walks
            .iter()
            .map(|walks| nodes.iter().map(|node| walks.shortest(node.state as Site)).collect())
            .collect();

        let solution = affordable(solver.solve(game))?;
        let route = solution.iter().filter_map(Solution::path).flatten();
        let mut path: Vec<_> =
            route.map(|squares| space.placement(&squares[piece..=piece])).collect();
        path.dedup();
        let start = space.placement(&game.start()[piece..=piece]);
        Ok((
            Content { distances, ..self.assemble(game, space, nodes, start, &path, solution) },
            budget,
        ))
    }

    fn keeps(self, node: &Node) -> bool {
        self.depth.is_none_or(|limit| node.depth.is_some_and(|depth| depth <= limit))
    }

    fn assemble(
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
            path: Vec::new(),
            axis: Vec::new(),
            distances: Vec::new(),
            index,
            links: Links::All,
        };
        content.start = content.find(start).expect("every view holds the start");
        content.path = path.iter().map_while(|&state| content.find(state)).collect();
        content.path.iter().for_each(|&node| content.on_path[node as usize] = true);
        content
    }

    pub fn too_many_edges(self, edges: Option<f64>) -> Error {
        let limit = prose::grouped(self.max_edges);
        let message = match edges {
            Some(edges) => {
                format!("this view has {} edges, and the limit is {limit}", prose::large(edges))
            }
            None => format!("this view has more edges than the limit of {limit}"),
        };
        Error::limit(message)
            .with_help("keep less with --depth N or --view shortest, or raise --max-edges")
    }
}

fn contact_on(space: &Space, site: Site) -> Contact {
    if space.is_open(site) { Contact::Goal } else { Contact::OnBadSquare }
}

fn charge(nodes: u64, budget: &mut Budget) -> Result<()> {
    let what = || {
        format!(
            "a view of {} states",
            if nodes == u64::MAX { "over 1e19".to_owned() } else { prose::grouped(nodes) }
        )
    };
    budget.charge(nodes as f64 * BYTES_A_NODE, what)?;
    NodeId::try_from(nodes)
        .map(drop)
        .map_err(|_| Error::limit(format!("{} needs more than 32 bits", what())))
}

fn suggest_less(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Limit => {
            error.with_help("keep the states near the start with --depth N, or raise --max-memory")
        }
        _ => error,
    }
}

/// The sites, grouped by the first piece's components and their two colours. In this order the
/// components of the product are blocks of the matrix.
pub fn matrix_order(space: &Space) -> Vec<Site> {
    let components = Components::of(space.table(0));
    let mut sites: Vec<_> = space.sites().all().collect();
    sites.sort_by_key(|&site| components.of_site[site as usize]);
    sites
}

/// The sites that either piece can reach. Rows and columns share them, so that the meetings make
/// the diagonal.
fn matrix_axis(game: &Game, solver: &mut Solver) -> Result<Vec<Site>> {
    if game.start().len() != 2 {
        return Err(Error::input(format!(
            "a matrix shows two pieces, and this game has {}",
            game.start().len()
        ))
        .with_help("use --view reachable, tree or shortest"));
    }
    let budget = &mut solver.budget();
    let sites = Sites::new(game.board(), budget)?;
    let walks = Walks::of_each_piece(game, &sites, budget)?;
    let is_reached = |site: &Site| walks.iter().any(|walks| walks.shortest(*site).is_some());
    let length = sites.all().filter(is_reached).count();
    if length > LONGEST_AXIS {
        let message = format!(
            "this matrix has {}, and the limit is {LONGEST_AXIS}",
            prose::count(length, "row")
        );
        return Err(Error::limit(message).with_help("use a smaller board, or --view shortest"));
    }
    Ok(matrix_order(solver.space(game)?.0).into_iter().filter(is_reached).collect())
}
