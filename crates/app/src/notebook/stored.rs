//! Studies as they are stored. Each is a game's text, on the page that its id falls on.

use std::{collections::BTreeMap, rc::Rc};

use kgomo_api::notebook::{DRAFTS, Keeping, StudyId};
use serde::{Deserialize, Serialize};

use crate::{
    context::Context,
    lean::{Arrange, Gather},
    store::{Document, Store},
    versions::{Merge, Versioned, hash},
};

pub const PREFIX: &str = "notebook-studies-";
const DRAFTS_KEY: &str = "notebook-drafts";
/// So a change writes little, and a file of thousands of games writes few files.
const PAGES: u64 = 32;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Page(BTreeMap<StudyId, Entry>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Entry {
    /// Higher than any that its device knew of at its last change.
    order: u32,
    /// `None` once it is deleted.
    text: Versioned<Option<String>>,
}

/// The latest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Drafts(Vec<(StudyId, String)>);

impl Document for Page {}
impl Document for Drafts {}

impl Merge for Page {
    fn absorb(&mut self, other: Page) {
        self.0.absorb(other.0);
    }
}

impl Merge for Entry {
    fn absorb(&mut self, other: Entry) {
        self.order.absorb(other.order);
        self.text.absorb(other.text);
    }
}

impl Entry {
    /// What other devices made of it meanwhile. Each is a study of its own, with an id that is
    /// alike on every device, and is stored as one when it or this entry next changes.
    fn other_versions(&self, id: StudyId) -> impl Iterator<Item = (StudyId, &String)> {
        let others = self.text.choices().into_iter().skip(1).flatten();
        others.map(move |text| (hash(&format!("{id}\n{text}")).into(), text))
    }
}

pub struct Kept {
    pub id: StudyId,
    pub keeping: Keeping,
    pub text: String,
    pub is_other_version: bool,
}

fn key(id: StudyId) -> String {
    format!("{PREFIX}{}", (hash(&id.to_string()) >> 8) % PAGES)
}

async fn pages(store: &Store) -> Vec<Rc<Page>> {
    let mut pages = Vec::new();
    for key in store.keys(PREFIX).await {
        pages.extend(store.get(&key).await);
    }
    pages
}

/// The notebook's studies, the last changed first.
pub async fn all(store: &Store) -> Vec<Kept> {
    let pages = pages(store).await;
    let mut entries = Vec::from_iter(pages.iter().flat_map(|page| &page.0));
    entries.arrange_by(|(id, entry)| (u32::MAX - entry.order, **id));
    let is_stored = |id: StudyId| pages.iter().any(|page| page.0.contains_key(&id));
    let mut all = Vec::new();
    for (&own, entry) in entries {
        let others = entry.other_versions(own).filter(|it| !is_stored(it.0));
        let versions = entry.text.iter().map(|text| (own, text)).chain(others);
        all.extend(versions.map(|(id, text)| Kept {
            id,
            keeping: Keeping::Notebook,
            text: text.clone(),
            is_other_version: id != own,
        }));
    }
    all
}

pub async fn drafts(store: &Store) -> Vec<Kept> {
    let drafts = store.get_or_default::<Drafts>(DRAFTS_KEY).await;
    let kept = |(id, text): &(StudyId, String)| Kept {
        id: *id,
        keeping: Keeping::Draft,
        text: text.clone(),
        is_other_version: false,
    };
    drafts.0.iter().map(kept).collect()
}

pub async fn get(store: &Store, id: StudyId) -> Option<(Keeping, String)> {
    if let Some(entry) = store.get_or_default::<Page>(&key(id)).await.0.get(&id) {
        return Some((Keeping::Notebook, Option::clone(&entry.text)?));
    }
    let found = match drafts(store).await.into_iter().find(|it| it.id == id) {
        Some(draft) => draft,
        None => all(store).await.into_iter().find(|it| it.id == id)?,
    };
    Some((found.keeping, found.text))
}

pub async fn put_draft(store: &Store, id: StudyId, text: Option<String>) {
    let put = |Drafts(drafts): &mut Drafts| {
        drafts.retain(|(other, _)| *other != id);
        drafts.splice(..0, text.map(|text| (id, text)));
        drafts.truncate(DRAFTS);
    };
    store.revise(DRAFTS_KEY, put).await;
}

/// Changes studies, adds them, or with no text deletes them. The first is then listed first.
pub async fn put(cx: &Context, studies: Vec<(StudyId, Option<String>)>) {
    let before = pages(&cx.store).await;
    let entries = before.iter().flat_map(|page| &page.0);
    let mut order = entries.clone().map(|it| it.1.order).max().unwrap_or(0);
    let others = entries.flat_map(|(&own, entry)| entry.other_versions(own));
    let mut others: BTreeMap<_, _> = others.map(|(id, text)| (id, text.clone())).gather();
    let mut changed = BTreeMap::<String, Page>::new();
    for (id, text) in studies.into_iter().rev() {
        order = order.saturating_add(1);
        let old = cx.store.get_or_default::<Page>(&key(id)).await;
        let mut entry = match old.0.get(&id) {
            Some(entry) => entry.clone(),
            None => Entry {
                order,
                text: Versioned::new(others.remove(&id).or(text.clone())),
            },
        };
        for (other, text) in entry.other_versions(id) {
            let text = Versioned::new(Some(text.clone()));
            let page = changed.entry(key(other)).or_default();
            page.absorb(Page([(other, Entry { order, text })].into()));
        }
        entry.text.set(cx.stamp(), text);
        let page = changed.entry(key(id)).or_default();
        page.0.insert(id, Entry { order, ..entry });
    }
    for (key, news) in changed {
        cx.store
            .edit(&key, |page: &mut Page| page.absorb(news))
            .await;
    }
}
