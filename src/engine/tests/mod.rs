mod advice;
mod levels;
mod provers;
