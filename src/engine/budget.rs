//! How much a search may do. Counting nodes, not time, makes a search repeat on any machine.

/// The budget ran out, or the caller asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct OutOfNodesError;

/// The result of work that a budget may cut short.
pub(crate) type Budgeted<T> = Result<T, OutOfNodesError>;

pub(crate) struct Budget<'a> {
    used: u64,
    limit: u64,
    stopped: bool,
    /// It is told the nodes used so far, and answers whether to go on.
    keep_going: &'a mut dyn FnMut(u64) -> bool,
}

impl<'a> Budget<'a> {
    /// This many nodes take well under a millisecond.
    const NODES_BETWEEN_CHECKS: u64 = 256;

    pub(crate) fn new(keep_going: &'a mut dyn FnMut(u64) -> bool) -> Self {
        Self { used: 0, limit: u64::MAX, stopped: false, keep_going }
    }

    pub(crate) const fn used(&self) -> u64 {
        self.used
    }

    pub(crate) const fn left(&self) -> u64 {
        self.limit.saturating_sub(self.used)
    }

    pub(crate) const fn is_spent(&self) -> bool {
        self.stopped || self.used >= self.limit
    }

    /// Pays for one node.
    pub(crate) fn spend(&mut self) -> Budgeted<()> {
        self.spend_many(1)
    }

    pub(crate) fn spend_many(&mut self, nodes: u64) -> Budgeted<()> {
        if self.is_spent() {
            return Err(OutOfNodesError);
        }
        self.used += nodes;
        if self.used % Self::NODES_BETWEEN_CHECKS < nodes {
            self.stopped = !(self.keep_going)(self.used);
        }
        Ok(())
    }

    /// Lets `work` use at most `nodes` of what is left.
    pub(crate) fn at_most<T>(&mut self, nodes: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.limit;
        self.limit = outer.min(self.used.saturating_add(nodes));
        let result = work(self);
        self.limit = outer;
        result
    }
}
