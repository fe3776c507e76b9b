use crate::Grid;
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub(super) struct Distance(usize);
impl Distance {
    pub const NONE: Distance = Distance(0);
}
pub(super) struct Target(pub Option<usize>);
impl Target {
    pub fn measure(&self, p: &Grid) -> (Distance, u64) {
        (Distance(self.0.map_or(0, |b| b - p.blanks().count())), 0)
    }
}
