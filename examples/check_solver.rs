//! Checks a solver function of your own on every placement: `cargo run --example check_solver`

use jointgraph::{Board, Game, Rules, Solver, Square};

/// The claim under test: semiknights meet if they are a multiple of 4 apart in both directions.
fn my_solver(a: Square, b: Square) -> bool {
    a.file() % 4 == b.file() % 4 && a.rank() % 4 == b.rank() % 4
}

fn main() -> jointgraph::Result<()> {
    let mut solver = Solver::new();
    for (rows, cols) in [(8, 8), (3, 8), (2, 8)] {
        let board = Board::new(rows, cols)?;
        let mut wrong = Vec::new();
        for (a, b) in board.squares().flat_map(|a| board.squares().map(move |b| (a, b))) {
            let game = Game::new(board.clone(), [a, b], Rules::default())?;
            if solver.moves(&game)?.is_some() != my_solver(a, b) {
                wrong.push((a, b));
            }
        }
        match wrong.first() {
            None => println!("{rows}x{cols}: right on every placement"),
            Some((a, b)) => {
                println!("{rows}x{cols}: wrong on {}, such as {a} and {b}", wrong.len())
            }
        }
    }
    Ok(())
}
