//! Requests to in-process sites: personas, cookies, redirects and delays.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashMap};

use url::{Origin, Url};
use viceversa_core::audit::{PageState, Persona, Snapshot, Stop};
use viceversa_fixtures::{Request, Response, Site};

use super::clock::Clock;

const TIMEOUT: u64 = 30_000;
const MOST_REDIRECTS: usize = 10;
const DESKTOP: &str = "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 Chrome/140.0 Safari/537.36";
const PHONE: &str = "Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/140.0 Mobile Safari/537.36";

/// One request that was made.
#[derive(Clone, Debug)]
pub struct Sent {
    /// When, in simulated milliseconds since 1970.
    pub at: u64,
    pub request: Request,
}

#[derive(Default)]
pub struct Network {
    pub sites: HashMap<Origin, Box<dyn Site>>,
    pub cookies: RefCell<HashMap<Origin, BTreeMap<String, String>>>,
    pub sent: RefCell<Vec<Sent>>,
    pub most_in_flight: Cell<usize>,
    in_flight: Cell<usize>,
}

impl Network {
    /// Makes a request and follows its redirects, as long as they lead to known sites.
    pub async fn load(&self, clock: &Clock, mut request: Request, persona: &Persona) -> Result<Snapshot, Stop> {
        for _ in 0..MOST_REDIRECTS {
            let url = request.url.clone();
            let response = self.exchange(clock, request, persona).await?;
            let Some(location) = response.header("location") else { return Ok(snapshot(url, &response)) };
            let next = url.join(location).map_err(|error| Stop::Unreachable(error.to_string()))?;
            if !self.sites.contains_key(&next.origin()) {
                return Err(Stop::LeftSite(next.origin().ascii_serialization()));
            }
            request = Request::get(next);
        }
        Err(Stop::Unreachable("too many redirects".into()))
    }

    async fn exchange(&self, clock: &Clock, mut request: Request, persona: &Persona) -> Result<Response, Stop> {
        let origin = request.url.origin();
        let site = self.sites.get(&origin).ok_or_else(|| Stop::Unreachable("no such host".into()))?;
        request.url.set_fragment(None);
        request.headers.extend(self.headers(&origin, persona));
        let response = site.respond(&request);
        self.sent.borrow_mut().push(Sent { at: clock.now(), request });

        self.in_flight.set(self.in_flight.get() + 1);
        self.most_in_flight.set(self.most_in_flight.get().max(self.in_flight.get()));
        clock.sleep_until(clock.now() + response.delay.clamp(1, TIMEOUT)).await;
        self.in_flight.set(self.in_flight.get() - 1);

        if response.delay > TIMEOUT {
            return Err(Stop::Timeout);
        }
        if response.is_dropped() {
            return Err(Stop::Unreachable("the connection was closed".into()));
        }
        if !persona.signed_out {
            self.keep_cookies(origin, &response);
        }
        Ok(response)
    }

    fn headers(&self, origin: &Origin, persona: &Persona) -> impl Iterator<Item = (String, String)> + use<> {
        let cookies = self.cookies.borrow();
        let jar = cookies.get(origin).filter(|jar| !jar.is_empty() && !persona.signed_out);
        let pairs = jar.map(|jar| jar.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>());
        [
            ("accept-language", Some(persona.language.clone().unwrap_or_else(|| "en-US,en;q=0.9".into()))),
            ("user-agent", Some(if persona.phone { PHONE } else { DESKTOP }.into())),
            ("sec-ch-ua-mobile", Some(if persona.phone { "?1" } else { "?0" }.into())),
            // With no script to ask for the position, a site learns it from this header.
            ("x-geolocation", persona.location.map(|(latitude, longitude)| format!("{latitude},{longitude}"))),
            ("cookie", pairs.map(|pairs| pairs.join("; "))),
        ]
        .into_iter()
        .filter_map(|(name, value)| Some((name.into(), value?)))
    }

    fn keep_cookies(&self, origin: Origin, response: &Response) {
        let mut cookies = self.cookies.borrow_mut();
        let jar = cookies.entry(origin).or_default();
        for (_, line) in response.headers.iter().filter(|(name, _)| name == "set-cookie") {
            let Some((name, value)) = line.split(';').next().and_then(|pair| pair.split_once('=')) else { continue };
            if line.to_ascii_lowercase().contains("max-age=0") {
                jar.remove(name);
            } else {
                jar.insert(name.into(), value.into());
            }
        }
    }
}

fn snapshot(url: Url, response: &Response) -> Snapshot {
    let retry_after = response.header("retry-after").and_then(|seconds| seconds.parse().ok());
    let state = PageState { status: Some(response.status), retry_after, ..PageState::default() };
    Snapshot { url, html: String::from_utf8_lossy(&response.body).into(), state }
}
