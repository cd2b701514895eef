//! A virtual screen, for what only real windows can show.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use super::{processes, skip};

/// An X server, which ends when this is dropped.
pub struct Screen {
    server: Child,
    /// What `DISPLAY` must be for a program to show here.
    pub display: String,
}

impl Screen {
    /// Its width and height.
    pub const SIZE: (u32, u32) = (1920, 1080);

    /// A screen. Without Xvfb, the test is skipped.
    pub fn start() -> Option<Self> {
        let size = format!("{}x{}x24", Self::SIZE.0, Self::SIZE.1);
        // It takes a free display, and prints the number once it is ready.
        let mut command = Command::new("Xvfb");
        command.args(["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", &size]);
        let started = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server = started.inspect_err(|_| skip("Xvfb is not installed")).ok()?;
        let mut number = String::new();
        BufReader::new(server.stdout.as_mut()?).read_line(&mut number).expect("the display's number");
        Some(Self { server, display: format!(":{}", number.trim()) })
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // Unlike a kill, this lets it remove its socket.
        processes::signal("TERM", &[self.server.id()]);
        self.server.wait().ok();
    }
}
