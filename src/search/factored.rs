//! The `factored` engine: one search a piece, and no joint states at all.
//!
//! A piece that reaches a site in d moves can also be there in d + 2, d + 4 and so on. So its
//! shortest even and odd walks tell every time at which it can stand there.

use arrayvec::ArrayVec;

use super::clock::{Clock, Lengths};
use super::walks::Walks;
use crate::graph::{MOST_PIECES, Place, Placement, Site};
use crate::puzzle::{Pattern, Puzzle};

type Lineup = ArrayVec<Site, MOST_PIECES>;

pub struct Factored<'a> {
    puzzle: &'a Puzzle,
    clock: Clock,
    walks: Vec<Walks>,
}

impl<'a> Factored<'a> {
    /// `walks` are each piece's, from its start.
    pub fn new(puzzle: &'a Puzzle, walks: Vec<Walks>) -> Self {
        Self { puzzle, clock: Clock::of(puzzle), walks }
    }

    /// Like the other engines, it ends at the lowest goal, and takes each state's lowest parent.
    pub fn shortest_path(&self) -> Option<Vec<Placement>> {
        let goals = self.puzzle.patterns().filter(|pattern| pattern.counts(self.puzzle.arena()));
        let timed = goals.filter_map(|pattern| Some((self.steps_to(pattern)?, pattern)));
        let (steps, pattern) = timed.min_by_key(|&(steps, _)| steps)?;

        let end = (steps, self.lowest_end(pattern, steps)?);
        let back =
            |(steps, at): &(u32, Lineup)| Some((steps.checked_sub(1)?, self.parent(at, *steps)?));
        let lineups = std::iter::successors(Some(end), back);
        let mut path: Vec<_> = lineups.map(|(_, at)| self.placement(&at)).collect();
        path.reverse();
        Some(path)
    }

    /// The places, bad ones too, on which the pieces can come together within `most` steps.
    pub fn gathering_places(&self, most: u32) -> Vec<Place> {
        let is_reached =
            |&pattern: &Pattern| self.steps_to(pattern).is_some_and(|steps| steps <= most);
        let reached = self.puzzle.patterns().filter(is_reached);
        reached.filter_map(Pattern::shared_place).collect()
    }

    fn steps_to(&self, pattern: Pattern) -> Option<u32> {
        let pieces = self.walks.iter().enumerate();
        let lengths: ArrayVec<_, MOST_PIECES> =
            pieces.map(|(piece, walks)| walks.lengths_to(pattern.need(piece))).collect();
        self.clock.fewest_steps(&lengths, 0, |steps| {
            lengths.iter().enumerate().all(|(piece, &own)| self.is_on_time(piece, own, steps))
        })
    }

    /// Whether `piece` can end a walk of these `lengths` after exactly `steps` steps.
    fn is_on_time(&self, piece: usize, lengths: Lengths, steps: u32) -> bool {
        let moves = self.clock.moves_made(piece, 0, steps);
        moves.is_some_and(|moves| self.walks[piece].can_take(lengths, moves))
    }

    fn lowest_end(&self, pattern: Pattern, steps: u32) -> Option<Lineup> {
        let end = |(piece, walks): (usize, &Walks)| {
            let need = pattern.need(piece);
            let nearest = walks.lengths_to(need).shortest();
            let mut lowest = None;
            need.each_site(walks.sites(), |site| {
                let will_do = match self.clock {
                    Clock::Sum => walks.lengths(site).shortest() == nearest,
                    _ => self.is_on_time(piece, walks.lengths(site), steps),
                };
                if will_do && lowest.is_none_or(|lowest| site < lowest) {
                    lowest = Some(site);
                }
            });
            lowest
        };
        self.walks.iter().enumerate().map(end).collect()
    }

    fn parent(&self, at: &Lineup, steps: u32) -> Option<Lineup> {
        let pieces = 0..at.len();
        if self.clock == Clock::Sum {
            return pieces.filter_map(|piece| self.with_one_undone(at, piece)).min();
        }
        let undo = |piece: usize| {
            let made = |steps| self.clock.moves_made(piece, 0, steps);
            if made(steps - 1) == made(steps) {
                return Some(at[piece]);
            }
            self.walks[piece].lowest_source(at[piece], |own| self.is_on_time(piece, own, steps - 1))
        };
        pieces.map(undo).collect()
    }

    /// `at`, with `piece` one move nearer its start.
    fn with_one_undone(&self, at: &Lineup, piece: usize) -> Option<Lineup> {
        let walks = &self.walks[piece];
        let nearer = walks.lengths(at[piece]).shortest()?.checked_sub(1)?;
        let mut parent = at.clone();
        parent[piece] = walks.lowest_source(at[piece], |own| own.shortest() == Some(nearer))?;
        Some(parent)
    }

    fn placement(&self, at: &[Site]) -> Placement {
        Placement::new(self.walks.iter().zip(at).map(|(walks, &site)| walks.sites().place(site)))
    }
}
