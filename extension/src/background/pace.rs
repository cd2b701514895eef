//! Keeping the pace with each site, across all running audits.

use std::cell::RefCell;
use std::collections::HashMap;

use url::Url;

use super::signal::{notify, sleep, until, within};
use super::{page, site};
use crate::platform::now;

const MOST_IN_FLIGHT: usize = 2;
/// How long a turn waits for the requests that pages made by themselves, in milliseconds.
const LONGEST_COURTESY: u64 = 5_000;

thread_local! {
    static SITES: RefCell<HashMap<String, Lane>> = RefCell::default();
}

#[derive(Clone, Copy, Default)]
struct Lane {
    last_turn: u64,
    last_start: u64,
    in_flight: usize,
}

fn lane(site: &str) -> Lane {
    SITES.with_borrow(|sites| sites.get(site).copied().unwrap_or_default())
}

fn change(site: &str, change: impl FnOnce(&mut Lane)) {
    SITES.with_borrow_mut(|sites| change(sites.entry(site.to_owned()).or_default()));
}

/// How much of a pause is left. A clock that was set back does not lengthen it.
fn left(since: u64, pace: u64) -> u64 {
    now().checked_sub(since).map_or(0, |passed| pace.saturating_sub(passed))
}

/// Waits until a site has room for another request, and `pace` milliseconds have passed since its last.
pub async fn take_turn(url: &Url, pace: u64) {
    let site = site::name(url);
    loop {
        within(LONGEST_COURTESY, until(|| lane(&site).in_flight + page::busy_after_action(&site) < MOST_IN_FLIGHT))
            .await;
        match left(lane(&site).last_turn.max(lane(&site).last_start), pace) {
            0 => return change(&site, |lane| lane.last_turn = now()),
            pause => sleep(pause).await,
        }
    }
}

/// A place among the requests in flight to a site, until it is dropped.
pub struct Slot {
    site: String,
    places: usize,
}

impl Slot {
    /// Waits for a place, or for all of them if the request is to go `alone`.
    ///
    /// Opening a window after a turn takes a varying time, so the pace is kept here too.
    pub async fn take(url: &Url, pace: u64, alone: bool) -> Self {
        let (site, places) = (site::name(url), if alone { MOST_IN_FLIGHT } else { 1 });
        loop {
            until(|| lane(&site).in_flight + places <= MOST_IN_FLIGHT).await;
            match left(lane(&site).last_start, pace) {
                0 => break,
                pause => sleep(pause).await,
            }
        }
        change(&site, |lane| (lane.in_flight, lane.last_start) = (lane.in_flight + places, now()));
        Self { site, places }
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        change(&self.site, |lane| lane.in_flight -= self.places);
        notify();
    }
}
