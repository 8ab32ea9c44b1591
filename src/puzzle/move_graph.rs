//! Where one piece can go, whether a board or a stored graph says so.

use std::sync::Arc;

use super::{Arena, Ground};
use crate::board::Mover;
use crate::budget::Budget;
use crate::error::Result;
use crate::graph::{MoveTable, Outline, Site, Sites};

/// One piece's sites, and its moves among them.
///
/// A method that takes a `visit` calls it for each site, perhaps more than once. Where it returns
/// false on a board, the sites beyond that one on the same line may be left out.
#[derive(Debug)]
pub struct MoveGraph {
    sites: Arc<Sites>,
    source: Source,
    /// Whether there is a loop at every site.
    wait: bool,
    /// The graph of which this is a part.
    whole: Option<Arc<Self>>,
}

#[derive(Debug)]
enum Source {
    /// Worked out on demand, because a rider on a large board has too many moves to store.
    Board(Mover),
    Stored(Arc<MoveTable>),
}

impl MoveGraph {
    pub(super) fn of_each_piece(
        arena: &Arena,
        pieces: usize,
        wait: bool,
        budget: &mut Budget,
    ) -> Result<Vec<Arc<Self>>> {
        let mut graphs: Vec<Arc<Self>> = Vec::new();
        for piece in 0..pieces {
            if let Some(earlier) = arena.earlier_alike(piece) {
                graphs.push(Arc::clone(&graphs[earlier]));
                continue;
            }
            // The first piece stands for all that are alike, so this one has an entry of its own.
            let (sites, source) = match arena.ground() {
                Ground::Board { board, pieces } => {
                    let sites = match graphs.first() {
                        Some(first) => Arc::clone(&first.sites),
                        None => Arc::new(board.sites(budget)?),
                    };
                    let mover = Mover::new(board, Arc::clone(&sites), &pieces[piece], budget)?;
                    (sites, Source::Board(mover))
                }
                Ground::Graphs { factors, .. } => {
                    let factor = &factors[piece];
                    (Arc::clone(&factor.sites), Source::Stored(Arc::clone(factor.graph.table())))
                }
            };
            graphs.push(Arc::new(Self { sites, source, wait, whole: None }));
        }
        Ok(graphs)
    }

    pub fn stored(sites: Arc<Sites>, table: Arc<MoveTable>) -> Self {
        Self { sites, source: Source::Stored(table), wait: false, whole: None }
    }

    pub(super) fn cut_from(self, whole: &Arc<Self>) -> Self {
        Self { whole: Some(Arc::clone(whole)), ..self }
    }

    pub fn sites(&self) -> &Arc<Sites> {
        &self.sites
    }

    /// Whether each move can be undone.
    pub fn is_reversible(&self) -> bool {
        match &self.source {
            Source::Board(mover) => mover.is_reversible(),
            Source::Stored(table) => table.is_reversible(),
        }
    }

    /// Visits the sites that one move leads to.
    #[inline]
    pub fn moves_from(&self, from: Site, mut visit: impl FnMut(Site) -> bool) {
        if self.wait {
            visit(from);
        }
        match &self.source {
            Source::Board(mover) => mover.moves_from(from, visit),
            Source::Stored(table) => table.from(from).iter().for_each(|&to| _ = visit(to)),
        }
    }

    /// Visits the sites from which one move leads here.
    pub fn moves_to(&self, to: Site, mut visit: impl FnMut(Site) -> bool) {
        if self.wait {
            visit(to);
        }
        match &self.source {
            Source::Board(mover) => mover.moves_to(to, visit),
            Source::Stored(table) => {
                table.reversed().from(to).iter().for_each(|&from| _ = visit(from));
            }
        }
    }

    /// Lists the sites that one move leads to: ascending, and each once.
    pub fn list_moves(&self, from: Site, row: &mut Vec<Site>) {
        row.clear();
        self.moves_from(from, |to| {
            row.push(to);
            true
        });
        row.sort_unstable();
        row.dedup();
    }

    pub fn can_move(&self, from: Site) -> bool {
        let mut found = false;
        self.moves_from(from, |_| {
            found = true;
            false
        });
        found
    }

    /// All the moves, stored. With `stuck_stays`, a piece that has no move stays where it is.
    pub fn table(&self, stuck_stays: bool, budget: &mut Budget) -> Result<Arc<MoveTable>> {
        let adds_stays = self.wait || stuck_stays;
        let own_moves = match &self.source {
            Source::Stored(table) if !adds_stays => return Ok(Arc::clone(table)),
            Source::Stored(table) => table.len() as u64,
            Source::Board(mover) => mover.most_moves(),
        };
        let sites = self.sites.len();
        let outline = Outline {
            sites,
            most_moves: own_moves + if adds_stays { sites as u64 } else { 0 },
            is_reversible: self.is_reversible(),
        };
        let table = MoveTable::build(outline, budget, |from, row| {
            self.list_moves(from, row);
            if row.is_empty() && stuck_stays {
                row.push(from);
            }
        });
        table.map(Arc::new)
    }

    /// A table for each leap on a board, in which the piece stays where it cannot make that leap.
    pub fn leap_tables(&self, budget: &mut Budget) -> Result<Vec<Arc<MoveTable>>> {
        let whole = self.whole.as_deref().unwrap_or(self);
        let Source::Board(mover) = &whole.source else { return Ok(Vec::new()) };
        let sites = self.sites.len();
        let outline = Outline { sites, most_moves: sites as u64, is_reversible: false };
        let tables = mover.leaps().map(|leap| {
            let landing = |from| {
                let to = leap(whole.sites.site(self.sites.place(from))?)?;
                self.sites.site(whole.sites.place(to))
            };
            MoveTable::build(outline, budget, |from, row| row.push(landing(from).unwrap_or(from)))
        });
        tables.map(|table| table.map(Arc::new)).collect()
    }
}
