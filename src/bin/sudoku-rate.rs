//! Grades puzzles.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::rate::TOOL.main()
}
