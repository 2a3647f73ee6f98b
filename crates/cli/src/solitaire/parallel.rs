use std::sync::mpsc::{self, SyncSender};
use std::sync::{Mutex, PoisonError};

/// How many results may wait behind a slow one.
const BACKLOG: usize = 4_096;

/// Does `work` on each item across `threads` threads, and gives `report` the results in order until
/// it fails.
pub(super) fn map_in_order<I, T: Send, E>(
    items: impl Iterator<Item = I> + Send,
    threads: usize,
    work: impl Fn(I) -> T + Sync,
    report: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    if threads == 1 {
        return items.map(work).try_for_each(report);
    }
    // A worker queues a slot for its result as it takes an item, so the slots are in order.
    let (slots, in_order) = mpsc::sync_channel(BACKLOG);
    let items = Mutex::new(items.fuse());
    let take = |slots: &SyncSender<_>| {
        let mut items = items.lock().unwrap_or_else(PoisonError::into_inner);
        let (item, (sender, slot)) = (items.next()?, mpsc::sync_channel(1));
        slots.send(slot).ok().map(|()| (item, sender))
    };
    std::thread::scope(|scope| {
        for slots in std::iter::repeat_n(slots, threads) {
            let (take, work) = (&take, &work);
            scope.spawn(move || {
                while let Some((item, sender)) = take(&slots) {
                    // No one is waiting once a report has failed.
                    let _ = sender.send(work(item));
                }
            });
        }
        in_order.into_iter().map_while(|slot| slot.recv().ok()).try_for_each(report)
    })
}
