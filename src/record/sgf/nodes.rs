//! The nodes of one game of SGF. Each keeps its text, so that nothing is lost that is not understood.

use std::iter;
use std::ops::Range;

use super::tokens::{Token, tokens};

/// A node's place in the order in which they are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct NodeId(usize);

/// It is small, as a file may have millions. A file's length fits in 32 bits.
#[derive(Clone, Debug)]
struct Node {
    text: Range<u32>,
    /// This node and all its descendants, which come straight after it, are so many.
    size: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Nodes {
    text: String,
    nodes: Vec<Node>,
}

impl Nodes {
    /// It has no text, and comes before the game's first node, which may already hold a move.
    pub(super) const ROOT: NodeId = NodeId(0);

    pub(super) fn parse(text: String) -> Self {
        let mut nodes = vec![Node { text: 0..0, size: 1 }];
        // These are the nodes whose descendants are still coming, and how many of them each open bracket came after.
        let mut open = Vec::new();
        let mut brackets = Vec::new();
        let mut previous = Token::Open;
        for (span, token) in tokens(&text) {
            let end = span.end as u32;
            let count = nodes.len() as u32;
            match (&token, &previous) {
                (Token::Open, _) => brackets.push(open.len()),
                (Token::Close, _) => {
                    for index in open.drain(brackets.pop().unwrap_or(0)..) {
                        nodes[index as usize].size = count - index;
                    }
                }
                (Token::Node, Token::Open | Token::Close | Token::Value(..)) => {
                    open.push(count);
                    nodes.push(Node { text: end - u32::from(!span.is_empty())..end, size: 1 });
                }
                // An empty node takes no room, but is kept with the text of the next.
                (Token::Node | Token::Value(..), _) => nodes[count as usize - 1].text.end = end,
            }
            previous = token;
        }
        nodes[0].size = nodes.len() as u32;
        Self { text, nodes }
    }

    pub(super) fn text(&self, NodeId(index): NodeId) -> &str {
        let Range { start, end } = self.nodes[index].text;
        &self.text[start as usize..end as usize]
    }

    fn end(&self, index: usize) -> usize {
        index + self.nodes[index].size as usize
    }

    pub(super) fn children(&self, NodeId(parent): NodeId) -> impl Iterator<Item = NodeId> {
        let within = move |index: usize| (index < self.end(parent)).then_some(index);
        iter::successors(within(parent + 1), move |&child| within(self.end(child))).map(NodeId)
    }

    /// The node, its first child, that one's first child, and so on.
    pub(super) fn first_variation(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(node), |&parent| self.children(parent).next())
    }

    /// Gives the last node of `path`, which starts at the root, one more child. Later nodes get new ids.
    pub(super) fn add(&mut self, path: &[NodeId], text: &str) -> NodeId {
        let index = self.end(path[path.len() - 1].0);
        let start = self.text.len() as u32;
        self.text += text;
        self.nodes.insert(index, Node { text: start..self.text.len() as u32, size: 1 });
        for ancestor in path {
            self.nodes[ancestor.0].size += 1;
        }
        NodeId(index)
    }

    /// Removes a child of the last node of `path`, with its descendants. Later nodes get new ids.
    pub(super) fn remove(&mut self, path: &[NodeId], NodeId(child): NodeId) {
        let size = self.nodes[child].size;
        self.nodes.drain(child..self.end(child));
        for ancestor in path {
            self.nodes[ancestor.0].size -= size;
        }
    }

    /// The game's first node. There is none if several variations start at the root.
    pub(super) fn first(&self) -> Option<NodeId> {
        self.children(Self::ROOT).next().filter(|node| self.end(node.0) == self.nodes.len())
    }

    /// The whole game, with `first` in place of the text of its first node.
    pub(super) fn write(&self, first: &str) -> String {
        let mut text = format!("({first}\n");
        let mut bracket_ends = Vec::new();
        for index in self.first().map_or(1, |node| node.0 + 1)..self.nodes.len() {
            let is_only_child = self.end(index - 1) == self.end(index);
            if !is_only_child {
                text.push('(');
                bracket_ends.push(self.end(index));
            }
            if !self.text(NodeId(index)).starts_with(';') {
                text.push(';');
            }
            text += self.text(NodeId(index));
            while bracket_ends.pop_if(|end| *end == index + 1).is_some() {
                text += ")\n";
            }
        }
        text + ")\n"
    }
}
