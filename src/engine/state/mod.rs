//! Positions in forms that are quick to search.

pub(crate) mod grid;
pub(crate) mod immediate;

mod per_size;
pub(crate) mod symmetry;

pub(crate) mod ultimate;

pub(crate) use grid::{
    Bitboard, Grid, POINTS, Point, Shape, Shapes, ShapesTable, Threat, WinLength, Window,
};
pub(crate) use immediate::{Wdl, after, end_of, ending, moves_where, safe_moves, winning_moves};

pub(crate) use per_size::PerSize;
pub(crate) use symmetry::{canonical_key, equivalent_moves};
pub(crate) use ultimate::Ultimate;
