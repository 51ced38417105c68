//! Positions in forms that are quick to search.
//!
//! Any game works through `generic`. A model of its own only makes one faster and stronger.

pub(super) mod generic;
pub(super) mod grid;
pub(super) mod immediate;
pub(super) mod misere;
pub(super) mod model;
mod per_size;
pub(super) mod symmetry;
mod ternary;
pub(super) mod ultimate;

pub(super) use generic::GenericModel;
pub(super) use grid::{
    Bitboard, Grid, GridModel, POINTS, Point, Shape, ShapesTable, Threat, WinLength, Window,
};
pub(super) use immediate::{
    GameEnd, after, end_of, ending, moves_where, safe_moves, winning_moves,
};
pub(super) use misere::Misere;
pub(super) use model::GameModel;
pub(super) use per_size::PerSize;
pub(super) use symmetry::{canonical_key, equivalent_moves};
pub(super) use ultimate::Ultimate;
