//! Chooses an engine, and keeps what one game built for the next.

use std::fmt;

use rustc_hash::FxHashMap;

use super::factored::{Clock, Factored};
use super::pursuit::Pursuit;
use super::reach::{Reach, Scope};
use super::solution::{Engine, Path, Side, Solution};
use super::{hashed, implicit, stored};
use crate::board::Square;
use crate::budget::{Budget, Progress};
use crate::error::{Error, Result};
use crate::game::{Game, Site, Sites};
use crate::space::{Adjacency, JointGraph, Space, State};

/// The largest game that `auto` stores, which takes about ten milliseconds to build.
const SMALL_STATES: f64 = 100_000.0;
const SMALL_ARCS: u128 = 1_000_000;

/// Solves games.
///
/// It keeps the last game's graph, or its solved pursuit. So use one solver for many games: where
/// only the start differs, or the bad squares of a meeting, nothing is built again.
///
/// ```
/// use jointgraph::{Rules, Solver, read_games};
///
/// let games = read_games("K...K\n.....\n.....\n\nK....\n.....\n..K..\n", &Rules::default())?;
/// let mut solver = Solver::new();
/// assert_eq!(solver.solve(&games[0])?.path().unwrap()[1][0].to_string(), "c1");
/// assert_eq!(solver.moves(&games[1])?, None);
/// # Ok::<(), jointgraph::Error>(())
/// ```
pub struct Solver {
    engine: Engine,
    max_memory: u64,
    progress: Progress,
    built: Option<Built>,
}

/// What has been built for one joint graph.
struct Built {
    space: Space,
    /// With everything here charged to it.
    budget: Budget,
    graph: Option<Adjacency>,
    /// For a start, the sites on which the pieces can gather, nearest first. Bad squares do not
    /// change this list, only which entry is the answer.
    gatherings: FxHashMap<State, Vec<(u32, Site)>>,
    pursuit: Option<Pursuit>,
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut solver = f.debug_struct("Solver");
        solver
            .field("engine", &self.engine)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver that picks its own engine, and uses at most 4 GiB.
    pub fn new() -> Self {
        Self {
            engine: Engine::Auto,
            max_memory: Budget::DEFAULT_LIMIT,
            progress: Progress::default(),
            built: None,
        }
    }

    /// Sets the engine.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, built: None, ..self }
    }

    /// Sets the most memory that a search may take, in bytes.
    #[must_use]
    pub fn with_max_memory(self, max_memory: u64) -> Self {
        Self { max_memory, built: None, ..self }
    }

    /// The answer to `game`, with a shortest meeting or a line of best play.
    ///
    /// # Errors
    ///
    /// If the search needs too much memory, or [`Engine::Factored`] is set and would not be exact.
    pub fn solve(&mut self, game: &Game) -> Result<Solution> {
        let engine = self.engine_for(game)?;
        let (path, winner) = if game.play().is_pursuit() {
            self.best_play(game)?.unzip()
        } else if engine == Engine::Factored {
            (self.factored(game, |factored| factored.shortest_meeting(game.board()))?, None)
        } else {
            let reach = self.reach(game, Scope::FirstGoal)?;
            let space = &self.build(game)?.space;
            (reach.goal.map(|goal| on_squares(space, reach.path_to(space, goal))), None)
        };
        Ok(Solution { path, winner, engine })
    }

    /// The [`moves`](Solution::moves) of [`solve`](Self::solve) alone. Over many small boards
    /// this is much faster, because each start is searched only once.
    ///
    /// # Errors
    ///
    /// As [`solve`](Self::solve).
    pub fn moves(&mut self, game: &Game) -> Result<Option<u32>> {
        if let Some(built) = self.built.as_ref().filter(|built| built.space.serves(game))
            && let Some(gatherings) = built.gatherings.get(&built.space.placement(game.start()))
        {
            let is_open =
                |&&(_, site): &&(u32, Site)| game.board().is_open(built.space.sites().square(site));
            return Ok(gatherings.iter().find(is_open).map(|&(steps, _)| steps));
        }
        if !game.play().is_pursuit() && self.engine_for(game)? == Engine::Graph {
            let gatherings = self.gatherings(game)?;
            let Built { space, budget, gatherings: known, .. } = self.build(game)?;
            if budget.charge((size_of_val(&*gatherings) + 128) as f64, String::new).is_ok() {
                known.insert(space.placement(game.start()), gatherings);
                return self.moves(game);
            }
        }
        Ok(self.solve(game)?.moves())
    }

    /// The full product graph of `game`, in petgraph. O(states + edges).
    ///
    /// # Errors
    ///
    /// If the graph needs too much memory.
    pub fn graph(&self, game: &Game) -> Result<JointGraph> {
        JointGraph::new(game, &mut self.budget())
    }

    pub(crate) fn engine(&self) -> Engine {
        self.engine
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress.clone()
    }

    /// The whole allowance, for work apart from the joint graph.
    pub(crate) fn budget(&self) -> Budget {
        Budget::new(self.max_memory, self.progress())
    }

    /// The space of `game`, and what is left of the allowance beside it.
    pub(crate) fn space(&mut self, game: &Game) -> Result<(&Space, Budget)> {
        self.build(game).map(|built| (&built.space, built.budget.clone()))
    }

    /// Searches the joint graph from the start.
    pub(crate) fn reach(&mut self, game: &Game, scope: Scope) -> Result<Reach> {
        match self.engine_for(game)? {
            Engine::Graph => self.stored(game, scope),
            _ if self.engine == Engine::Factored => {
                Err(Error::input("the factored engine never sees the joint states")
                    .with_help("it serves `solve`; here, use --engine auto"))
            }
            _ => self.implicit(game, scope),
        }
    }

    /// The values of a pursuit, settled for one placement or for all states.
    pub(crate) fn pursuit(
        &mut self,
        game: &Game,
        placement: Option<&[Square]>,
    ) -> Result<(&Space, &Pursuit)> {
        let engine = self.engine_for(game)?;
        let Built { space, budget, pursuit: kept, .. } = self.build(game)?;
        // Taken out, so that a table left half done by an error is not used again.
        let mut pursuit = match kept.take() {
            Some(pursuit) => pursuit,
            None if engine == Engine::Graph => Pursuit::on_graph(space, budget.clone())?,
            None => Pursuit::implicit(game, space, budget)?,
        };
        match placement {
            Some(squares) => pursuit.settle(space, space.placement(squares))?,
            None => pursuit.settle_all(space)?,
        }
        Ok((space, kept.insert(pursuit)))
    }

    /// The squares, bad ones too, on which all the pieces can stand at once. In reading order.
    pub(crate) fn gathering_squares(&mut self, game: &Game) -> Result<Vec<Square>> {
        if self.engine_for(game)? == Engine::Factored {
            return self.factored(game, |factored| factored.gathering_squares());
        }
        let mut gatherings = self.gatherings(game)?;
        gatherings.sort_by_key(|&(_, site)| site);
        let sites = self.build(game)?.space.sites();
        Ok(gatherings.iter().map(|&(_, site)| sites.square(site)).collect())
    }

    /// The sites on which the pieces can gather, each after its fewest steps, nearest first.
    fn gatherings(&mut self, game: &Game) -> Result<Vec<(u32, Site)>> {
        let reach = self.reach(game, Scope::ALL)?;
        let space = &self.build(game)?.space;
        let depth = |site, turn| reach.depth(space.with_turn(space.gathered(site), turn));
        let steps = |site| (0..game.turns()).filter_map(|turn| depth(site, turn)).min();
        let mut gatherings: Vec<_> =
            space.sites().all().filter_map(|site| Some((steps(site)?, site))).collect();
        gatherings.sort_unstable();
        Ok(gatherings)
    }

    /// A line of best play and its winner, unless the pursuit is drawn.
    fn best_play(&mut self, game: &Game) -> Result<Option<(Path, Side)>> {
        let (space, pursuit) = self.pursuit(game, Some(game.start()))?;
        let start = space.placement(game.start());
        Ok(pursuit.value(space, start).map(|value| {
            // Nobody has moved yet, so even a duel that starts in a capture goes to the first side.
            let winner = if value.plies == 0 { Side::First } else { value.winner };
            (on_squares(space, pursuit.line(space, start)), winner)
        }))
    }

    fn engine_for(&mut self, game: &Game) -> Result<Engine> {
        let wanted = self.engine;
        Ok(match wanted {
            Engine::Auto if game.state_count() <= SMALL_STATES && self.is_cheap_to_store(game) => {
                Engine::Graph
            }
            Engine::Auto if Clock::of(game.rules()).is_ok() => Engine::Factored,
            Engine::Auto => Engine::Implicit,
            Engine::Factored => Clock::of(game.rules()).map(|_| Engine::Factored)?,
            Engine::Graph => {
                Space::check_nodes_fit(game, &self.budget()).map(|()| Engine::Graph)?
            }
            Engine::Implicit => Engine::Implicit,
        })
    }

    fn is_cheap_to_store(&mut self, game: &Game) -> bool {
        self.build(game).is_ok_and(|Built { space, budget, graph, .. }| {
            // Room for the three graphs of a duel that is also surveyed.
            let fits = |arcs| {
                arcs <= SMALL_ARCS && budget.allows(12.0 * arcs as f64 + 220.0 * space.len() as f64)
            };
            graph.is_some() || fits(space.arc_count())
        })
    }

    fn build(&mut self, game: &Game) -> Result<&mut Built> {
        let built = match self.built.take().filter(|built| built.space.serves(game)) {
            Some(mut built) => {
                built.space.adopt(game);
                built
            }
            None => {
                let mut budget = self.budget();
                let space = Space::new(game, &mut budget)?;
                Built {
                    space,
                    budget,
                    graph: None,
                    gatherings: FxHashMap::default(),
                    pursuit: None,
                }
            }
        };
        Ok(self.built.insert(built))
    }

    fn stored(&mut self, game: &Game, scope: Scope) -> Result<Reach> {
        let Built { space, budget, graph, .. } = self.build(game)?;
        let graph = match graph {
            Some(graph) => graph,
            None => graph.insert(space.store(budget)?),
        };
        Ok(stored::search(space, graph, space.placement(game.start()), scope))
    }

    fn implicit(&mut self, game: &Game, scope: Scope) -> Result<Reach> {
        // Checked before the space is built, because its move tables can be large themselves.
        let matrices_fit = match implicit::charge(game, &mut self.budget()) {
            Ok(()) => true,
            Err(_) if hashed::fits(game, scope, &self.budget())? => false,
            Err(error) if scope == Scope::FirstGoal && Clock::of(game.rules()).is_ok() => {
                return Err(error.with_help(
                    "--engine factored searches each piece alone; or raise --max-memory",
                ));
            }
            Err(error) => return Err(error),
        };
        let (space, mut budget) = self.space(game)?;
        let start = space.placement(game.start());
        if matrices_fit {
            implicit::charge(game, &mut budget)?;
            implicit::search(space, start, scope, &mut budget)
        } else {
            hashed::search(space, start, scope, &mut budget)
        }
    }

    fn factored<T>(&mut self, game: &Game, read: impl FnOnce(&Factored) -> T) -> Result<T> {
        let budget = &mut self.budget();
        let sites = Sites::new(game.board(), budget)?;
        Ok(read(&Factored::search(game, &sites, budget)?))
    }
}

fn on_squares(space: &Space, states: impl IntoIterator<Item = State>) -> Path {
    states.into_iter().map(|state| space.squares(state).collect()).collect()
}
