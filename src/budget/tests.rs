use std::pin::pin;
use std::task::{Context, Poll, Waker};

use super::{Buffer, Index, Meter};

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
fn index_keeps_every_item_wherever_an_attempt_gives_up() {
    for (units, slice) in (1..4000).step_by(37).flat_map(|units| [(units, 7), (units, u64::MAX)]) {
        let (meter, mut index, mut items) = (Meter::default(), Index::default(), 0);
        let fill = async {
            loop {
                index.push(&meter, items).await;
                items += 1;
                meter.spend(1).await;
            }
        };
        run(&meter, slice, usize::MAX, meter.attempt(units, || fill));
        assert!((0..items).all(|item| index.find(item, |_| true) == Some(item)), "{units} units");
    }
}

#[test]
fn attempt_does_the_same_work_under_any_memory_limit() {
    let work = |memory| {
        let (meter, mut buffer) = (Meter::default(), Buffer::<u8>::default());
        let task = async {
            meter.attempt(10, || async { meter.spend(20).await }).await;
            buffer.reserve(&meter, 100).await;
            meter.spend(5).await;
        };
        run(&meter, u64::MAX, memory, meter.attempt(15, || task));
        meter.work()
    };
    assert_eq!((work(0), work(usize::MAX)), (25, 25));
}
