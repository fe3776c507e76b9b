//! Displays, converts and prints grids.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::show::TOOL.main()
}
