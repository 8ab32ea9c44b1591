//! The rows and columns of two pieces' product.

use rustc_hash::FxHashSet;

use crate::error::{Error, Result};
use crate::game::{Game, Mover, Site, Sites};
use crate::search::{Components, Solver};
use crate::space::Space;

/// A matrix with more rows than this has cells smaller than a pixel on a slide.
const MOST_ROWS: usize = 1024;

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
pub fn axis(game: &Game, solver: &mut Solver) -> Result<Vec<Site>> {
    let pieces = game.start().len();
    if pieces != 2 {
        return Err(Error::input(format!("a matrix shows two pieces, and this game has {pieces}"))
            .with_help("use --view reachable, tree or shortest"));
    }
    let budget = &mut solver.budget();
    let sites = Sites::new(game.board(), budget)?;
    let mut reached = FxHashSet::default();
    for (piece, &start) in game.pieces().zip(game.start()) {
        let mover = Mover::new(&sites, piece, false, budget)?;
        let roamed = mover.within(sites.site(start), u32::MAX, MOST_ROWS);
        reached.extend(roamed.iter().flatten().copied());
        if roamed.is_none() || reached.len() > MOST_ROWS {
            let message = format!("this matrix has more rows than the limit of {MOST_ROWS}");
            return Err(Error::limit(message).with_help("use a smaller board, or --view shortest"));
        }
    }
    let order = matrix_order(solver.space(game)?.0);
    Ok(order.into_iter().filter(|site| reached.contains(site)).collect())
}
