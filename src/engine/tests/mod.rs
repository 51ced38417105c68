mod advice;
mod games;
mod levels;
mod provers;
mod renju;
