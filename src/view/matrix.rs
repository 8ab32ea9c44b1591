//! Two pieces' product as a table.

use itertools::iproduct;
use rustc_hash::FxHashSet;

use super::product::check_pair;
use super::{Content, Selection, Subject};
use crate::error::{Error, Remedy, Resource, Result};
use crate::graph::{Place, Site};
use crate::search::{Analysis, Components};
use crate::space::{Space, State};

/// A matrix with more rows than this has cells smaller than a pixel on a slide.
const MOST_ROWS: usize = 1024;

/// The places that either piece can reach, as the sites of each that can stand there. Pieces with
/// the same sites have them in the same order, so that their meetings make the diagonal.
pub struct Matrix {
    pub rows: Vec<Site>,
    pub columns: Vec<Site>,
}

impl Matrix {
    /// The placement of each cell, row by row.
    pub fn placements(&self, space: &Space) -> impl Iterator<Item = State> {
        iproduct!(&self.rows, &self.columns).map(|(&row, &column)| space.placement([row, column]))
    }
}

pub fn content(selection: Selection, analysis: &mut Analysis) -> Result<Content> {
    let reached = reached_places(analysis)?;
    let space = analysis.space()?;
    let [rows, columns] = [0, 1].map(|piece| {
        let mut sites = matrix_order(&space, piece);
        sites.retain(|&site| reached.contains(&space.sites(piece).place(site)));
        sites
    });
    let reach = analysis.reach(selection.scope(u64::MAX))?;
    let matrix = Matrix { rows, columns };
    let existing = matrix.placements(&space).filter(|&placement| space.exists(placement));
    let mut states: Vec<_> = iproduct!(existing, 0..space.turns().len())
        .map(|(placement, turn)| space.with_turn(placement, turn))
        .collect();
    states.sort_unstable();
    selection.of_states(Subject::Matrix(matrix), states, &reach, analysis)
}

/// The sites of `piece`, grouped by components and their two colours. In this order the components
/// of the product are blocks of the matrix.
pub fn matrix_order(space: &Space, piece: usize) -> Vec<Site> {
    let leader = if space.sites(piece) == space.sites(0) { 0 } else { piece };
    let components = Components::of(space.table(leader));
    let mut sites: Vec<_> = space.sites(piece).all().collect();
    sites.sort_by_key(|&site| components.of_site[site as usize]);
    sites
}

fn reached_places(analysis: &mut Analysis) -> Result<FxHashSet<Place>> {
    check_pair(analysis.puzzle(), "a matrix")?;
    let start = analysis.puzzle().start();
    let mut reached = FxHashSet::default();
    for (graph, &start) in analysis.move_graphs()?.iter().zip(start) {
        let sites = graph.sites();
        let roamed = sites.site(start).and_then(|start| graph.within(start, u32::MAX, MOST_ROWS));
        reached.extend(roamed.iter().flatten().map(|&site| sites.place(site)));
        if roamed.is_none() || reached.len() > MOST_ROWS {
            let message = format!("this matrix has more rows than the limit of {MOST_ROWS}");
            return Err(Error::over(Resource::Side.past(MOST_ROWS as f64), message)
                .with_remedies([Remedy::SmallerBoard, Remedy::ShortestView]));
        }
    }
    Ok(reached)
}
