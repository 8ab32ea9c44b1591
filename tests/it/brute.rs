//! The rules again, slow and plain, sharing no code with the library.

use std::collections::{BTreeMap, BTreeSet};

use jointgraph::{Board, Cell, Game, Moves, Play, Rules, Square};
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// A file and a rank.
pub type Spot = (i32, i32);
/// Where the pieces stand, and whose turn it is.
pub type State = (Vec<Spot>, usize);

const LEAPERS: [&str; 7] = ["semiknight", "knight", "wazir", "ferz", "king", "FD", "1,3"];
const OTHERS: [&str; 6] = ["rook", "bishop", "queen", "W2", "NN", "edge-slider"];

#[derive(Clone, Debug)]
pub struct Spec {
    /// Bottom row first.
    pub cells: Vec<Vec<char>>,
    pub start: Vec<Spot>,
    pub pieces: Vec<&'static str>,
    /// One of the four `--moves`, or `chase` or `duel`.
    pub play: &'static str,
    pub wait: bool,
}

pub fn meetings(side: usize) -> impl Strategy<Value = Spec> {
    specs(&["together", "together", "one", "alternate", "lockstep"], side)
}

pub fn pursuits(side: usize) -> impl Strategy<Value = Spec> {
    specs(&["chase", "duel"], side)
}

fn specs(plays: &'static [&'static str], side: usize) -> impl Strategy<Value = Spec> {
    let fills = select(&[".", ".....#", ".####", "....X", "...#XX"]);
    let cells = (1..=side, 1..=side, fills, prop::collection::vec(any::<Index>(), side * side));
    let pieces = any::<[(Index, Index); 3]>();
    let flags = (prop::bool::weighted(0.25), prop::bool::weighted(0.6), prop::bool::weighted(0.2));
    (select(plays), cells, pieces, flags).prop_map(|(play, cells, picks, (three, alike, wait))| {
        let ((rows, cols, fill, draws), lockstep) = (cells, play == "lockstep");
        let count = if three && play != "duel" { 3 } else { 2 };
        let (rows, cols) = if count == 3 { (rows.min(3), cols.min(3)) } else { (rows, cols) };
        let cell = |draw: &Index| char::from(*draw.get(fill.as_bytes()));
        let row = |draws: &[Index]| draws.iter().map(cell).collect::<Vec<_>>();
        let mut cells: Vec<_> = draws.chunks(cols).take(rows).map(row).collect();

        let kinds = if lockstep { LEAPERS.to_vec() } else { [&LEAPERS[..], &OTHERS].concat() };
        let kind = |piece: usize| *picks[if alike || lockstep { 0 } else { piece }].0.get(&kinds);
        let start = picks[..count].iter().map(|(_, place)| {
            let (file, rank) = (place.index(rows * cols) % cols, place.index(rows * cols) / cols);
            cells[rank][file] = if cells[rank][file] == 'X' { '.' } else { cells[rank][file] };
            (file as i32, rank as i32)
        });
        let start = start.collect();
        Spec { cells, start, pieces: (0..count).map(kind).collect(), play, wait: wait && !lockstep }
    })
}

/// Whether `piece` moves by this offset, and if so the leap that it repeats on the way.
fn leap_of(piece: &str, (x, y): Spot) -> Option<Spot> {
    let (short, long) = (x.abs().min(y.abs()), x.abs().max(y.abs()));
    let (step, straight, slant) = ((x.signum(), y.signum()), short == 0, short == long);
    let whole = |allowed: bool| allowed.then_some((x, y));
    match piece {
        _ if long == 0 => None,
        "semiknight" => whole((short, long) == (2, 2)),
        "knight" => whole((short, long) == (1, 2)),
        "wazir" => whole((short, long) == (0, 1)),
        "ferz" => whole((short, long) == (1, 1)),
        "king" => whole(long == 1),
        "FD" => whole((short, long) == (1, 1) || (short, long) == (0, 2)),
        "1,3" => whole((short, long) == (1, 3)),
        "rook" => straight.then_some(step),
        "bishop" => slant.then_some(step),
        "queen" | "edge-slider" => (straight || slant).then_some(step),
        "W2" => (straight && long <= 2).then_some(step),
        "NN" => (long == 2 * short).then(|| (x / short, y / short)),
        _ => panic!("no such piece: {piece}"),
    }
}

impl Spec {
    fn cell(&self, (file, rank): Spot) -> char {
        let row = self.cells.get(rank as usize);
        row.and_then(|row| row.get(file as usize)).copied().unwrap_or('X')
    }

    pub fn spots(&self) -> Vec<Spot> {
        let (rows, cols) = (self.cells.len() as i32, self.cells[0].len() as i32);
        let all = (0..cols).flat_map(|file| (0..rows).map(move |rank| (file, rank)));
        all.filter(|&spot| self.cell(spot) != 'X').collect()
    }

    pub fn is_pursuit(&self) -> bool {
        matches!(self.play, "chase" | "duel")
    }

    pub fn turns(&self) -> usize {
        match self.play {
            "alternate" => self.start.len(),
            _ => 1 + usize::from(self.is_pursuit()),
        }
    }

    pub fn targets(&self, piece: usize, from: Spot) -> Vec<Spot> {
        let can_reach = |&to: &Spot| {
            let offset = (to.0 - from.0, to.1 - from.1);
            let Some((x, y)) = leap_of(self.pieces[piece], offset) else {
                return self.wait && to == from;
            };
            let mut way =
                (1..).map(|n| (from.0 + n * x, from.1 + n * y)).take_while(|&spot| spot != to);
            let may_stop = self.pieces[piece] != "edge-slider"
                || offset.0.abs() + offset.1.abs() == 1
                || self.cell((to.0 + x, to.1 + y)) == 'X';
            may_stop && way.all(|spot| self.cell(spot) != 'X')
        };
        self.spots().into_iter().filter(can_reach).collect()
    }

    pub fn is_goal(&self, at: &[Spot]) -> bool {
        let (last, others) = at.split_last().unwrap();
        let sharing = others.iter().filter(|&spot| spot == last).count();
        self.cell(*last) == '.' && sharing >= if self.is_pursuit() { 1 } else { others.len() }
    }

    pub fn successors(&self, (at, turn): &State) -> BTreeSet<State> {
        let moved = |movers: std::ops::Range<usize>| {
            let choices = |piece: usize| match self.targets(piece, at[piece]) {
                _ if !movers.contains(&piece) => vec![at[piece]],
                targets if targets.is_empty() && self.is_pursuit() => vec![at[piece]],
                targets => targets,
            };
            combinations((0..at.len()).map(choices))
        };
        let last = at.len() - 1;
        let placements = match self.play {
            "together" => moved(0..at.len()),
            "one" => (0..at.len()).flat_map(|piece| moved(piece..piece + 1)).collect(),
            "alternate" => moved(*turn..turn + 1),
            "lockstep" => {
                let offsets = (-3..=3).flat_map(|x| (-3..=3).map(move |y| (x, y)));
                let leaps = offsets.filter_map(|offset| leap_of(self.pieces[0], offset));
                let leap = |from: Spot, (x, y): Spot| {
                    Some((from.0 + x, from.1 + y)).filter(|&to| self.cell(to) != 'X')
                };
                leaps
                    .map(|by| at.iter().map(|&from| leap(from, by).unwrap_or(from)).collect())
                    .collect()
            }
            _ if self.is_goal(at) => Vec::new(),
            _ => moved(if *turn == 0 { 0..last } else { last..at.len() }),
        };
        let states = placements.into_iter().map(|next| (next, (turn + 1) % self.turns()));
        states.filter(|next| (&next.0, &next.1) != (at, turn)).collect()
    }

    pub fn states(&self) -> Vec<State> {
        let placements = combinations(self.start.iter().map(|_| self.spots()));
        (0..self.turns())
            .flat_map(|turn| placements.iter().map(move |at| (at.clone(), turn)))
            .collect()
    }

    pub fn depths(&self) -> BTreeMap<State, u32> {
        distances((self.start.clone(), 0), |state| self.successors(state))
    }

    pub fn fewest_moves(&self) -> Option<u32> {
        self.depths()
            .into_iter()
            .filter(|((at, _), _)| self.is_goal(at))
            .map(|(_, depth)| depth)
            .min()
    }

    /// Whether each step of `path` is legal, from the start to a goal.
    pub fn replays(&self, path: &[Vec<Square>]) -> bool {
        let spots = |squares: &Vec<Square>| {
            squares.iter().map(|s| (s.file().into(), s.rank().into())).collect()
        };
        let states: Vec<State> = path.iter().map(spots).zip((0..self.turns()).cycle()).collect();
        states[0].0 == self.start
            && states.windows(2).all(|step| self.successors(&step[0]).contains(&step[1]))
            && self.is_goal(&states[states.len() - 1].0)
    }

    pub fn id(&self, (at, turn): &State) -> String {
        let squares = at.iter().copied().map(name).collect::<Vec<_>>().join("_");
        if self.turns() > 1 { format!("{squares}_t{}", turn + 1) } else { squares }
    }

    /// The board, for the command's stdin.
    pub fn text(&self) -> String {
        self.cells.iter().rev().map(|row| String::from_iter(row) + "\n").collect()
    }

    pub fn flags(&self) -> String {
        let at = self.start.iter().copied().map(name).collect::<Vec<_>>().join(",");
        let (pieces, wait) = (self.pieces.join(" --piece "), if self.wait { "--wait" } else { "" });
        let flag = if self.is_pursuit() { "game" } else { "moves" };
        format!("- --at {at} --piece {pieces} --{flag} {} {wait}", self.play)
    }

    pub fn game(&self) -> Game {
        let mut board = Board::new(self.cells.len(), self.cells[0].len()).unwrap();
        for square in board.squares() {
            let cell = match self.cell((square.file().into(), square.rank().into())) {
                '.' => Cell::Open,
                '#' => Cell::Bad,
                _ => Cell::Wall,
            };
            board.set(square, cell).unwrap();
        }
        let play = match self.play {
            "together" => Play::Meet(Moves::Together),
            "one" => Play::Meet(Moves::One),
            "alternate" => Play::Meet(Moves::Alternate),
            "lockstep" => Play::Meet(Moves::Lockstep),
            "chase" => Play::Chase,
            _ => Play::Duel,
        };
        let rules = Rules::mixed(self.pieces.iter().map(|name| name.parse().unwrap()));
        let start: Vec<_> = self.start.iter().map(|&spot| name(spot).parse().unwrap()).collect();
        Game::new(board, start, rules.with_play(play).with_wait(self.wait)).unwrap()
    }
}

pub fn name((file, rank): Spot) -> String {
    format!("{}{}", char::from(b'a' + file as u8), rank + 1)
}

fn combinations(choices: impl Iterator<Item = Vec<Spot>>) -> Vec<Vec<Spot>> {
    choices.fold(vec![Vec::new()], |heads, spots| {
        heads
            .iter()
            .flat_map(|head| spots.iter().map(|&spot| [&head[..], &[spot]].concat()))
            .collect()
    })
}

pub fn distances<T: Ord + Clone, I: IntoIterator<Item = T>>(
    start: T,
    next: impl Fn(&T) -> I,
) -> BTreeMap<T, u32> {
    let (mut found, mut layer) = (BTreeMap::new(), BTreeSet::from([start]));
    for depth in 0.. {
        found.extend(layer.iter().map(|node| (node.clone(), depth)));
        layer = layer.iter().flat_map(&next).filter(|node| !found.contains_key(node)).collect();
        if layer.is_empty() {
            break;
        }
    }
    found
}
