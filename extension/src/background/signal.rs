//! Waiting for a condition without polling: whoever changes shared state calls [`notify`].

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::pin;
use std::task::{Poll, Waker};

use futures::future::{Either, select};
use gloo::timers::future::TimeoutFuture;

thread_local! {
    static WAITING: RefCell<Vec<Waker>> = RefCell::default();
}

/// Has every waiting condition looked at again.
pub fn notify() {
    WAITING.take().into_iter().for_each(Waker::wake);
}

/// Waits until a condition holds.
pub async fn until(condition: impl Fn() -> bool) {
    poll_fn(|context| {
        if condition() {
            return Poll::Ready(());
        }
        WAITING.with_borrow_mut(|waiting| {
            if !waiting.iter().any(|known| known.will_wake(context.waker())) {
                waiting.push(context.waker().clone());
            }
        });
        Poll::Pending
    })
    .await;
}

/// Lets time pass.
pub async fn sleep(milliseconds: u64) {
    // A longer timer would fire at once.
    TimeoutFuture::new(milliseconds.min(i32::MAX as u64) as u32).await;
}

/// What `work` gives, unless `interruption` comes first.
pub async fn unless<T>(interruption: impl Future<Output = ()>, work: impl Future<Output = T>) -> Option<T> {
    match select(pin!(interruption), pin!(work)).await {
        Either::Left(_) => None,
        Either::Right((done, _)) => Some(done),
    }
}

/// What `work` gives, if it does in time.
pub async fn within<T>(milliseconds: u64, work: impl Future<Output = T>) -> Option<T> {
    unless(sleep(milliseconds), work).await
}
