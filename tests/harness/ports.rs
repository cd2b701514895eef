//! Ports for servers that must be told one before they start.

use std::net::{Ipv4Addr, TcpListener};
use std::process;
use std::sync::atomic::{AtomicU32, Ordering};

/// Below the range from which systems hand out ports, so that nothing gets one of these by chance meanwhile.
const FIRST: u32 = 20_000;
const COUNT: u32 = 100;
/// A server may take further ports just above its own.
const APART: u32 = 100;

/// A port that is free, and that this process has not given out lately.
pub fn free_port() -> u16 {
    static GIVEN: AtomicU32 = AtomicU32::new(0);
    let next = |_| FIRST + (GIVEN.fetch_add(1, Ordering::Relaxed) + process::id()) % COUNT * APART;
    let mut ports = (0..COUNT).map(next).filter_map(|port| u16::try_from(port).ok());
    ports.find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()).expect("a free port")
}
