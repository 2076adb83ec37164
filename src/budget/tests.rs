use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::{Buffer, Meter};

/// Polls to the end, with a pause every `slice` units, and a memory limit that each shortage raises.
fn run<T>(meter: &Meter, slice: u64, mut memory: usize, task: impl Future<Output = T>) -> T {
    let mut task = pin!(task);
    loop {
        meter.allow(meter.work().saturating_add(slice), memory);
        if let Poll::Ready(value) = task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return value;
        }
        memory = memory.saturating_add(meter.shortage().map_or(0, |_| 1024));
    }
}

#[test]
fn attempt_does_the_same_work_under_any_memory_limit() {
    let work = |memory| {
        let (meter, mut buffer) = (Meter::default(), Buffer::<u8>::default());
        let task = async || {
            meter.attempt(10, async || meter.spend(20).await).await;
            buffer.reserve(&meter, 100).await;
            meter.spend(5).await;
        };
        run(&meter, u64::MAX, memory, meter.attempt(15, task));
        meter.work()
    };
    assert_eq!((work(0), work(usize::MAX)), (25, 25));
}
