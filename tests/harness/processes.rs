//! The processes that a test started, found through Linux's `/proc`.

use std::fs;
use std::process::Command;

/// A process and all that descend from it.
pub fn family(ancestor: u32) -> Vec<u32> {
    let parents: Vec<_> = all().filter_map(|id| Some((id, status(id, "PPid:")?.parse().ok()?))).collect();
    let mut family = vec![ancestor];
    let mut next = 0;
    while let Some(&parent) = family.get(next) {
        family.extend(parents.iter().filter(|(_, its): &&(u32, u32)| *its == parent).map(|(id, _)| *id));
        next += 1;
    }
    family
}

/// Whether it still runs. One that has ended but was not yet reaped does not.
pub fn is_running(id: u32) -> bool {
    status(id, "State:").is_some_and(|state| !state.starts_with(['Z', 'X']))
}

/// The name of its program.
pub fn name(id: u32) -> String {
    status(id, "Name:").unwrap_or_default()
}

/// The memory that it has allocated, in kilobytes. Mapped files are left out: its share of a browser's code
/// grows whenever another browser ends.
pub fn memory(id: u32) -> u64 {
    field(&format!("/proc/{id}/smaps_rollup"), "Pss_Anon:")
        .and_then(|size| size.trim_end_matches(" kB").parse().ok())
        .unwrap_or(0)
}

/// Sends a signal, such as `TERM`, to these processes.
pub fn signal(name: &str, ids: &[u32]) {
    let mut kill = Command::new("sh");
    kill.args(["-c", r#"kill -s "$@""#, "kill", name]).args(ids.iter().map(u32::to_string));
    kill.output().expect("sh starts");
}

fn all() -> impl Iterator<Item = u32> {
    fs::read_dir("/proc").expect("Linux").flatten().filter_map(|entry| entry.file_name().to_str()?.parse().ok())
}

fn status(id: u32, name: &str) -> Option<String> {
    field(&format!("/proc/{id}/status"), name)
}

fn field(path: &str, name: &str) -> Option<String> {
    fs::read_to_string(path).ok()?.lines().find_map(|line| Some(line.strip_prefix(name)?.trim().to_owned()))
}
