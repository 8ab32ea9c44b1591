//! The title and the captions of a product.

use super::parts::Parts;
use super::states::{Detail, States};
use crate::picture::within;
use crate::product::Product;
use crate::puzzle::{Moves, Play, Puzzle};
use crate::view::Content;
use crate::{describe, prose};

/// `path:3 × path:4, the tensor product`. Other games take their steps from some product.
pub fn title(puzzle: &Puzzle) -> String {
    let named = |product: Product| {
        let [a, b] = [0, 1].map(|piece| describe::move_graph(puzzle, piece));
        let board = puzzle.arena().as_board().map(|_| format!(" on {}", describe::arena(puzzle)));
        format!("{a} {} {b}{}", product.sign(), board.unwrap_or_default())
    };
    let whole = match (Product::behind(puzzle), puzzle.terms().play()) {
        (Some(product), _) => format!("{}, the {product} product", named(product)),
        (None, Play::Meet(Moves::Lockstep)) => {
            format!("The lockstep part of the strong product {}", named(Product::Strong))
        }
        (None, Play::Meet(_)) => {
            format!("{}, the Cartesian product taken in turns", named(Product::Cartesian))
        }
        (None, pursuit) => {
            format!("A {pursuit}: the Cartesian product {}, in turns", named(Product::Cartesian))
        }
    };
    if puzzle.constraints().is_empty() { whole } else { format!("{whole}, less what is forbidden") }
}

/// `12 states and 12 edges, in 2 components`.
pub fn census(content: &Content, edges: u64, parts: &Parts) -> String {
    let states = prose::count(content.nodes.len(), "state");
    let size = format!("{states} and {}", prose::count(edges, "edge"));
    let components = prose::count(parts.numbered + parts.lone, "component");
    match parts.lone {
        _ if content.hides_answer() || content.selection.depth.is_some() => {
            format!("{size}{}.", within(content))
        }
        0 => format!("{size}, in {components}."),
        1 => format!("{size}, in {components}, of which 1 is a lone state."),
        lone => format!("{size}, in {components}, of which {lone} are lone states."),
    }
}

/// A line for each thing that the legend cannot explain.
pub fn how_to_read(content: &Content, parts: &Parts, detail: Detail) -> Vec<String> {
    let turns = (content.space.turns().len() > 1).then_some(
        "A grid for each turn, interleaved: in each cell, A moves from the upper state and B from \
         the lower",
    );
    let numbers = match detail {
        Detail::Nothing => None,
        _ if !States::have_numbers(content, parts) => None,
        _ if content.has_values() => Some("A state's number counts the plies left with best play"),
        Detail::Names => Some("#1, #2 and so on number the components"),
        Detail::Numbers => Some("A state's number is that of its component"),
    };
    turns.into_iter().chain(numbers).map(|line| format!("{line}.")).collect()
}
