//! Work on batches in parallel, and hand out their results in order.
//!
//! It starts as a plain loop on the caller's thread, so a short or light run starts no thread at all.

use std::any::Any;
use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

/// Threads are started once the work has taken this much longer than a quarter of the reading, which they cannot share.
const WORTH_THREADS: Duration = Duration::from_millis(1);
/// Batches grow until one takes this long, and shrink when one takes ten times as long.
const GOOD_BATCH: Duration = Duration::from_millis(10);
/// The items that may be in memory at once, over all threads.
const IN_FLIGHT: usize = 8192;
const MOST_THREADS: usize = 256;

/// The results of `work` on each batch. `cut` gives the next batch, and is told how many items that should have, which
/// is `largest` at most.
pub(super) fn in_order<Batch: 'static, Done: Send + 'static>(
    threads: Option<NonZeroUsize>,
    largest: usize,
    mut cut: impl FnMut(usize) -> Option<Batch> + Send + 'static,
    work: impl Fn(Batch) -> Done + Send + Sync + 'static,
) -> impl Iterator<Item = Done> {
    keep_freed_memory();
    let work = Arc::new(work);
    let next_job = move |size| {
        let (batch, work) = (cut(size)?, work.clone());
        Some(Box::new(move || Box::new(work(batch)) as Outcome) as Job)
    };
    let jobs = Arc::new(Mutex::new(next_job));
    let pipeline = Pipeline { jobs, threads, size: 1, largest, worked: Duration::ZERO, queue: None };
    pipeline.map(|outcome| *outcome.downcast().expect("a job gives what its work does"))
}

/// The work on one batch. Its types are hidden, so that the threads and channels are compiled once for all tools.
type Job = Box<dyn FnOnce() -> Outcome>;
type Outcome = Box<dyn Any + Send>;
type Jobs = Mutex<dyn FnMut(usize) -> Option<Job> + Send>;

struct Pipeline {
    jobs: Arc<Jobs>,
    threads: Option<NonZeroUsize>,
    size: usize,
    largest: usize,
    /// How long threads could have been of use so far.
    worked: Duration,
    /// Once there are threads: for each batch in turn, where its result will arrive.
    queue: Option<Receiver<Receiver<Outcome>>>,
}

impl Iterator for Pipeline {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        if let Some(queue) = &self.queue {
            return Some(queue.recv().ok()?.recv().expect("a thread finishes its batch"));
        }
        let start = Instant::now();
        let job = self.jobs.lock().ok()?(self.size)?;
        let reading = start.elapsed();
        let outcome = job();
        let took = start.elapsed() - reading;
        self.size = resized(self.size, took).min(self.largest);
        let was_light = self.worked < WORTH_THREADS;
        self.worked += if took > WORTH_THREADS { took } else { took.saturating_sub(reading / 4) };
        if was_light && self.worked >= WORTH_THREADS {
            self.start_threads();
        }
        Some(outcome)
    }
}

impl Pipeline {
    fn start_threads(&mut self) {
        let threads = self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZeroUsize::get);
        let threads = threads.min(MOST_THREADS);
        let largest = self.largest.min(IN_FLIGHT / (2 * threads));
        let (queue, results) = sync_channel((IN_FLIGHT / largest - threads).min(16 * threads));
        let start = |_: &usize| {
            let (jobs, queue, size) = (self.jobs.clone(), queue.clone(), self.size.min(largest));
            std::thread::Builder::new().spawn(move || serve(&jobs, &queue, size, largest)).is_ok()
        };
        // If the system refuses a thread, the others do its share.
        if threads > 1 && (0..threads).filter(start).count() > 0 {
            self.queue = Some(results);
        }
    }
}

/// A thread's life. It ends with the input, or when nobody wants more results.
fn serve(jobs: &Jobs, queue: &SyncSender<Receiver<Outcome>>, mut size: usize, largest: usize) -> Option<()> {
    loop {
        let (result, arrival) = sync_channel(1);
        let mut next_job = jobs.lock().ok()?;
        let job = next_job(size)?;
        // The batch takes its place in the queue before the next one can be cut.
        queue.send(arrival).ok()?;
        drop(next_job);
        let start = Instant::now();
        let outcome = job();
        size = resized(size, start.elapsed()).min(largest);
        result.send(outcome).ok()?;
    }
}

/// Once glibc has freed a block this large, it keeps smaller ones instead of returning them to the system and faulting
/// them in again, which doubles the time for easy puzzles. The block is never touched.
pub(super) fn keep_freed_memory() {
    drop(std::hint::black_box(Vec::<u8>::with_capacity(4 << 20)));
}

fn resized(size: usize, took: Duration) -> usize {
    if took < GOOD_BATCH {
        size * 4
    } else if took > 10 * GOOD_BATCH {
        size.div_ceil(2)
    } else {
        size
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::thread::{ThreadId, current};

    fn squares(threads: usize, count: usize) -> impl Iterator<Item = (usize, ThreadId)> {
        let mut numbers = 0..count;
        let cut = move |most| Some(numbers.by_ref().take(most).collect::<Vec<_>>()).filter(|it| !it.is_empty());
        in_order(NonZeroUsize::new(threads), 8, cut, |batch| {
            std::thread::sleep(Duration::from_micros(300 * (batch[0] % 7) as u64));
            batch.iter().map(|number| (number * number, current().id())).collect::<Vec<_>>()
        })
        .flatten()
    }

    #[test]
    fn results_come_in_the_order_of_their_batches_on_any_number_of_threads() {
        for threads in [1, 2, 9] {
            let (results, workers): (Vec<_>, Vec<_>) = squares(threads, 500).unzip();
            assert!(results.into_iter().eq((0..500).map(|number| number * number)));
            assert_eq!(workers.iter().any(|&worker| worker != current().id()), threads > 1);
        }
    }

    #[test]
    fn a_caller_may_stop_in_the_middle_of_endless_work() {
        assert_eq!(squares(3, usize::MAX).nth(200).map(|it| it.0), Some(40_000));
    }

    #[test]
    fn batches_grow_while_they_are_quick_and_shrink_when_they_are_slow() {
        assert_eq!([1, 50, 500].map(|millis| resized(8, Duration::from_millis(millis))), [32, 8, 4]);
    }
}
