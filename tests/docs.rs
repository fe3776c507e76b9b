//! Runs the shell examples of the README and of `docs`. To fill in their output: `UPDATE=1 cargo test --test docs`.
//!
//! A page's examples run in order, in a folder with `puzzle.txt` and `puzzles.txt`. A `console` block shows what its
//! commands print. A `sh` block must succeed, with its millions cut to hundreds.

#![cfg(unix)]

mod common;
use common::*;

/// Blocks that need more than our tools. `.ci/run` has its own, smaller runs of these commands.
const ELSEWHERE: [&str; 4] = ["cargo ", "parallel ", "spark-submit ", "scripts/bench"];

fn pages() -> Vec<String> {
    let names = std::fs::read_dir(root().join("docs")).unwrap().map(|file| file.unwrap().file_name());
    let docs = names.map(|name| format!("docs/{}", name.to_string_lossy())).filter(|name| name.ends_with(".md"));
    docs.chain(["README.md".to_owned()]).collect()
}

fn text(page: &str) -> String {
    std::fs::read_to_string(root().join(page)).unwrap()
}

fn bash(folder: &Folder, script: &str) -> Ran {
    let mut bash = command("bash");
    bash.args(["-c", &format!("exec 2>&1\nset -o pipefail\n{script}")])
        .current_dir(folder.path(""))
        .env("HOME", folder.path(""));
    finish(bash, "")
}

/// Runs a page's examples. Gives the page with their true output, and the folder that they ran in.
fn rehearse(page: &str) -> (String, Folder) {
    let of_all_grades = lines(data("rating/se-open.txt").lines().step_by(100).map(|line| &line[..81]));
    let folder = Folder::with([("puzzle.txt", data("assignment/puzzle1.txt")), ("puzzles.txt", of_all_grades)]);
    for linked in ["docs", "scripts", "tests"] {
        std::os::unix::fs::symlink(root().join(linked), folder.path(linked)).unwrap();
    }
    let piece = |piece: &str| {
        if let Some(block) = piece.strip_prefix("console\n") {
            let commands = block.lines().filter_map(|line| line.strip_prefix("$ "));
            let shown = commands.map(|command| format!("$ {command}\n{}", bash(&folder, command).out));
            return format!("console\n{}", shown.collect::<String>());
        }
        if let Some(block) = piece.strip_prefix("sh\n").filter(|block| !ELSEWHERE.iter().any(|it| block.contains(it))) {
            let ran = bash(&folder, &format!("set -e\n{}", block.replace("000000", "00")));
            assert_eq!(ran.status, 0, "{page}: {block}{}", ran.out);
        }
        piece.to_owned()
    };
    (text(page).split("```").map(piece).collect::<Vec<_>>().join("```"), folder)
}

#[test]
fn every_example_runs_and_prints_what_its_page_shows() {
    for page in pages() {
        assert_pinned(&page, &rehearse(&page).0);
    }
}

#[test]
fn the_picture_is_what_its_example_draws() {
    let (_, folder) = rehearse("docs/players.md");
    assert_pinned("docs/hint.svg", &std::fs::read_to_string(folder.path("hint.svg")).unwrap());
}

#[test]
fn every_link_leads_to_a_file_and_the_readme_leads_to_every_page() {
    for page in pages() {
        for link in text(&page).split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next()) {
            assert!(link.contains("://") || root().join(&page).with_file_name(link).exists(), "{page}: {link}");
        }
        assert!(page == "README.md" || text("README.md").contains(&format!("({page})")), "{page}");
    }
}
