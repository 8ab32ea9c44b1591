//! The ids of the nodes, and the loop that writes millions of edges between them.

use std::io::{self, Write};

use crate::view::{Content, NodeId};

/// Every node's id, end to end. Ids hold only letters, digits and `_`, so no format escapes them.
pub struct Names {
    text: String,
    ends: Vec<usize>,
}

impl Names {
    pub fn of(content: &Content) -> Self {
        let (mut text, mut ends) = (String::new(), Vec::with_capacity(content.nodes.len() + 1));
        ends.push(0);
        for node in &content.nodes {
            text += &content.space.name(node.state);
            ends.push(text.len());
        }
        Self { text, ends }
    }

    pub fn get(&self, node: NodeId) -> &str {
        &self.text[self.ends[node as usize]..self.ends[node as usize + 1]]
    }
}

/// The text of an edge, up to its target.
pub struct EdgeText<'a> {
    pub before: &'a str,
    pub between: &'a str,
    /// Between one edge and the next.
    pub separator: &'a str,
}

impl EdgeText<'_> {
    /// Writes every edge, each ending in what `after` appends.
    pub fn write(
        &self,
        content: &Content,
        names: &Names,
        after: impl Fn(NodeId, NodeId, &mut String),
        out: &mut impl Write,
    ) -> io::Result<()> {
        const CHUNK: usize = 1 << 17;
        let (mut chunk, mut head) = (String::new(), String::new());
        let mut skipped = self.separator.len();
        for from in content.ids() {
            head.clear();
            head.extend([self.separator, self.before, names.get(from), self.between]);
            content.edges_from(from, |to| {
                chunk.push_str(&head);
                chunk.push_str(names.get(to));
                after(from, to, &mut chunk);
            });
            if chunk.len() >= CHUNK {
                out.write_all(&chunk.as_bytes()[std::mem::take(&mut skipped)..])?;
                chunk.clear();
            }
        }
        out.write_all(chunk.as_bytes().get(skipped..).unwrap_or_default())
    }
}
