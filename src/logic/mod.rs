//! Solving as people do, one technique at a time.
