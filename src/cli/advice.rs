//! The ways out of an error, as flags.

use crate::error::Remedy;

pub fn with_flags(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::MoreMemory => "raise --max-memory",
        Remedy::MoreEdges => "raise --max-edges",
        Remedy::SmallerBoard => "use a smaller board or graph",
        Remedy::FewerPieces => "use fewer pieces",
        Remedy::LessDepth => "keep the states near the start with --depth N",
        Remedy::ShortestView => "use --view shortest",
        Remedy::MatrixView => "use --view matrix, which has a cell for each state and no edges",
        Remedy::NetworkView => "use --view reachable, tree or shortest",
        Remedy::WriteSvg => "write .svg",
        Remedy::OwnLayout => "leave out --plain",
        Remedy::AutoEngine => "use --engine auto",
        Remedy::UnstoredEngine => "use --engine auto, which stores no edges for a game this large",
        Remedy::FactoredEngine => "use --engine factored, which searches each piece alone",
        Remedy::OneKindOrOneEach => "give --piece once for all, or once for each piece",
        Remedy::OneGraphOrOneEach => "give --graph once for all, or once for each piece",
        Remedy::TwoKinds => "for pieces of two kinds, give --piece twice",
        Remedy::Chase => "for several pursuers, use --game chase",
        Remedy::Wait => "to let pieces stay where they are, use --wait",
        Remedy::GiveStart => "say where each piece starts with --at",
        Remedy::GiveTargets => "give each piece a target with --to",
        Remedy::NamesApart => "where names have commas, repeat the flag for each place",
        Remedy::PlacePieces => "mark each piece with `K`, or place them with --at",
        Remedy::EmptyBoard => {
            "draw one with `.` for open squares and `K` for pieces, or use --size and --at"
        }
        Remedy::NameGraphFormat => "if the file is in another format, name it with --graph-format",
        Remedy::ReadEdgeChase => {
            "for input of the form `n`, `x1 y1`, `x2 y2`, add --problem edge-chase"
        }
        Remedy::ReadBoards => "to read drawn boards, leave out --problem edge-chase",
    }
}
