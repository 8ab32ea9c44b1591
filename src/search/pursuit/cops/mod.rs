//! Cop numbers: the chase is solved for one cop, then two, until some team wins wherever the robber is.

use std::sync::Arc;

use petgraph::algo::toposort;
use petgraph::graph::DiGraph;
use petgraph::unionfind::UnionFind;

use super::dense::{Lineup, Matrices, Mover, Squad};
use crate::budget::{Budget, Progress};
use crate::error::{Error, Remedy, Result};
use crate::graph::{MoveTable, Outline, Place, Site};
use crate::prose;
use crate::puzzle::{Arena, Puzzle, Side, Terms};

/// The game of cops and robber. The cops choose their places, and may share one. The robber then
/// chooses his, and the cops move first, all at once. Everyone may stay.
///
/// ```
/// use jointgraph::{Arena, Cops, Graph};
///
/// let arena = Arena::graphs([Graph::family("petersen")?])?;
/// let team = Cops::new().fewest(&arena)?.unwrap();
/// assert_eq!((team.cops(), team.capture_time()), (3, 1));
/// assert_eq!(arena.names(team.start()), ["0", "2", "6"]);
/// assert_eq!(Cops::new().with_max_cops(2).fewest(&arena)?, None);
/// # Ok::<(), jointgraph::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cops {
    max_cops: usize,
    robber_must_move: bool,
    max_memory: u64,
}

/// The fewest cops that win, on their best start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    start: Vec<Place>,
    capture_time: u32,
}

impl Team {
    /// The cop number.
    pub fn cops(&self) -> usize {
        self.start.len()
    }

    /// The cops' moves until the capture, against the robber's best. 0 if they cover every place.
    pub fn capture_time(&self) -> u32 {
        self.capture_time
    }

    /// Where the cops start, in the order of the places.
    pub fn start(&self) -> &[Place] {
        &self.start
    }
}

impl Default for Cops {
    fn default() -> Self {
        Self::new()
    }
}

impl Cops {
    pub(crate) const DEFAULT_MAX_COPS: usize = 7;

    /// The usual game, tried with up to 7 cops in at most 4 GiB.
    pub fn new() -> Self {
        Self {
            max_cops: Self::DEFAULT_MAX_COPS,
            robber_must_move: false,
            max_memory: Budget::DEFAULT_LIMIT,
        }
    }

    /// Sets the most cops to try.
    #[must_use]
    pub fn with_max_cops(self, max_cops: usize) -> Self {
        Self { max_cops, ..self }
    }

    /// Lets the robber stay only where he has no move, or a loop.
    #[must_use]
    pub fn with_robber_must_move(self, robber_must_move: bool) -> Self {
        Self { robber_must_move, ..self }
    }

    /// Sets the most memory that a search may take, in bytes.
    #[must_use]
    pub fn with_max_memory(self, max_memory: u64) -> Self {
        Self { max_memory, ..self }
    }

    /// The smallest team that wins, or `None` if the most cops allowed do not. Nobody is caught on
    /// a bad place, so no team wins if the robber can keep to those.
    ///
    /// # Errors
    ///
    /// If `arena` has several kinds of piece or several graphs, or only walls; or if the search is
    /// past the limit on memory.
    pub fn fewest(&self, arena: &Arena) -> Result<Option<Team>> {
        if !arena.pieces_are_alike() {
            return Err(Error::input("cops and robber move alike, on one graph or as one piece"));
        }
        let arena = arena.for_pieces(&[0]);
        let can_stand = |&place: &Place| arena.check_footing(0, place, "start").is_ok();
        let anywhere = arena.all_places().find(can_stand);
        let anywhere = anywhere.ok_or_else(|| Error::input("this board has only walls"))?;
        let alone = Puzzle::new(arena, &[anywhere], Terms::default())?;

        let mut budget = self.budget();
        let graph = alone.move_graphs(&mut budget)?.remove(0);
        let moves = graph.table(false, &mut budget)?;
        let place = |site| graph.sites().place(site);
        self.search(&moves, &place, &|site| alone.arena().is_bad(place(site)), budget)
    }

    /// As [`fewest`](Self::fewest), for a bare graph. Each site is the place of the same number.
    #[cfg(feature = "cli")]
    pub(crate) fn fewest_on_table(
        &self,
        table: impl FnOnce(&mut Budget) -> Result<MoveTable>,
    ) -> Result<Option<Team>> {
        let mut budget = self.budget();
        self.search(&table(&mut budget)?, &|site| Place::new(site as usize), &|_| false, budget)
    }

    fn budget(&self) -> Budget {
        Budget::new(self.max_memory, Progress::default())
    }

    /// Nobody leaves his component, so each needs cops of its own.
    fn search(
        &self,
        moves: &MoveTable,
        place: &dyn Fn(Site) -> Place,
        is_bad: &dyn Fn(Site) -> bool,
        mut budget: Budget,
    ) -> Result<Option<Team>> {
        let sites = sites_by_component(moves, &mut budget)?;
        let components = sites.chunk_by(|a, b| a.component == b.component);
        let Some(mut spare_cops) = self.max_cops.checked_sub(components.clone().count()) else {
            return Ok(None);
        };
        let mut team = Team { start: Vec::new(), capture_time: 0 };
        for members in components {
            let mut budget = budget.clone();
            let chase = Chase::new(moves, members, is_bad, self.robber_must_move, &mut budget)?;
            let Some((start, time)) = chase.fewest(spare_cops + 1, &budget)? else {
                return Ok(None);
            };
            spare_cops -= start.len() - 1;
            team.start.extend(start.iter().map(|&site| place(members[site as usize].site)));
            team.capture_time = team.capture_time.max(time);
        }
        team.start.sort_unstable();
        Ok(Some(team))
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Member {
    component: Site,
    site: Site,
}

/// Sorted. Components ignore the direction of moves.
fn sites_by_component(moves: &MoveTable, budget: &mut Budget) -> Result<Vec<Member>> {
    /// A member, a parent and a rank; and later what a cop captures there.
    const BYTES_A_SITE: f64 = 24.0;
    let sites = moves.sites().len();
    let what = || format!("finding the components of {}", prose::count(sites, "place"));
    budget.charge(sites as f64 * BYTES_A_SITE, what)?;
    let mut sets = UnionFind::new(sites);
    let mut components = sites;
    for [from, to] in moves.moves() {
        components -= usize::from(sets.union(from, to));
        if components == 1 {
            break;
        }
    }
    let member = |site| Member { component: sets.find_mut(site), site };
    let mut members = Vec::from_iter(moves.sites().map(member));
    members.sort_unstable();
    Ok(members)
}

/// The game on one component, whose sites are numbered afresh.
struct Chase {
    cop: Arc<MoveTable>,
    robber: Arc<MoveTable>,
    captures: Vec<Option<Site>>,
}

impl Chase {
    fn new(
        moves: &MoveTable,
        members: &[Member],
        is_bad: &dyn Fn(Site) -> bool,
        robber_must_move: bool,
        budget: &mut Budget,
    ) -> Result<Self> {
        let outline = Outline {
            sites: members.len(),
            most_moves: members.iter().map(|member| moves.from(member.site).len() as u64 + 1).sum(),
            is_reversible: moves.is_reversible(),
        };
        let is_whole = members.len() == moves.sites().len();
        let renumber = |&site: &Site| match is_whole {
            true => site,
            false => members.partition_point(|member| member.site < site) as Site,
        };
        let mut table = |may_stay: bool| {
            let table = MoveTable::build(outline, budget, |from, row| {
                row.extend(moves.from(members[from as usize].site).iter().map(renumber));
                if (may_stay || row.is_empty())
                    && let Err(gap) = row.binary_search(&from)
                {
                    row.insert(gap, from);
                }
            });
            table.map(Arc::new)
        };
        let cop = table(true)?;
        let robber = if robber_must_move { table(false)? } else { Arc::clone(&cop) };
        let capture = |(site, member): (Site, &Member)| (!is_bad(member.site)).then_some(site);
        Ok(Self { cop, robber, captures: (0..).zip(members).map(capture).collect() })
    }

    /// The best start of the fewest cops that win, and their capture time.
    fn fewest(&self, max_cops: usize, budget: &Budget) -> Result<Option<(Vec<Site>, u32)>> {
        if self.has_refuge(&mut budget.clone())? {
            return Ok(None);
        }
        let blame = |cops: usize, error: Error| {
            let error = error.reworded(|why| format!("with {}, {why}", prose::count(cops, "cop")));
            match cops {
                1 => error,
                _ => error.with_remedies([Remedy::MoreMemory, Remedy::FewerCops]),
            }
        };
        let attempt = |cops| self.win(cops, budget.clone()).map_err(|error| blame(cops, error));
        (1..=max_cops).find_map(|cops| attempt(cops).transpose()).transpose()
    }

    /// Whether the robber can keep to bad places for ever. If he cannot, enough cops always win.
    fn has_refuge(&self, budget: &mut Budget) -> Result<bool> {
        /// An edge or a node of petgraph's, with room to grow, and a place in the order.
        const BYTES_A_MOVE: f64 = 64.0;
        if !self.captures.contains(&None) {
            return Ok(false);
        }
        let is_bad = |site: &Site| self.captures[*site as usize].is_none();
        let safe_moves = self.robber.moves().filter(|ends| ends.iter().all(is_bad));
        let bytes = (safe_moves.clone().count() + self.captures.len()) as f64 * BYTES_A_MOVE;
        budget.charge(bytes, || "following the robber over bad places".to_owned())?;
        let safe = DiGraph::<(), ()>::from_edges(safe_moves.map(|[from, to]| (from, to)));
        Ok(toposort(&safe, None).is_err())
    }

    /// Stops at the first ply at which some start wins against every site of the robber.
    fn win(&self, cops: usize, mut budget: Budget) -> Result<Option<(Vec<Site>, u32)>> {
        let moves = Arc::clone(&self.cop);
        let squad = Squad { size: cops, moves, captures: self.captures.clone() };
        let lineup = Lineup { squads: vec![squad], prey: &self.robber, is_duel: false };
        lineup.charge(size_of::<u32>() as f64, &mut budget)?;
        let mut matrices = Matrices::new(lineup, &mut budget)?;
        let mut safe_sites = vec![self.captures.len() as u32; matrices.teams()];
        for plies in 0.. {
            let (mut has_grown, mut has_winner) = (false, false);
            matrices.grow(|gain| {
                has_grown = true;
                if gain.mover == Mover::Hunter {
                    safe_sites[gain.team] -= gain.bits.count_ones();
                    has_winner |= safe_sites[gain.team] == 0;
                }
            });
            if has_winner {
                let winners = (0..safe_sites.len()).filter(|&team| safe_sites[team] == 0);
                let starts = winners.map(|team| matrices.squads()[0].sites(team));
                let first = starts.min_by(|a, b| a.clone().cmp(b.clone()));
                return Ok(first.map(|start| (start.collect(), Side::First.moves_among(plies))));
            }
            if !has_grown {
                break;
            }
        }
        Ok(None)
    }
}
