//! Progress on standard error: a live line for each browser on a terminal, and a line a page in a log.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressFinish, ProgressStyle};
use url::Url;
use viceversa_core::audit::Progress;
use viceversa_core::t;

use crate::terminal;

pub struct Display {
    bars: MultiProgress,
    overall: ProgressBar,
    pages: usize,
    begun: Rc<Cell<usize>>,
}

/// What one browser is doing.
pub struct Line {
    bar: ProgressBar,
    pages: usize,
    begun: Rc<Cell<usize>>,
}

impl Display {
    pub fn new(pages: usize) -> Self {
        let bars = MultiProgress::new();
        let overall = match pages {
            0 | 1 => ProgressBar::hidden(),
            _ => bars.add(styled(ProgressBar::new(pages as u64), "{bar:30.cyan/dim} {pos}/{len} {elapsed:.dim}")),
        };
        Self { bars, overall, pages, begun: Rc::default() }
    }

    pub fn line(&self) -> Line {
        let bar = self.bars.add(styled(ProgressBar::new_spinner(), "{spinner:.cyan} {prefix:.bold}{wide_msg}"));
        if !bar.is_hidden() {
            bar.enable_steady_tick(Duration::from_millis(100));
        }
        Line { bar, pages: self.pages, begun: self.begun.clone() }
    }

    pub fn warn(&self, text: &str) {
        self.bars.suspend(|| eprintln!("{}", terminal::warning(text)));
    }

    /// Counts a page, and clears the screen of progress while its report is written.
    pub fn finish_page<T>(&self, write: impl FnOnce() -> T) -> T {
        self.overall.inc(1);
        self.bars.suspend(write)
    }
}

impl Line {
    pub fn say(&self, text: &str) {
        self.bar.set_message(terminal::plain(text));
    }

    pub fn begin(&self, page: &Url) {
        // A retry begins twice.
        self.begun.set(self.pages.min(self.begun.get() + 1));
        if self.bar.is_hidden() {
            eprintln!("[{}/{}] {page}", self.begun.get(), self.pages);
        }
        self.bar.set_prefix(format!("{} ", page.host_str().unwrap_or_default()));
        self.say(&t!("activity-reading"));
    }

    pub fn show(&self, progress: &Progress) {
        self.say(&t!("cli-progress", activity = &progress.activity, loads = progress.loads));
    }
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style.progress_chars("━╸─")).with_finish(ProgressFinish::AndClear)
}
