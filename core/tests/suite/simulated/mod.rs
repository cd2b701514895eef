//! A browser without scripts, in simulated time.
