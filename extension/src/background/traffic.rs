//! What a tab's requests tell: whether it is loading, and how the site answered.

use std::collections::{HashMap, HashSet, VecDeque};

use serde::Deserialize;
use url::Url;
use viceversa_core::audit::TabId;

use super::site;
use crate::platform::now;

/// How many addresses of data requests are remembered.
const REMEMBERED: usize = 100;
/// How long another party's request counts as the page loading, in milliseconds.
const THIRD_PARTY_GRACE: u64 = 3_000;
/// A request that has been open this long when the audit moves on regardless is a long poll.
const LONG_POLL: u64 = 1_400;
/// Parts of a path that mark a beacon or a standing connection, on which no content waits.
const CHATTER: [&str; 20] = [
    "analytics",
    "beacon",
    "collect",
    "cometd",
    "heartbeat",
    "keepalive",
    "log",
    "long-poll",
    "longpoll",
    "metrics",
    "ping",
    "pixel",
    "poll",
    "rum",
    "signalr",
    "socket.io",
    "sockjs",
    "telemetry",
    "track",
    "tracking",
];

/// A step in a request's life, named after the `webRequest` event that tells it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Sent,
    Answered,
    Redirected,
    Completed,
    Failed,
}

/// What `webRequest` tells about a request.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub tab_id: TabId,
    pub url: Url,
    request_id: String,
    frame_id: f64,
    parent_frame_id: f64,
    #[serde(rename = "type")]
    kind: String,
    status_code: Option<u16>,
    redirect_url: Option<String>,
    error: Option<String>,
    response_headers: Option<Vec<ResponseHeader>>,
}

#[derive(Deserialize)]
struct ResponseHeader {
    name: String,
    value: Option<String>,
}

impl Details {
    /// Where the answer sends the browser on to.
    pub fn redirect(&self) -> Option<Url> {
        let location = || self.header("location").filter(|_| matches!(self.status_code, Some(300..400)));
        self.url.join(self.redirect_url.as_deref().or_else(location)?).ok()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.response_headers.as_ref()?.iter().find(|header| header.name.eq_ignore_ascii_case(name))?.value.as_deref()
    }

    fn answer(&self) -> Option<Answer> {
        Some(Answer { status: self.status_code?, retry_after: self.header("retry-after").and_then(retry_after) })
    }

    /// The error, unless it only says that the page or the browser withdrew the request.
    fn failure(&self) -> Option<&str> {
        let withdrawn = ["ABORT", "CANCEL", "BLOCKED_BY_CLIENT"];
        self.error.as_deref().filter(|error| !withdrawn.iter().any(|word| error.contains(word)))
    }
}

/// The seconds that a `Retry-After` asks for, as a number or as a date.
pub fn retry_after(header: &str) -> Option<u64> {
    header.trim().parse().ok().or_else(|| {
        let at = js_sys::Date::parse(header);
        at.is_finite().then(|| (at as u64).saturating_sub(now()).div_ceil(1_000))
    })
}

/// How a site answered. The status is 0 if the connection failed.
#[derive(Clone, Copy)]
pub struct Answer {
    pub status: u16,
    pub retry_after: Option<u64>,
}

/// The request for a tab's latest document.
pub struct Load {
    id: String,
    /// Its address, after the redirects so far.
    pub url: Url,
    /// Whether nothing has been heard of it since it was sent.
    pub unanswered: bool,
    pub answer: Option<Answer>,
    pub ended: bool,
    pub failure: Option<String>,
}

struct Open {
    /// Its address without digits, which is the same for each round of a long poll.
    shape: String,
    since: u64,
    first_party: bool,
    data: bool,
    /// Whether it was sent since the last action.
    recent: bool,
    /// Whether it was sent soon after an action.
    prompted: bool,
}

/// One tab's requests.
#[derive(Default)]
pub struct Traffic {
    /// Whether the page stands in a frame of `stranger.html`.
    framed: bool,
    /// The frame that holds the page.
    pub frame: f64,
    pub load: Option<Load>,
    open: HashMap<String, Open>,
    /// The data request that failed since the last action, by its path.
    failed: Option<(String, Answer)>,
    addresses: VecDeque<String>,
    /// The shapes of the requests that turned out to be long polls, in any of the tab's documents.
    long_polls: HashSet<String>,
    acted_at: u64,
}

impl Traffic {
    /// The traffic of a tab whose page is in a frame, or is not.
    pub fn new(framed: bool) -> Self {
        Self { framed, ..Self::default() }
    }

    /// Whether this is the request for the page itself.
    pub fn is_document(&self, request: &Details) -> bool {
        if self.framed {
            request.kind == "sub_frame" && request.parent_frame_id == 0.0
        } else {
            request.kind == "main_frame"
        }
    }

    /// Takes in a step of a request. `page` is the address of the tab's page, where known.
    pub fn record(&mut self, step: Step, request: &Details, page: Option<&Url>) {
        if self.is_document(request) {
            self.record_document(step, request);
        } else if step == Step::Sent {
            self.record_sent(request, page);
        } else {
            self.record_answer(step, request);
        }
    }

    /// Starts afresh for an action: what failed or hung before it is not its doing.
    pub fn begin_action(&mut self) {
        (self.failed, self.acted_at) = (None, now());
        self.note_long_polls();
        self.open.values_mut().for_each(|open| open.recent = false);
    }

    /// Whether a request is open that content may be waiting for.
    pub fn is_loading(&self) -> bool {
        self.open.values().any(|open| (open.first_party && open.data) || now() < open.since + THIRD_PARTY_GRACE)
    }

    /// Whether the site has yet to answer a data request that followed the last action.
    pub fn awaits_site(&self) -> bool {
        self.open.values().any(|open| open.first_party && open.data && open.recent)
    }

    /// How the data request that failed since the last action was answered.
    pub fn failed(&self) -> Option<Answer> {
        self.failed.as_ref().map(|(_, answer)| *answer)
    }

    /// The addresses of the latest data requests: those that the page knows of, and those only seen here.
    pub fn addresses(&self, mut known_to_page: Vec<String>) -> Vec<String> {
        let unknown: Vec<_> = self.addresses.iter().filter(|url| !known_to_page.contains(url)).cloned().collect();
        known_to_page.extend(unknown);
        known_to_page.split_off(known_to_page.len().saturating_sub(REMEMBERED))
    }

    fn record_document(&mut self, step: Step, request: &Details) {
        if step == Step::Sent {
            let (id, url) = (request.request_id.clone(), request.url.clone());
            let load = Load { id, url, unanswered: true, answer: None, ended: false, failure: None };
            self.note_long_polls();
            (self.frame, self.load) = (request.frame_id, Some(load));
            self.forget_requests();
            return;
        }
        let Some(load) = self.load.as_mut().filter(|load| load.id == request.request_id) else { return };
        load.unanswered = false;
        load.ended = matches!(step, Step::Completed | Step::Failed);
        match request.redirect() {
            Some(target) => load.url = target,
            None if step == Step::Answered => load.answer = request.answer(),
            None => load.failure = request.failure().map(str::to_owned),
        }
        // The old page ran on until now, and the ends of its requests may never be told.
        if step == Step::Answered {
            self.forget_requests();
        }
    }

    fn forget_requests(&mut self) {
        self.open.clear();
        self.addresses.clear();
        self.failed = None;
    }

    fn note_long_polls(&mut self) {
        let old = self.open.extract_if(|_, open| now() >= open.since + LONG_POLL);
        // One that followed an action may be a slow answer, whose next round must be waited for.
        self.long_polls.extend(old.filter(|(_, open)| !open.prompted).map(|(_, open)| open.shape));
    }

    fn record_sent(&mut self, request: &Details, page: Option<&Url>) {
        let page = self.load.as_ref().map(|load| &load.url).or(page);
        let first_party = page.is_none_or(|page| site::is_first_party(&request.url, page));
        let data = request.kind == "xmlhttprequest";
        if !(first_party || (data && request.frame_id == self.frame)) {
            return;
        }
        if data {
            self.addresses.push_back(request.url.to_string());
            self.addresses.drain(..self.addresses.len().saturating_sub(REMEMBERED));
        }
        let shape = request.url.as_str().replace(|character: char| character.is_ascii_digit(), "");
        if !self.long_polls.contains(&shape) && !request.url.path().split('/').any(|part| CHATTER.contains(&part)) {
            let open = Open {
                shape,
                since: now(),
                first_party,
                data,
                recent: true,
                prompted: now() < self.acted_at + LONG_POLL,
            };
            self.open.insert(request.request_id.clone(), open);
        }
    }

    fn record_answer(&mut self, step: Step, request: &Details) {
        let Some(open) = self.open.get(&request.request_id) else { return };
        let dropped = request.failure().map(|_| Answer { status: 0, retry_after: None });
        let answer = if step == Step::Answered { request.answer() } else { dropped };
        if let Some(answer) = answer.filter(|_| open.first_party && open.data && open.recent) {
            let path = request.url.path();
            match answer.status {
                0 | 400.. => self.failed = Some((path.to_owned(), answer)),
                // The page tried again, and it worked.
                _ => drop(self.failed.take_if(|(failed, _)| failed == path)),
            }
        }
        // A redirect is sent anew, unless it leads where the extension may not look.
        let streams = request.header("content-type").is_some_and(|kind| kind.starts_with("text/event-stream"));
        if step != Step::Answered || streams {
            self.open.remove(&request.request_id);
        }
    }
}
