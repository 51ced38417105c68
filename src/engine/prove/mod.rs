//! The provers, whose results are exact, and the scheduler that shares a budget among them.

pub(super) mod chain;
mod memo;
mod minimax;
pub(super) mod mnk;
pub(super) mod potential;
pub(super) mod proof;
pub(super) mod provers;
mod retrograde;
pub(super) mod scheduler;
pub(super) mod threat_search;
pub(super) mod vcf;
pub(super) mod vct;
