//! Where the nodes of a tree sit across its layers, and where trees sit on a page.

use super::scene::{Point, point};
use crate::view::NodeId;

/// For each node of each layer, its place from 0 to 1 in a tidy drawing: the leaves evenly spaced,
/// and each parent in the middle of those below it. Also gives the number of leaves.
pub fn tidy(layers: &[Vec<NodeId>], parents: &[NodeId]) -> (Vec<Vec<f32>>, usize) {
    // For each node, where its parent is in the layer above.
    let mut above = vec![vec![0]];
    for pair in layers.windows(2) {
        let mut index = 0;
        let advance = |&node: &NodeId| {
            index += pair[0][index..]
                .iter()
                .take_while(|&&other| other != parents[node as usize])
                .count();
            index
        };
        above.push(pair[1].iter().map(advance).collect());
    }

    let mut leaves: Vec<_> = layers.iter().map(|layer| vec![0; layer.len()]).collect();
    for depth in (0..layers.len()).rev() {
        for index in 0..layers[depth].len() {
            leaves[depth][index] = leaves[depth][index].max(1);
            if depth > 0 {
                leaves[depth - 1][above[depth][index]] += leaves[depth][index];
            }
        }
    }

    let total = leaves[0][0];
    let mut places = Vec::new();
    let mut free = vec![0];
    for (above, leaves) in above.iter().zip(&leaves) {
        let take = |(&parent, &leaves): (&usize, &usize)| {
            free[parent] += leaves;
            free[parent] - leaves
        };
        let firsts: Vec<usize> = above.iter().zip(leaves).map(take).collect();
        places.push(
            firsts
                .iter()
                .zip(leaves)
                .map(|(&first, &leaves)| (first as f32 + leaves as f32 / 2.0) / total as f32)
                .collect(),
        );
        free = firsts;
    }
    (places, total)
}

/// Nudges ascending `places` within 0 to 1 until each has `room` to itself, or an equal share.
pub fn make_room(places: &mut [f32], room: f32) {
    let count = places.len();
    let room = room.min(1.0 / places.len() as f32);
    for (index, place) in places.iter_mut().enumerate() {
        *place =
            place.max((index as f32 + 0.5) * room).min(1.0 - ((count - index) as f32 - 0.5) * room);
    }
    // Pushing only to the right, or only to the left, makes a layer lean. The mean does not.
    let (mut right, mut left) = (places.to_vec(), places.to_vec());
    for index in 1..count {
        right[index] = right[index].max(right[index - 1] + room);
        left[count - 1 - index] = left[count - 1 - index].min(left[count - index] - room);
    }
    for ((place, right), left) in places.iter_mut().zip(right).zip(left) {
        *place = (right + left) / 2.0;
    }
}

/// The size of a page that is well filled and shaped like a slide, and the top left corners of
/// boxes of these `sizes` in rows on it.
pub fn pack(sizes: &[Point], gap: f32) -> (Point, Vec<Point>) {
    /// Widths over heights: the ideal, and those that are tried.
    const SLIDE: f32 = 1.9;
    const ASPECTS: [f32; 4] = [SLIDE, 1.4, 2.6, 1.0];
    let area: f32 = sizes.iter().map(|size| (size.x + gap) * (size.y + gap)).sum();
    let cost = |page: Point| {
        let stretch = page.x / page.y / SLIDE;
        page.x * page.y * stretch.max(stretch.recip()).sqrt()
    };
    let pages = ASPECTS.into_iter().map(|aspect| in_rows(sizes, (aspect * area).sqrt(), gap));
    pages.min_by(|(a, _), (b, _)| cost(*a).total_cmp(&cost(*b))).unwrap_or_default()
}

/// The size of the page, and the top left corner of each box, in rows of about `width`.
pub fn in_rows(sizes: &[Point], width: f32, gap: f32) -> (Point, Vec<Point>) {
    let mut page = Point::default();
    let mut corner = Point::default();
    let mut corners = Vec::new();
    for size in sizes {
        if corner.x > 0.0 && corner.x + size.x / 2.0 > width {
            corner = point(0.0, page.y + gap);
        }
        page = point(page.x.max(corner.x + size.x), page.y.max(corner.y + size.y));
        corners.push(corner);
        corner.x += size.x + gap;
    }
    (page, corners)
}
