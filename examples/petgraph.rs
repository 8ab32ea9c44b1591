//! Runs petgraph's algorithms on a joint graph: `cargo run --example petgraph`

use jointgraph::petgraph::algo::{dijkstra, kosaraju_scc};
use jointgraph::{Board, Game, Rules, Solver};

fn main() -> jointgraph::Result<()> {
    let start = ["a1".parse()?, "h8".parse()?];
    let game = Game::new(Board::new(8, 8)?, start, Rules::new("knight".parse()?))?;
    let joint = Solver::new().graph(&game)?;

    for component in kosaraju_scc(joint.petgraph()) {
        let meetings = component.iter().filter(|&&node| joint.is_goal(node)).count();
        println!("a component of {} states holds {meetings} meetings", component.len());
    }

    let depths = dijkstra(joint.petgraph(), joint.start(), None, |_| 1);
    let meetings = depths.into_iter().filter(|&(node, _)| joint.is_goal(node));
    if let Some((node, depth)) = meetings.max_by_key(|&(node, depth)| (depth, node)) {
        println!("a farthest meeting is {}, after {depth} moves", joint.name(node));
    }
    Ok(())
}
