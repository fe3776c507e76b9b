//! Makes puzzles.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::emit::TOOL.main()
}
