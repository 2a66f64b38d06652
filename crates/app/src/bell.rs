//! Wakes the commands that wait for a change.

use std::cell::RefCell;

use futures::channel::oneshot;

/// A topic is a document's key, or a name like one for what is never stored.
#[derive(Default)]
pub struct Bell(RefCell<Vec<(Vec<String>, oneshot::Sender<()>)>>);

/// It is ready once the bell has rung for it.
pub type Listener = oneshot::Receiver<()>;

pub fn has_rung(listener: &mut Listener) -> bool {
    listener.try_recv() != Ok(None)
}

impl Bell {
    /// Listens for the next change to a topic that starts with one of these.
    pub fn listen(&self, topics: &[&str]) -> Listener {
        let (sender, listener) = oneshot::channel();
        let mut waiting = self.0.borrow_mut();
        waiting.retain(|(_, sender)| !sender.is_canceled());
        waiting.push((topics.iter().map(|&it| it.into()).collect(), sender));
        listener
    }

    pub fn ring(&self, topic: &str) {
        let mut waiting = self.0.borrow_mut();
        let wants = |topics: &[String]| topics.iter().any(|start| topic.starts_with(start));
        for (_, sender) in waiting.extract_if(.., |(topics, _)| wants(topics)) {
            _ = sender.send(());
        }
    }
}
