//! Between the server's instants and a table's time.

use std::{sync::LazyLock, time::Instant};

use liars_table::Time;

static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

pub fn now() -> Time {
    Time(ORIGIN.elapsed())
}

pub fn instant(time: Time) -> Instant {
    *ORIGIN + time.0
}
