//! Tests of the whole ladder.

mod explainer;
