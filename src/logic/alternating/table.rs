//! The two shapes in which the search keeps a relation: lists to walk along, and a table of bits to combine.

use crate::bits::BitSet;

/// A list of numbers for each row.
pub(super) struct Lists {
    items: Vec<u16>,
    /// Where each row's part of `items` starts, and where the last ends.
    bounds: Vec<usize>,
}

impl Lists {
    pub fn with_room(rows: usize) -> Lists {
        let mut bounds = Vec::with_capacity(rows + 1);
        bounds.push(0);
        Lists { items: Vec::with_capacity(8 * rows), bounds }
    }

    /// Adds to the row that is being made.
    pub fn push(&mut self, item: usize) {
        self.items.push(item as u16);
    }

    pub fn end_row(&mut self) {
        self.bounds.push(self.items.len());
    }

    pub fn row(&self, row: usize) -> impl Iterator<Item = usize> {
        self.items[self.bounds[row]..self.bounds[row + 1]].iter().map(|&item| item.into())
    }
}

/// As many columns of a row as are worked on at once.
pub(super) type Block = BitSet<4>;

/// A table of bits. It has the first block of every row, then the second of every row, and so on.
#[derive(Clone)]
pub(super) struct BitTable {
    pub blocks: Vec<Block>,
    rows: usize,
}

impl BitTable {
    pub fn new(rows: usize, columns: usize) -> BitTable {
        BitTable { blocks: vec![Block::NONE; rows * columns.div_ceil(Block::ROOM)], rows }
    }

    pub fn get(&self, row: usize, column: usize) -> bool {
        self.blocks[column / Block::ROOM * self.rows + row].contains(column % Block::ROOM)
    }

    pub fn set(&mut self, row: usize, column: usize) {
        self.blocks[column / Block::ROOM * self.rows + row].insert(column % Block::ROOM);
    }

    /// The columns that are set in a row, ascending.
    pub fn columns(&self, row: usize) -> impl Iterator<Item = usize> {
        let blocks = self.blocks[row..].iter().step_by(self.rows).enumerate();
        blocks.flat_map(|(part, block)| block.iter().map(move |column| part * Block::ROOM + column))
    }

    /// The same for every row.
    pub fn lists(&self) -> Lists {
        let mut lists = Lists::with_room(self.rows);
        for row in 0..self.rows {
            self.columns(row).for_each(|column| lists.push(column));
            lists.end_row();
        }
        lists
    }

    /// A table with a row for each list, which joins the rows of this table that the list names.
    #[inline(always)]
    pub fn gather(&self, lists: &Lists, start: Block, join: impl Fn(Block, Block) -> Block) -> BitTable {
        let rows = lists.bounds.len() - 1;
        let mut table = BitTable { blocks: vec![start; self.blocks.len() / self.rows * rows], rows };
        for (joined, part) in table.blocks.chunks_mut(rows).zip(self.blocks.chunks(self.rows)) {
            for (row, joined) in joined.iter_mut().enumerate() {
                *joined = lists.row(row).fold(start, |all, from| join(all, part[from]));
            }
        }
        table
    }
}
