//! Says Yes or No to a solution.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::valid::TOOL.main()
}
