//! The view of one piece's moves, whose nodes are squares and not joint states.

use super::select::contact_on;
use super::{Contact, Content, Node, Selection, limits};
use crate::budget::Budget;
use crate::error::{Error, Result, affordable};
use crate::game::{Game, Site};
use crate::search::{Solution, Solver, Walks};
use crate::space::Space;

impl Selection {
    pub(super) fn moves(self, game: &Game, solver: &mut Solver) -> Result<(Content, Budget)> {
        let (piece, mut budget) = (self.piece, solver.budget());
        if piece >= game.start().len() {
            return Err(Error::input(format!(
                "there is no piece {}: the game has {}",
                piece + 1,
                game.start().len()
            )));
        }
        limits::charge(game.site_count() as f64, &mut budget)?;
        self.check_moves(game, &mut budget.clone())?;
        let space = Space::of_piece(game, piece, &mut budget)?;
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
}
