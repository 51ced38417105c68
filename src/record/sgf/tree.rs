//! A record with its variations and comments, and which variation is being followed.

use std::sync::Arc;

use super::nodes::{NodeId, Nodes};
use super::read::{apply, read, read_point};
use super::tokens::{Token, tokens, values};
use super::write::{point, property, rules, write, written_as_black};
use crate::record::draft::Draft;
use crate::record::{Omission, Record, Source, StatedRules, is_printable};
use crate::rules::{Cell, Mark, Round};

const EMPTY_NODE: &str = ";";

/// A node of the variation that is being followed.
#[derive(Clone, Copy, Debug)]
struct FollowedNode {
    node: NodeId,
    /// Its place among its siblings, which stays the same when its id does not.
    choice: usize,
    /// How many moves have been played with it. It is `None` if it cannot be played.
    ply: Option<usize>,
}

/// A place where the variation that is being followed is one of several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Branch {
    /// The index of the node that was chosen there.
    depth: usize,
    /// The variations share this many moves.
    pub(crate) ply: usize,
    pub(crate) chosen: usize,
    pub(crate) count: usize,
}

/// What a record says of one position, with nothing in it that could steer a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Comment {
    pub(crate) text: String,
    /// Whether the record has more than is shown.
    pub(crate) is_cut: bool,
}

impl Comment {
    /// More characters than this would make each key slow.
    pub(crate) const LONGEST: usize = 100_000;
}

#[derive(Clone, Debug)]
pub(crate) struct Tree {
    nodes: Nodes,
    main: Record,
    /// The side that the text calls `B`.
    black: Mark,
    variation: Vec<FollowedNode>,
    record: Record,
}

impl Tree {
    /// It starts on the main variation.
    pub(crate) fn new(main: Record) -> Self {
        let (text, black) = match &main.source().sgf {
            Some(text) => (text.to_string(), Mark::X),
            None => (write(&main), written_as_black(&main.round())),
        };
        let mut tree = Self {
            nodes: Nodes::parse(text),
            record: main.clone(),
            main,
            black,
            variation: Vec::new(),
        };
        tree.follow(&[]);
        tree
    }

    /// The variation that is being followed, as far as it can be played.
    pub(crate) const fn record(&self) -> &Record {
        &self.record
    }

    pub(crate) fn is_on_main_variation(&self) -> bool {
        self.variation.iter().all(|followed| followed.choice == 0)
    }

    /// What is said of the position after this many moves. It is empty if nothing is.
    pub(crate) fn comment(&self, ply: usize) -> Comment {
        let nodes = self.variation.iter().filter(|node| node.ply == Some(ply));
        let properties = nodes.flat_map(|node| values(self.nodes.text(node.node)));
        let mut text = String::new();
        let mut room = Comment::LONGEST;
        for (_, part) in properties.filter(|(name, _)| matches!(&**name, "C" | "GC" | "N")) {
            for character in part.trim().chars() {
                if room == 0 {
                    return Comment { text, is_cut: true };
                }
                room -= 1;
                if character == '\n' || is_printable(character) {
                    text.push(character);
                } else if character.is_whitespace() {
                    text.push(' ');
                }
            }
            text.push('\n');
        }
        Comment { text: text.trim().to_owned(), is_cut: false }
    }

    /// The branch at the last of `ply` moves, or else at the next, or else the nearest before or after.
    pub(crate) fn nearest_branch(&self, ply: usize) -> Option<Branch> {
        let branches = (1..self.variation.len()).filter_map(|depth| self.branch_at(depth));
        branches.min_by_key(|branch| {
            (branch.ply + 1 != ply, branch.ply != ply, branch.ply > ply, branch.ply.abs_diff(ply))
        })
    }

    fn branch_at(&self, depth: usize) -> Option<Branch> {
        let parent = self.variation[depth - 1];
        let count = self.nodes.children(parent.node).count();
        if count < 2 {
            return None;
        }
        Some(Branch { depth, ply: parent.ply?, chosen: self.variation[depth].choice, count })
    }

    /// The first move of one of a branch's variations, if it has one.
    pub(crate) fn first_move(&self, branch: Branch, choice: usize) -> Option<Cell> {
        let child = self.nodes.children(self.variation[branch.depth - 1].node).nth(choice)?;
        self.nodes.first_variation(child).find_map(|node| self.move_in(node))
    }

    fn move_in(&self, node: NodeId) -> Option<Cell> {
        values(self.nodes.text(node))
            .find(|(name, _)| matches!(&**name, "B" | "W"))
            .and_then(|(_, value)| read_point(&value))
    }

    pub(crate) fn choose(&mut self, branch: Branch, choice: usize) {
        let mut choices = self.choices(branch.depth);
        choices.push(choice.min(branch.count - 1));
        self.follow(&choices);
    }

    /// The choices that lead from the root to the nodes before this one.
    fn choices(&self, depth: usize) -> Vec<usize> {
        self.variation[1..depth].iter().map(|followed| followed.choice).collect()
    }

    fn path(&self, depth: usize) -> Vec<NodeId> {
        self.variation[..depth].iter().map(|followed| followed.node).collect()
    }

    /// Deletes the variation that is being followed, from its last branch. Returns that place.
    pub(crate) fn delete_variation(&mut self) -> Option<Branch> {
        let branch =
            self.branch_at(self.variation.iter().rposition(|followed| followed.choice > 0)?)?;
        let path = self.path(branch.depth);
        self.nodes.remove(&path, self.variation[branch.depth].node);
        let left: Vec<_> = self.nodes.children(path[branch.depth - 1]).take(2).collect();
        if let [end] = left[..]
            && self.is_end(end)
        {
            self.nodes.remove(&path, end);
        }
        self.follow(&self.choices(branch.depth));
        Some(branch)
    }

    /// Whether the node only marks the end of the main variation, where a variation plays on.
    fn is_end(&self, node: NodeId) -> bool {
        self.nodes.text(node) == EMPTY_NODE
            && self.nodes.children(node).next().is_none()
            && self.nodes.first() != Some(node)
    }

    /// Adds a round that starts as the variation that is being followed does. Returns whether any of it was new.
    pub(crate) fn add(&mut self, round: &Round) -> bool {
        let shared = round
            .cells()
            .iter()
            .zip(self.record.moves())
            .take_while(|(one, other)| one == other)
            .count();
        let is_shared = |followed: &FollowedNode| {
            followed.ply.is_some_and(|ply| ply <= shared) && !self.is_end(followed.node)
        };
        let count = self.variation.iter().take_while(|followed| is_shared(followed)).count();
        let mut path = self.path(count);
        let mut is_new = false;
        for played in round.moves().skip(self.variation[count - 1].ply.unwrap_or(0)) {
            let parent = path[path.len() - 1];
            let known =
                self.nodes.children(parent).find(|&child| self.move_in(child) == Some(played.cell));
            if let Some(child) = known {
                path.push(child);
                continue;
            }
            // The main variation stays the game as it was played.
            if self.nodes.first_variation(Nodes::ROOT).last() == Some(parent) {
                self.nodes.add(&path, EMPTY_NODE);
            }
            let colour = if played.mark == self.black { 'B' } else { 'W' };
            path.push(self.nodes.add(&path, &format!(";{colour}{}", point(played.cell))));
            is_new = true;
        }
        if is_new {
            self.follow(&self.choices(self.variation.len()));
        }
        is_new
    }

    /// Makes these choices from the root, and then always the first.
    fn follow(&mut self, choices: &[usize]) {
        let mut draft = Draft::default();
        let rules = self.main.rules().into();
        let mut current = FollowedNode { node: Nodes::ROOT, choice: 0, ply: Some(0) };
        self.variation = vec![current];
        while current.ply.is_some() {
            current.choice = choices.get(self.variation.len() - 1).copied().unwrap_or(0);
            let Some(node) = self.nodes.children(current.node).nth(current.choice) else { break };
            current.node = node;
            for (name, value) in values(self.nodes.text(node)) {
                if apply(&mut draft, &name, value.trim(), rules).is_err() {
                    draft.source.omission = Some(Omission::IllegalMove);
                    break;
                }
            }
            current.ply = draft.source.omission.is_none().then_some(draft.moves.cells.len());
            self.variation.push(current);
        }
        self.record =
            if self.is_on_main_variation() { self.main.clone() } else { self.record_of(draft) };
        for current in &mut self.variation {
            current.ply = current.ply.filter(|&ply| ply <= self.record.moves().len());
        }
    }

    /// A variation has the main variation's rules and players, but not its result. A file may set it up anew.
    fn record_of(&self, draft: Draft) -> Record {
        let mut record = Record {
            off_board_result: None,
            moves: draft.moves.cells.as_slice().into(),
            ..self.main.clone()
        };
        let mut omission = draft.source.omission;
        if self.main.source().sgf.is_some() {
            let round = draft.playable_part(self.main.rules());
            if round.cells() != record.moves() {
                omission = Some(Omission::IllegalMove);
            }
            record = Record {
                names: record.names,
                ..Record::new(&round, &Default::default(), record.date)
            };
        }
        let source = Source {
            omission,
            unknown_rule: self.main.source().unknown_rule.clone(),
            ..Source::default()
        };
        Record { source: Some(Arc::new(source)), ..record }
    }

    /// The whole tree as SGF. Its first node gains what it needs to be read again as the same game.
    pub(crate) fn write(&self) -> String {
        let first = self.nodes.first().map_or(EMPTY_NODE, |node| self.nodes.text(node));
        let as_stated = |text| {
            read(text, StatedRules::default()).next()?.ok()?.finish(StatedRules::default()).ok()
        };
        let is_misstated = self.main.source().sgf.as_deref().is_some_and(|sgf| {
            as_stated(sgf).is_none_or(|record| record.rules() != self.main.rules())
        });
        let mut needed =
            vec![("FF", "4".to_owned()), ("GM", "4".to_owned()), ("CA", "UTF-8".to_owned())];
        needed.extend(rules(&self.main));

        let is_recoded = values(first).any(|(name, value)| name == "CA" && value != "UTF-8");
        let mut kept = String::new();
        for (span, token) in tokens(first).skip(1) {
            if let Token::Value(name, _) = token {
                let is_wrong = match &*name {
                    // A value with no name would join the property that is put before it.
                    "" => true,
                    "CA" => is_recoded,
                    "RU" | "LL" => is_misstated,
                    _ => false,
                };
                if is_wrong {
                    continue;
                }
                needed.retain(|(own, _)| *own != name);
            }
            kept += &first[span];
        }
        let added: String = needed.iter().map(|(name, value)| property(name, value)).collect();
        let text = self.nodes.write(&format!(";{added}{kept}"));
        // A terminal would obey these. Dropping one could join a backslash to the bracket after it.
        text.replace(|character: char| character.is_control() && !"\t\r\n".contains(character), " ")
    }
}
