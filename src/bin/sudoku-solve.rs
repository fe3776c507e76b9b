//! Solves puzzles.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::solve::TOOL.main()
}
