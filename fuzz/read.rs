//! On any bytes the reader ends without a panic, and how the bytes arrive makes no difference.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| sudoku_filters::check_reader(bytes));
