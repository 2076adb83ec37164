//! Runs many tasks on several threads, each with a solver of its own, and keeps their order.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;

use zuma::{Limits, Method, Solver};

use crate::status::CommandError;

/// How many results for each thread may wait behind a slow one.
const BACKLOG: usize = 256;

pub type OrderedResults<T> = Box<dyn Iterator<Item = Result<T, CommandError>>>;

#[derive(Clone, Copy)]
pub struct Batch {
    pub jobs: usize,
    pub method: Method,
    pub limits: Limits,
}

/// Whoever takes an item also queues the place for its result, so the two orders are the same.
struct WorkQueue<I, T> {
    items: I,
    places: SyncSender<Receiver<T>>,
}

impl Batch {
    pub fn solver(&self) -> zuma::Result<Solver> {
        let mut solver = Solver::new()?;
        solver.method = self.method;
        solver.limits = self.limits;
        Ok(solver)
    }

    /// The result of `work` for each item, as soon as it and those before it are known.
    ///
    /// One job runs on the caller's thread. Other threads are never joined: once the results are
    /// dropped, the process need not wait for input or for work that nobody wants.
    pub fn map<I, T>(
        self,
        items: I,
        work: impl Fn(&mut Solver, I::Item) -> T + Send + Sync + 'static,
    ) -> Result<OrderedResults<T>, CommandError>
    where
        I: Iterator + Send + 'static,
        T: Send + 'static,
    {
        let jobs = self.jobs.min(items.size_hint().1.unwrap_or(usize::MAX));
        if jobs <= 1 {
            let mut solver = self.solver()?;
            return Ok(Box::new(items.map(move |item| Ok(work(&mut solver, item)))));
        }
        let (places, results) = sync_channel(jobs * BACKLOG);
        let queue = Arc::new(Mutex::new(WorkQueue { items: items.fuse(), places }));
        let work = Arc::new(work);
        for _ in 0..jobs {
            let (queue, work, mut solver) = (queue.clone(), work.clone(), self.solver()?);
            let serve = move || {
                while let Some((item, place)) = take(&queue) {
                    // If nobody waits for the result, the next `take` ends the loop.
                    let _ = place.send(work(&mut solver, item));
                }
            };
            thread::Builder::new()
                .spawn(serve)
                .map_err(|error| format!("cannot start {jobs} threads; lower --jobs: {error}"))?;
        }
        let wait = |place: Receiver<T>| place.recv().map_err(|_| "a thread has failed".into());
        Ok(Box::new(results.into_iter().map(wait)))
    }
}

fn take<I: Iterator, T>(queue: &Mutex<WorkQueue<I, T>>) -> Option<(I::Item, SyncSender<T>)> {
    let mut queue = queue.lock().ok()?;
    let (sender, place) = sync_channel(1);
    let item = queue.items.next()?;
    queue.places.send(place).ok()?;
    Some((item, sender))
}
