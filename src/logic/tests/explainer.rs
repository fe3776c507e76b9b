//! Against Sudoku Explainer 1.2.1's own steps.

use super::path;
use crate::logic::{Candidate, ChainKind, Escape, Proof, Step, Technique};
use crate::samples::grid;

const TRACES: &str = include_str!("../../../tests/data/rating/se-traces.txt");

/// A step as the traces write it, but for Explainer's name for it.
fn written(step: &Step) -> String {
    let write = |sign, it: Candidate| format!(" r{}c{}{sign}{}", it.cell.0 / 9 + 1, it.cell.0 % 9 + 1, it.digit);
    let effects: String =
        step.place.map(|it| write('=', it)).into_iter().chain(step.remove.iter().map(|it| write('-', it))).collect();
    let size = if let Proof::Chain(chain) = &step.proof {
        format!(" [complexity {}]", chain.complexity)
    } else {
        String::new()
    };
    format!("{} {}{size}:{effects}", step.score, name(step))
}

/// Explainer's name for a step.
fn name(step: &Step) -> String {
    let kind = |escape| match escape {
        Escape::OneCell(_) => 1,
        Escape::OneDigit(_) => 2,
        Escape::NakedSet(_) | Escape::HiddenSet(_) => 3,
        Escape::Locked { .. } | Escape::XWing { .. } => 4,
    };
    match (&step.proof, step.technique) {
        (Proof::Deadly(it), Technique::UniqueRectangle) => format!("unique rectangle type {}", kind(it.escape)),
        (Proof::Deadly(it), Technique::UniqueLoop) => format!("unique loop type {}", kind(it.escape)),
        (Proof::Deadly(bug), _) => format!("bug type {}", kind(bug.escape)),
        (Proof::Chain(chain), Technique::MultipleChains | Technique::DynamicChains) => {
            let kind = match chain.kind {
                ChainKind::Cell(_) => "cell",
                ChainKind::House(..) => "region",
                ChainKind::Double => "double",
                _ => "contradiction",
            };
            format!("{}{kind} forcing chains", if step.technique == Technique::DynamicChains { "dynamic " } else { "" })
        }
        (_, Technique::LastCell) => "hidden single".into(),
        (_, technique) => technique.name().replace('-', " "),
    }
}

/// A line of the traces, with the names that we do not tell apart merged.
fn merged(line: &str) -> String {
    let synonyms = [
        ("-wing", " wing"),
        ("triplet", "triple"),
        (" exclusion", ""),
        ("nishio forcing chains", "nishio"),
        ("forcing chain [", "chain ["),
        ("forcing x-chain", "chain"),
        ("turbot fish", "chain"),
        ("bidirectional ", ""),
        ("x-cycle", "cycle"),
        ("y-cycle", "cycle"),
        ("loop 8", "loop"),
        ("loop 12", "loop"),
    ];
    // After a placement they may list the cell's other candidates too.
    let line = line.find('=').map_or(line, |at| &line[..at + 2]);
    synonyms.iter().fold(line.trim().to_lowercase(), |line, (theirs, ours)| line.replace(theirs, ours))
}

#[test]
fn every_step_is_the_one_that_explainer_takes() {
    let (mut ours, mut steps) = (None, 0);
    for (line, number) in TRACES.lines().zip(1..) {
        if line.starts_with(' ') {
            let (_, step) = ours.as_mut().and_then(Iterator::next).unwrap();
            assert_eq!(written(&step), merged(line), "line {number}");
            steps += 1;
        } else {
            ours = Some(path(grid(line).candidates()));
        }
    }
    assert_eq!(steps, 17_380);
}
