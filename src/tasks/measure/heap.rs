//! Draws shots without replacement, likely ones first: each has a priority, which is its weight over a random
//! fraction, and the highest comes next.

use crate::budget::{Buffer, Meter, cost, sheds};
use crate::rules::PackedShot;
use crate::search::State;

#[derive(Clone, Copy)]
pub(super) struct WeightedShot {
    pub priority: f64,
    /// The chance that a play comes to `from` and makes this shot.
    pub weight: f64,
    pub from: State,
    pub shot: PackedShot,
}

/// A binary heap, since that of the standard library cannot grow through the meter.
#[derive(Default)]
pub(super) struct ShotHeap {
    heap: Buffer<WeightedShot>,
}

sheds!(ShotHeap: heap);

impl ShotHeap {
    pub fn clear(&mut self) {
        self.heap.clear();
    }

    pub async fn add(&mut self, meter: &Meter, shot: WeightedShot) {
        let (mut place, heap) = (self.heap.len(), &mut self.heap);
        heap.reserve(meter, place + 1).await;
        heap.push(shot);
        while place > 0 && heap[(place - 1) / 2].priority < shot.priority {
            heap.swap(place, (place - 1) / 2);
            place = (place - 1) / 2;
        }
        meter.spend(cost::task::HEAP).await;
    }

    pub async fn draw(&mut self, meter: &Meter) -> Option<WeightedShot> {
        meter.spend(cost::task::HEAP).await;
        let (last, heap) = (self.heap.len().checked_sub(1)?, &mut self.heap);
        heap.swap(0, last);
        let (highest, mut place) = (heap.pop(), 0);
        while 2 * place + 1 < last {
            let (left, right) = (2 * place + 1, 2 * place + 2);
            let child = if right < last && heap[right].priority > heap[left].priority {
                right
            } else {
                left
            };
            if heap[child].priority <= heap[place].priority {
                break;
            }
            heap.swap(place, child);
            place = child;
        }
        highest
    }
}
