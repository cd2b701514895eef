//! Simulated time, which works under any executor.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::task::Poll;

/// How often the earliest sleeper yields before time moves, so that every task that can run does so first.
const QUIET_POLLS: u32 = 3;

/// Milliseconds that pass only while every task sleeps. Sleeps side by side overlap, as real ones do.
pub struct Clock {
    now: Cell<u64>,
    alarms: RefCell<Vec<u64>>,
}

struct Alarm<'a>(&'a Clock, u64);

impl Drop for Alarm<'_> {
    fn drop(&mut self) {
        let mut alarms = self.0.alarms.borrow_mut();
        let own = alarms.iter().position(|&at| at == self.1).unwrap();
        alarms.swap_remove(own);
    }
}

impl Clock {
    pub fn starting_at(now: u64) -> Self {
        Self { now: Cell::new(now), alarms: RefCell::default() }
    }

    pub fn now(&self) -> u64 {
        self.now.get()
    }

    pub async fn sleep_until(&self, at: u64) {
        self.alarms.borrow_mut().push(at);
        let _alarm = Alarm(self, at);
        let mut quiet = 0;
        poll_fn(|context| {
            let earliest = self.alarms.borrow().iter().all(|&other| other >= at);
            quiet = if earliest { quiet + 1 } else { 0 };
            if self.now() >= at || quiet > QUIET_POLLS {
                self.now.set(self.now().max(at));
                return Poll::Ready(());
            }
            context.waker().wake_by_ref();
            Poll::Pending
        })
        .await
    }
}
