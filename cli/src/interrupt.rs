//! Ctrl-C and SIGTERM, caught so that remote browsers are closed and outputs are finished.

use anyhow::Result;

use crate::status::Status;

const SIGINT: u8 = 2;

/// Starts listening. The future ends at the first signal.
#[cfg(unix)]
pub fn listen() -> Result<impl Future<Output = Status>> {
    use tokio::signal::unix::{SignalKind, signal};
    const SIGTERM: u8 = 15;

    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => Status::Interrupted(SIGINT),
            _ = terminate.recv() => Status::Interrupted(SIGTERM),
        }
    })
}

/// Starts listening. The future ends at the first signal.
#[cfg(windows)]
pub fn listen() -> Result<impl Future<Output = Status>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
        Status::Interrupted(SIGINT)
    })
}
