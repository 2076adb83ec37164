//! The one depth-first search over shots. A [`Visitor`] says where it stops: for clearing the chain
//! (`clearing.rs`), or for best effort (`effort.rs`).

use super::line::Line;
use super::sorted::Sorted;
use crate::budget::Buffer;
use crate::proof::{Bound, Job, Sequel};

/// What a visitor makes of a position.
pub(super) enum Entered {
    /// It is not searched now. A play through it matters only with at least so many more shots.
    Needs(Bound),
    /// These shots are to be tried.
    Tries(Sorted),
}

pub(super) trait Visitor {
    /// Whether the record makes the rest of the search needless.
    fn is_finished(&self) -> bool;

    /// Looks at the position that a line has just reached, and leaves the line as it was.
    async fn enter(&mut self, line: &mut Line) -> Entered;

    /// Hears what a position needs, once all its shots have been tried.
    async fn leave(&mut self, sequel: Sequel<'_>, needs: Bound);
}

#[derive(Clone, Copy)]
struct Frame {
    shots: Sorted,
    /// The least that the shots tried so far need, themselves included.
    needs: Bound,
}

#[derive(Default)]
pub(crate) struct DepthFirst {
    pub(super) line: Line,
    frames: Buffer<Frame>,
}

impl DepthFirst {
    /// Tries `shots` on a job's position. Returns what that needs, unless the visitor finished first.
    pub(super) async fn run(
        &mut self,
        job: &Job<'_>,
        shots: Sorted,
        visitor: &mut impl Visitor,
    ) -> Option<Bound> {
        let Self { line, frames } = self;
        line.clear();
        frames.reset(job.meter, 1).await;
        frames.push(Frame { shots, needs: Bound::NEVER });
        while !visitor.is_finished() {
            let (sequel, mut work) = (line.sequel(job), 0);
            let frame = &mut frames[sequel.opening.len()];
            let shot = frame.shots.next(sequel, &mut work);
            job.meter.spend(work).await;
            let needs = match shot {
                Some(shot) => {
                    line.push(job, shot).await;
                    match visitor.enter(line).await {
                        Entered::Needs(needs) => needs,
                        Entered::Tries(shots) => {
                            frames.reserve(job.meter, frames.len() + 1).await;
                            frames.push(Frame { shots, needs: Bound::NEVER });
                            continue;
                        }
                    }
                }
                None if sequel.depth() == 0 => return Some(frame.needs),
                None => {
                    let needs = frame.needs;
                    frames.pop();
                    visitor.leave(sequel, needs).await;
                    needs
                }
            };
            line.pop();
            let parent = frames.last_mut().expect("a shot has a position before it");
            parent.needs = parent.needs.min(needs.plus_one());
        }
        None
    }
}
