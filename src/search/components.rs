//! Connected components: of one piece's move graph, and of the product.

use petgraph::unionfind::UnionFind;

use crate::budget::{Budget, check_32_bits};
use crate::error::Result;
use crate::game::{MoveTable, Moves, Play, Rules, Site};
use crate::prose;
use crate::space::Space;

/// The components of one piece's move graph, ignoring direction.
#[derive(Clone, Debug, Default)]
pub struct Components {
    /// For each site, its component and its colour. In a bipartite component every move changes
    /// colour; any other is all of one colour.
    pub of_site: Vec<(u32, bool)>,
    /// Sites from which the piece cannot move at all.
    pub isolated: u64,
    /// The other components with no cycle of odd length.
    pub bipartite: u64,
    pub with_odd_cycle: u64,
}

impl Components {
    pub fn of(table: &MoveTable) -> Self {
        const UNSEEN: u32 = u32::MAX;
        let mut found =
            Self { of_site: vec![(UNSEEN, false); table.sites().len()], ..Self::default() };
        let neighbours = |site: Site| table.from(site).iter().chain(table.reversed().from(site));
        for root in table.sites() {
            if found.of_site[root as usize].0 != UNSEEN {
                continue;
            }
            let component = found.count() as u32;
            found.of_site[root as usize] = (component, false);
            let (mut members, mut visited, mut odd_cycle) = (vec![root], 0, false);
            while let Some(&site) = members.get(visited) {
                visited += 1;
                let (_, colour) = found.of_site[site as usize];
                for &next in neighbours(site) {
                    match found.of_site[next as usize] {
                        (UNSEEN, _) => {
                            found.of_site[next as usize] = (component, !colour);
                            members.push(next);
                        }
                        (_, other) => odd_cycle |= other == colour,
                    }
                }
            }
            match (neighbours(root).next(), odd_cycle) {
                (None, _) => found.isolated += 1,
                (_, false) => found.bipartite += 1,
                (_, true) => {
                    found.with_odd_cycle += 1;
                    members.iter().for_each(|&site| found.of_site[site as usize].1 = false);
                }
            }
        }
        found
    }

    pub fn count(&self) -> u64 {
        self.isolated + self.bipartite + self.with_odd_cycle
    }
}

/// How the components of a joint graph are counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// A piece can move while the others stand, so each roams its own component freely.
    FreeProduct,
    TensorProduct,
    /// Where no theorem applies: by visiting every step.
    UnionFind,
}

impl Method {
    pub fn of(rules: &Rules) -> Self {
        match rules.play() {
            Play::Meet(Moves::One) => Self::FreeProduct,
            Play::Meet(Moves::Together) if rules.wait() => Self::FreeProduct,
            Play::Meet(Moves::Together) if !rules.is_directed() => Self::TensorProduct,
            _ => Self::UnionFind,
        }
    }

    pub fn charge(self, states: f64, budget: &mut Budget) -> Result<()> {
        let what = || format!("counting the components of {} states", prose::large(states));
        if self == Self::UnionFind {
            budget.charge(5.0 * states, what)?;
            check_32_bits(states, what)?;
        }
        Ok(())
    }

    /// The number of components, ignoring direction.
    pub fn count(self, space: &Space, budget: &mut Budget) -> Result<u64> {
        self.charge(space.len() as f64, budget)?;
        let factors = (0..space.pieces()).map(|piece| Components::of(space.table(piece)));
        Ok(match self {
            Self::FreeProduct => factors.map(|factor| factor.count()).product(),
            Self::TensorProduct => of_tensor_product(space, factors),
            Self::UnionFind => by_union_find(space, budget),
        })
    }
}

/// Weichsel's theorem: a product of connected graphs, b of them bipartite, has 2^(b-1) components,
/// or one if b is 0. A state in which some piece cannot move is a component by itself.
fn of_tensor_product(space: &Space, factors: impl Iterator<Item = Components>) -> u64 {
    let (mut mobile, mut weighted, mut none_bipartite) = (1, 1, 1);
    for factor in factors {
        mobile *= space.sites().len() as u64 - factor.isolated;
        weighted *= 2 * factor.bipartite + factor.with_odd_cycle;
        none_bipartite *= factor.with_odd_cycle;
    }
    (space.len() - mobile) + (weighted - none_bipartite) / 2 + none_bipartite
}

fn by_union_find(space: &Space, budget: &Budget) -> u64 {
    let (mut sets, mut components) = (UnionFind::<u32>::new(space.len() as usize), space.len());
    for state in 0..space.len() {
        space.successors(state, |next| {
            components -= u64::from(sets.union(state as u32, next as u32))
        });
        budget.progress.tick(state as usize);
    }
    components
}
