//! Positions in forms that are quick to search.
//!
//! Any game works through `generic`. A model of its own only makes one faster and stronger.

pub(crate) mod generic;
pub(crate) mod grid;
pub(crate) mod immediate;
pub(crate) mod misere;
pub(crate) mod model;
mod per_size;
pub(crate) mod symmetry;
mod ternary;
pub(crate) mod ultimate;

pub(crate) use generic::GenericModel;
pub(crate) use grid::{
    Bitboard, Grid, GridModel, POINTS, Point, Shape, ShapesTable, Threat, WinLength, Window,
};
pub(crate) use immediate::{Wdl, after, end_of, ending, moves_where, safe_moves, winning_moves};
pub(crate) use misere::Misere;
pub(crate) use model::GameModel;
pub(crate) use per_size::PerSize;
pub(crate) use symmetry::{canonical_key, equivalent_moves};
pub(crate) use ultimate::Ultimate;
