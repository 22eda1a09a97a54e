//! What a program may use.

use std::{
    cell::Cell,
    time::{Duration, Instant},
};

/// The time in steps does not count.
pub const COMPUTING_TIME: Duration = Duration::from_secs(5);
pub const MEMORY_BYTES: usize = 64 << 20;
pub const STACK_BYTES: usize = 1 << 20;

pub struct ComputingClock(Cell<Instant>);

impl ComputingClock {
    pub fn start() -> Self {
        Self(Cell::new(Instant::now() + COMPUTING_TIME))
    }

    pub fn has_run_out(&self) -> bool {
        Instant::now() > self.0.get()
    }

    pub fn paused<T>(&self, wait: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = wait();
        self.0.set(self.0.get() + start.elapsed());
        result
    }
}
