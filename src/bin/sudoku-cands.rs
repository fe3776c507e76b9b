//! Lists each empty cell's candidates.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::cands::TOOL.main()
}
