//! Equivalence: the same puzzle in disguise.
