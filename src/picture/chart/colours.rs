//! The colours that a graph gives its vertices, where the rules make them matter.

use itertools::Itertools;

use crate::graph::Factor;
use crate::picture::scene::Colour;
use crate::picture::style::{self, PIECES};
use crate::prose;
use crate::puzzle::{Forbid, Puzzle};

/// A name that says what it looks like must look like it.
const NAMED: [(&str, Colour); 8] = [
    ("red", Colour(0xF5A9A0)),
    ("blue", Colour(0xA6CBF0)),
    ("green", Colour(0xA8DDB0)),
    ("yellow", Colour(0xF7EC9A)),
    ("orange", Colour(0xF9CB8F)),
    ("purple", Colour(0xCDB4E6)),
    ("black", Colour(0x8F98A5)),
    ("white", style::WHITE),
];

/// The name and the tint of each colour, by its number. Empty if they are too many to tell apart.
pub fn tints(puzzle: &Puzzle, factors: &[Factor]) -> Vec<(u32, String, Colour)> {
    if !puzzle.terms().forbidden().contains(&Forbid::Color) {
        return Vec::new();
    }
    let coloured = factors.iter().flat_map(|Factor { graph, sites }| {
        let colour =
            |site| puzzle.arena().colour(sites.place(site)).zip(graph.color(site as usize));
        sites.all().filter_map(colour)
    });
    let colours = coloured.unique_by(|&(number, _)| number).take(PIECES.len() + 1).collect_vec();
    if colours.len() > PIECES.len() {
        return Vec::new();
    }
    let tint = |((number, name), spare): ((u32, &str), Colour)| {
        let named = NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name));
        (
            number,
            prose::shortened(prose::printable(name)),
            named.map_or(style::pale(spare), |&(_, tint)| tint),
        )
    };
    colours.into_iter().zip(PIECES).map(tint).collect()
}
