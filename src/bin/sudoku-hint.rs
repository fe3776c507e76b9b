//! Explains the next step.

fn main() -> std::process::ExitCode {
    sudoku_filters::cli::tools::hint::TOOL.main()
}
