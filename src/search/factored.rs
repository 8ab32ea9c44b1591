//! The `factored` engine: one search a piece, and no joint states at all.
//!
//! A piece that reaches a site in d moves can also be there in d + 2, d + 4 and so on. So its
//! shortest even and odd walks tell every time at which it can stand there.

use super::solution::Path;
use super::walks::Walks;
use crate::board::{Board, Square};
use crate::budget::Budget;
use crate::error::{Error, Result};
use crate::game::{Game, Moves, Play, Rules, Site, Sites};
use crate::piece::Piece;

/// How the pieces' moves add up to steps.
#[derive(Clone, Copy, Debug)]
pub enum Clock {
    Together,
    One,
    Alternate,
}

impl Clock {
    /// The clock of these rules, or why searching each piece alone would not be exact.
    pub fn of(rules: &Rules) -> Result<Self> {
        let can_waste_moves = rules.wait() || rules.kinds().iter().all(Piece::is_reversible);
        let reason = match rules.play() {
            Play::Meet(Moves::One) => return Ok(Self::One),
            Play::Meet(Moves::Together) if can_waste_moves => return Ok(Self::Together),
            Play::Meet(Moves::Alternate) if can_waste_moves => return Ok(Self::Alternate),
            Play::Meet(Moves::Together | Moves::Alternate) => {
                "a slide cannot always be undone to waste time"
            }
            Play::Meet(Moves::Lockstep) => "in lockstep one piece's move decides the others'",
            Play::Chase | Play::Duel => "in a pursuit each side answers the other",
        };
        Err(Error::input(format!(
            "the factored engine searches each piece alone, which is not exact here: {reason}"
        ))
        .with_help("use --engine auto"))
    }
}

pub struct Factored<'a> {
    clock: Clock,
    sites: &'a Sites,
    walks: Vec<Walks<'a>>,
}

impl<'a> Factored<'a> {
    pub fn search(game: &Game, sites: &'a Sites, budget: &mut Budget) -> Result<Self> {
        Ok(Self {
            clock: Clock::of(game.rules())?,
            sites,
            walks: Walks::of_each_piece(game, sites, budget)?,
        })
    }

    pub fn shortest_meeting(&self, board: &Board) -> Option<Path> {
        let is_open = |&(_, site): &(u32, Site)| board.is_open(self.sites.square(site));
        self.gatherings().filter(is_open).min().map(|(steps, site)| self.path_to(site, steps))
    }

    pub fn gathering_squares(&self) -> Vec<Square> {
        self.gatherings().map(|(_, site)| self.sites.square(site)).collect()
    }

    /// Each site on which the pieces can gather, after the fewest steps that it takes.
    fn gatherings(&self) -> impl Iterator<Item = (u32, Site)> {
        self.sites.all().filter_map(|site| Some((self.steps_to(site)?, site)))
    }

    fn steps_to(&self, site: Site) -> Option<u32> {
        let period = match self.clock {
            Clock::One => return self.walks.iter().map(|walks| walks.shortest(site)).sum(),
            Clock::Together => 2,
            Clock::Alternate => 2 * self.walks.len() as u32,
        };
        // Each period adds two moves to every piece, so the phase fixes all their parities.
        let earliest_in = |phase: u32| {
            let mut periods = 0;
            for (piece, walks) in self.walks.iter().enumerate() {
                let made = self.moves_made(piece, phase);
                periods =
                    periods.max(walks.shortest_with_parity(site, made)?.saturating_sub(made) / 2);
            }
            let steps = phase + periods * period;
            let arrives = |(piece, walks): (usize, &Walks)| {
                walks.can_be_at(site, self.moves_made(piece, steps))
            };
            self.walks.iter().enumerate().all(arrives).then_some(steps)
        };
        (0..period).filter_map(earliest_in).min()
    }

    /// How many moves `piece` has made after `steps` steps, where the rules fix that.
    fn moves_made(&self, piece: usize, steps: u32) -> u32 {
        match self.clock {
            Clock::Alternate => {
                steps.saturating_sub(piece as u32).div_ceil(self.walks.len() as u32)
            }
            Clock::Together | Clock::One => steps,
        }
    }

    /// The path to a gathering. Like the other engines, it takes each state's lowest parent.
    fn path_to(&self, site: Site, steps: u32) -> Path {
        let end = (steps, vec![site; self.walks.len()]);
        let back = |(steps, at): &(u32, Vec<Site>)| {
            Some((steps.checked_sub(1)?, self.parent(at, *steps)?))
        };
        let squares =
            |(_, at): (u32, Vec<Site>)| at.iter().map(|&site| self.sites.square(site)).collect();
        let mut path: Vec<_> = std::iter::successors(Some(end), back).map(squares).collect();
        path.reverse();
        path
    }

    fn parent(&self, at: &[Site], steps: u32) -> Option<Vec<Site>> {
        let pieces = self.walks.iter().zip(at).enumerate();
        if let Clock::One = self.clock {
            let undo_one = |(piece, (walks, &site)): (usize, (&Walks, &Site))| {
                let nearer = walks.shortest(site)?.checked_sub(1)?;
                let mut parent = at.to_vec();
                parent[piece] =
                    walks.lowest_source(site, |from| walks.shortest(from) == Some(nearer))?;
                Some(parent)
            };
            return pieces.filter_map(undo_one).min();
        }
        let undo = |(piece, (walks, &site)): (usize, (&Walks, &Site))| match self
            .moves_made(piece, steps - 1)
        {
            made if made == self.moves_made(piece, steps) => Some(site),
            made => walks.lowest_source(site, |from| walks.can_be_at(from, made)),
        };
        pieces.map(undo).collect()
    }
}
