//! Solves a game and prints the play: `cargo run --example solve`

use jointgraph::{Board, Cell, Game, Rules, Solver};

fn main() -> jointgraph::Result<()> {
    let mut board = Board::new(8, 8)?;
    board.set("c3".parse()?, Cell::Bad)?;
    let game = Game::new(board, ["a5".parse()?, "a1".parse()?], Rules::default())?;

    match Solver::new().solve(&game)?.path() {
        Some(path) => path.iter().for_each(|squares| println!("{squares:?}")),
        None => println!("they never meet"),
    }
    Ok(())
}
