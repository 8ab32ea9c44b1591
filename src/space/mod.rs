//! The joint graph, unstored: how states are numbered, and what a step is.

mod count;
mod graph;

pub use graph::{Adjacency, JointGraph};

use std::sync::Arc;

use crate::board::{Board, Square};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Game, MoveTable, Mover, Moves, Play, Rules, Site, Sites};
use crate::prose;

/// The number of a joint state. Its digits, in base "number of sites", are the turn and then each
/// piece's site. A state of the first turn is also called a placement.
pub type State = u64;

/// One piece's part in a step.
#[derive(Clone, Debug)]
pub struct Motion {
    pub piece: usize,
    /// The value of this piece's digit in a [`State`].
    pub weight: u64,
    pub table: Arc<MoveTable>,
}

/// The motions of the pieces that move at once.
pub type Step = Vec<Motion>;

/// The states of a game and the steps between them, whatever the start.
///
/// Every rule comes down to one shape: each turn offers some [`Step`]s. Moving together is one
/// step of all the pieces, moving one at a time is a step for each piece, lockstep is a step for
/// each leap, and the other games have one step in each of several turns.
#[derive(Clone, Debug)]
pub struct Space {
    board: Board,
    rules: Rules,
    sites: Arc<Sites>,
    weights: Vec<u64>,
    placements: u64,
    turns: Vec<Vec<Step>>,
    /// Each piece's move graph.
    tables: Vec<Arc<MoveTable>>,
}

impl Space {
    pub fn new(game: &Game, budget: &mut Budget) -> Result<Self> {
        if game.state_count() >= 2f64.powi(63) {
            let states = prose::large(game.state_count());
            return Err(Error::limit(format!("{states} states are too many to number"))
                .with_help("use fewer pieces or a smaller board"));
        }
        Self::build(game.board(), game.rules().clone(), game.start().len(), budget)
    }

    /// The space of one piece alone, which is its move graph.
    pub fn of_piece(game: &Game, piece: usize, budget: &mut Budget) -> Result<Self> {
        Self::build(game.board(), Rules::new(game.rules().piece(piece).clone()), 1, budget)
    }

    fn build(board: &Board, rules: Rules, pieces: usize, budget: &mut Budget) -> Result<Self> {
        let sites = Arc::new(Sites::new(board, budget)?);
        let mut tables: Vec<Arc<MoveTable>> = Vec::new();
        for piece in (0..pieces).map(|index| rules.piece(index)) {
            let table = match (0..tables.len()).find(|&earlier| rules.piece(earlier) == piece) {
                Some(earlier) => Arc::clone(&tables[earlier]),
                None => {
                    let mover = Mover::new(&sites, piece, rules.wait(), budget)?;
                    let stuck_stays = rules.play().is_pursuit();
                    Arc::new(MoveTable::of_piece(
                        &mover,
                        piece.is_reversible(),
                        stuck_stays,
                        budget,
                    )?)
                }
            };
            tables.push(table);
        }

        let base = sites.len() as u64;
        let weights: Vec<u64> = (0..pieces as u32).rev().map(|digit| base.pow(digit)).collect();
        let motion = |piece, table: &Arc<MoveTable>| Motion {
            piece,
            weight: weights[piece],
            table: Arc::clone(table),
        };
        let own = |piece: usize| motion(piece, &tables[piece]);
        let turns = match rules.play() {
            Play::Meet(Moves::Together) => vec![vec![(0..pieces).map(own).collect()]],
            Play::Meet(Moves::One) => vec![(0..pieces).map(|piece| vec![own(piece)]).collect()],
            Play::Meet(Moves::Alternate) => {
                (0..pieces).map(|piece| vec![vec![own(piece)]]).collect()
            }
            Play::Meet(Moves::Lockstep) => {
                let mover = Mover::new(&sites, rules.piece(0), false, budget)?;
                let leaps = MoveTable::of_each_leap(&mover, budget)?.into_iter().map(Arc::new);
                vec![
                    leaps
                        .map(|leap| (0..pieces).map(|piece| motion(piece, &leap)).collect())
                        .collect(),
                ]
            }
            Play::Chase | Play::Duel => {
                vec![vec![(0..pieces - 1).map(own).collect()], vec![vec![own(pieces - 1)]]]
            }
        };
        let placements = weights[0] * base;
        Ok(Self { board: board.clone(), rules, sites, weights, placements, turns, tables })
    }

    /// Whether `game` has this same joint graph. Bad squares change it only in a pursuit.
    pub fn serves(&self, game: &Game) -> bool {
        let same_graph = if self.play().is_pursuit() { Board::eq } else { Board::has_walls_of };
        self.pieces() == game.start().len()
            && self.rules == *game.rules()
            && same_graph(&self.board, game.board())
    }

    /// Takes over the bad squares of a game that this space [serves](Self::serves).
    pub fn adopt(&mut self, game: &Game) {
        self.board.copy_from(game.board());
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn play(&self) -> Play {
        self.rules.play()
    }

    pub fn sites(&self) -> &Sites {
        &self.sites
    }

    pub fn pieces(&self) -> usize {
        self.weights.len()
    }

    pub fn table(&self, piece: usize) -> &MoveTable {
        &self.tables[piece]
    }

    /// The steps that each turn offers.
    pub fn turns(&self) -> &[Vec<Step>] {
        &self.turns
    }

    /// The number of states in each turn.
    pub fn placements(&self) -> u64 {
        self.placements
    }

    pub fn len(&self) -> u64 {
        self.placements * self.turns.len() as u64
    }

    /// The state of the first turn with the pieces on `squares`.
    pub fn placement(&self, squares: &[Square]) -> State {
        self.placement_of(squares.iter().map(|&square| self.sites.site(square)))
    }

    pub fn placement_of(&self, sites: impl IntoIterator<Item = Site>) -> State {
        sites.into_iter().zip(&self.weights).map(|(site, weight)| u64::from(site) * weight).sum()
    }

    pub fn turn(&self, state: State) -> usize {
        (state / self.placements) as usize
    }

    /// The same placement in another turn, counted round.
    pub fn with_turn(&self, state: State, turn: usize) -> State {
        state % self.placements + (turn % self.turns.len()) as u64 * self.placements
    }

    pub fn site(&self, state: State, piece: usize) -> Site {
        (state / self.weights[piece] % self.sites.len() as u64) as Site
    }

    pub fn squares(&self, state: State) -> impl Iterator<Item = Square> + Clone {
        (0..self.pieces()).map(move |piece| self.sites.square(self.site(state, piece)))
    }

    /// Appends the id that a state has in every format: `a5_a1`, or `a5_a1_t2` where turns differ.
    pub fn write_name(&self, state: State, name: &mut String) {
        for square in self.squares(state) {
            square.write_name(name);
            name.push('_');
        }
        if self.turns.len() > 1 {
            name.extend(['t', char::from(b'1' + self.turn(state) as u8)]);
        } else {
            name.pop();
        }
    }

    pub fn is_open(&self, site: Site) -> bool {
        self.board.is_open(self.sites.square(site))
    }

    /// The site on which the pieces meet or the last piece is caught, even if it is bad.
    pub fn contact(&self, state: State) -> Option<Site> {
        let last = self.pieces() - 1;
        let site = self.site(state, last);
        let mut shared = (0..last).map(|piece| self.site(state, piece) == site);
        let touching = if self.play().is_pursuit() { shared.any(|s| s) } else { shared.all(|s| s) };
        touching.then_some(site)
    }

    /// Whether `state` is a meeting or a capture that counts.
    pub fn is_goal(&self, state: State) -> bool {
        self.contact(state).is_some_and(|site| self.is_open(site))
    }

    /// Whether play has ended, so that no step leads on.
    pub fn is_final(&self, state: State) -> bool {
        self.play().is_pursuit() && self.is_goal(state)
    }

    /// The placement with every piece on `site`.
    pub fn gathered(&self, site: Site) -> State {
        u64::from(site) * self.weights.iter().sum::<u64>()
    }

    /// Visits the placements that are goals, some more than once.
    pub fn goals(&self, mut visit: impl FnMut(State)) {
        let base = self.sites.len() as u64;
        for site in self.sites.all().filter(|&site| self.is_open(site)) {
            if !self.play().is_pursuit() {
                visit(self.gathered(site));
                continue;
            }
            // One pursuer joins the last piece, and the digits above and below its own are free.
            for &weight in &self.weights[..self.pieces() - 1] {
                let pair = u64::from(site) * (weight + 1);
                for above in (0..self.placements).step_by((weight * base) as usize) {
                    (0..weight)
                        .step_by(base as usize)
                        .for_each(|below| visit(above + pair + below));
                }
            }
        }
    }

    /// Visits the states that one step leads to, each once and in a fixed order.
    pub fn successors(&self, state: State, mut visit: impl FnMut(State)) {
        if self.is_final(state) {
            return;
        }
        let turn = self.turn(state);
        self.spread(state, turn + 1, &self.turns[turn], |table| table, &mut visit);
    }

    /// Visits the states from which one step leads here, each once and in a fixed order.
    pub fn predecessors(&self, state: State, mut visit: impl FnMut(State)) {
        let turn = (self.turn(state) + self.turns.len() - 1) % self.turns.len();
        self.spread(state, turn, &self.turns[turn], MoveTable::reversed, &mut |earlier| {
            if !self.is_final(earlier) {
                visit(earlier);
            }
        });
    }

    /// Visits every way to make one of `steps` from `state`, landing in `turn`.
    fn spread(
        &self,
        state: State,
        turn: usize,
        steps: &[Step],
        direction: impl Fn(&MoveTable) -> &MoveTable,
        visit: &mut impl FnMut(State),
    ) {
        let landing = self.with_turn(state, turn);
        let mut choices = [(0, &[] as &[Site]); Rules::MOST_PIECES];
        for step in steps {
            let mut unmoved = landing;
            for (choice, motion) in choices.iter_mut().zip(step) {
                let site = self.site(state, motion.piece);
                unmoved -= u64::from(site) * motion.weight;
                *choice = (motion.weight, direction(&motion.table).from(site));
            }
            // A step that changes nothing is not an edge.
            each_sum(unmoved, &choices[..step.len()], &mut |next| {
                if next != state {
                    visit(next);
                }
            });
        }
    }
}

/// Visits `base` plus one weighted site from each of `choices`, in every combination.
fn each_sum(base: State, choices: &[(u64, &[Site])], visit: &mut impl FnMut(State)) {
    fn sums(base: State, (weight, sites): (u64, &[Site])) -> impl Iterator<Item = State> {
        sites.iter().map(move |&site| base + u64::from(site) * weight)
    }
    match *choices {
        [] => visit(base),
        // The innermost two loops do nearly all the work, and are faster without a call between.
        [only] => sums(base, only).for_each(visit),
        [outer, inner] => sums(base, outer).flat_map(|sum| sums(sum, inner)).for_each(visit),
        [first, ref rest @ ..] => sums(base, first).for_each(|sum| each_sum(sum, rest, visit)),
    }
}
