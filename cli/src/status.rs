//! The exit status.

/// How a run came out. Of several pages, the greatest counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    #[default]
    Clean,
    Undecided,
    CouldNotRun,
    Found,
    /// Stopped by the signal of this number.
    Interrupted(u8),
}

impl Status {
    pub fn code(self) -> u8 {
        match self {
            Self::Clean => 0,
            Self::Found => 1,
            Self::CouldNotRun => 2,
            Self::Undecided => 3,
            Self::Interrupted(signal) => 128 + signal,
        }
    }
}
