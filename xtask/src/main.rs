//! Set-up, tests, scores and benchmarks.
fn main() {}
