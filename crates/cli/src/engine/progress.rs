use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on a terminal. Anywhere else, a line for each tenth of the work.
pub struct Progress(ProgressBar);

impl Progress {
    pub fn new(steps: u32) -> anyhow::Result<Progress> {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left: {msg}")?;
        Ok(Progress(ProgressBar::new(steps.into()).with_style(style)))
    }

    pub fn step(&self, news: String) {
        self.0.inc(1);
        let (done, steps) = (self.0.position(), self.0.length().unwrap_or_default());
        if self.0.is_hidden() && done.is_multiple_of(steps.div_ceil(10)) {
            // Progress that nobody can read is no reason to stop.
            let _ = writeln!(std::io::stderr(), "{done}/{steps}: {news}");
        }
        self.0.set_message(news);
    }
}
