//! The real third-party applications in `../shared/sites`, each started once for all tests.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{env, thread};

use serde_json::Value;

use super::{free_port, skip};

/// A first start installs the application.
const START_LIMIT: Duration = Duration::from_secs(900);

/// Serves until its input closes, as it does when the tests end in any way, then ends the site with
/// SIGTERM. If the site ends first, so does this.
const SERVE: &str = r#"exec 3<&0; "$1" "$2" 3<&- & site=$!; { read -r _ <&3; kill -s TERM "$site"; } & guard=$!
wait "$site"; kill "$guard""#;

static RUNNING: Mutex<BTreeMap<String, (u16, Child)>> = Mutex::new(BTreeMap::new());

/// A running application.
pub struct RealSite {
    /// `http://127.0.0.1:PORT`.
    pub origin: String,
    /// Its `truth.json`.
    pub truth: Value,
}

impl RealSite {
    /// The address of a path, which begins with a slash.
    pub fn url(&self, path: &str) -> String {
        format!("{}{path}", self.origin)
    }
}

/// A path in `../shared`. Where that is absent, the test is skipped.
pub fn shared(path: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../shared").join(path);
    if path.exists() {
        return Some(path);
    }
    skip(&format!("{} is missing", path.display()));
    None
}

/// The application of this name. `VICEVERSA_SITES=oscar=8103,router=8104` names the ports of running ones.
pub fn real_site(name: &str) -> Option<RealSite> {
    let folder = shared(&format!("sites/{name}"))?;
    let truth = serde_json::from_slice(&fs::read(folder.join("truth.json")).expect("truth.json")).expect("JSON");
    let port = named_port(name).unwrap_or_else(|| {
        // The lock is held throughout, since two installs at once would spoil each other.
        let mut running = RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
        running.entry(name.to_owned()).or_insert_with(|| start(name, &folder)).0
    });
    Some(RealSite { origin: format!("http://127.0.0.1:{port}"), truth })
}

fn named_port(name: &str) -> Option<u16> {
    let sites = env::var("VICEVERSA_SITES").ok()?;
    sites.split(',').find_map(|site| site.strip_prefix(name)?.strip_prefix('=')?.parse().ok())
}

fn start(name: &str, folder: &Path) -> (u16, Child) {
    let port = free_port();
    let log_path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("{name}.log"));
    let log = File::create(&log_path).expect("a log file");
    let mut shell = Command::new("sh");
    shell.args(["-c", SERVE, "serve"]).arg(folder.join("serve")).arg(port.to_string());
    shell.stdin(Stdio::piped()).stdout(log.try_clone().expect("a log file")).stderr(log);
    // Ctrl-C must not reach the shell before it has ended the site.
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    let mut shell = shell.spawn().expect("sh starts");
    let started = Instant::now();
    while !answers(port).unwrap_or(false) {
        let alive = shell.try_wait().is_ok_and(|status| status.is_none()) && started.elapsed() < START_LIMIT;
        assert!(alive, "{name} did not start:\n{}", fs::read_to_string(&log_path).unwrap_or_default());
        thread::sleep(Duration::from_millis(250));
    }
    (port, shell)
}

fn answers(port: u16) -> io::Result<bool> {
    let mut stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_read_timeout(Some(Duration::from_secs(30)))?;
    write!(stream, "GET / HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\n\r\n")?;
    let mut start = [0; 5];
    stream.read_exact(&mut start)?;
    Ok(&start == b"HTTP/")
}
