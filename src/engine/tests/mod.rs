mod advice;
mod games;
mod levels;
mod provers;
mod reasons;
mod renju;
