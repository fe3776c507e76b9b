//! Finds puzzles that are the same in disguise.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::canon::TOOL.main()
}
