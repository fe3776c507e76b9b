//! Grids, puzzles and rules as strings in any format that serde has, with the feature `serde`.

use crate::{Grid, Puzzle, Rules};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

macro_rules! as_string {
    ($($Type:ty),*) => {$(
        /// As the line that it prints as.
        impl Serialize for $Type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        /// From a string in any layout that [`str::parse`] takes.
        impl<'de> Deserialize<'de> for $Type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<$Type, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }
    )*};
}

as_string!(Grid, Puzzle, Rules);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{PUZZLE, grid, puzzle, rules};

    #[test]
    fn grids_puzzles_and_rules_go_through_json_as_strings_and_come_back_the_same() {
        let values = (grid(PUZZLE), puzzle("1..............4", "4x4+diagonal"), rules("6x6"));
        let json = serde_json::to_string(&values).unwrap();
        assert_eq!(json, format!(r#"["{PUZZLE}","1..............4 sudoku:4x4+diagonal","sudoku:6x6"]"#));
        assert_eq!(serde_json::from_str::<(Grid, Puzzle, Rules)>(&json).unwrap(), values);
    }

    #[test]
    fn a_damaged_grid_is_an_error_with_the_readers_cause() {
        let error = serde_json::from_str::<Grid>(&format!("\"{}\"", &PUZZLE[1..])).unwrap_err();
        assert!(error.to_string().contains("80"), "{error}");
    }
}
