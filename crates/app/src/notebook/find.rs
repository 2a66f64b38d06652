//! Listing the notebook's studies, and searching them.

use kgomo_api::{
    Error, RulesId, RulesView,
    notebook::{Details, FindStudies, Found, Listed},
};
use kgomo_rules::Annotated;

use super::{
    details,
    stored::{self, Kept},
};
use crate::{
    board,
    context::Context,
    lean::Arrange,
    name,
    play::tags,
    players::{self, Players, name_order},
    versions::hash,
};

/// Describing rules is slow, and a notebook has few different ones.
#[derive(Default)]
struct Described(Vec<RulesView>);

impl Described {
    fn get(&mut self, id: &str) -> Option<RulesView> {
        if self.0.iter().all(|known| known.id.0 != id) {
            let rules = board::rules(&RulesId(id.into())).ok()?;
            self.0.push(board::describe(rules));
        }
        self.0.iter().find(|known| known.id.0 == id).cloned()
    }
}

/// A study's rules and details, without the cost of playing its moves.
fn glance(kept: &Kept, players: &Players) -> (String, Details) {
    let tags = Annotated::tags_of(&kept.text);
    let closing = kept.text.split_whitespace().next_back();
    let rules = tags::get(&tags, "Rules").unwrap_or_default();
    (rules.into(), details::read(&tags, closing, players))
}

fn listed(kept: &Kept, details: Details, rules: Option<RulesView>) -> Listed {
    Listed {
        id: kept.id,
        keeping: kept.keeping,
        details,
        rules,
        is_other_version: kept.is_other_version,
    }
}

/// The notebook's studies, each with a hash of its text.
pub async fn all(cx: &Context) -> Vec<(Listed, u64)> {
    let (players, mut described) = (players::all(&cx.store).await, Described::default());
    let row = |kept: &Kept| {
        let (rules, details) = glance(kept, &players);
        (
            listed(kept, details, described.get(&rules)),
            hash(&kept.text),
        )
    };
    stored::all(&cx.store).await.iter().map(row).collect()
}

/// Capitals, accents and the kind of apostrophe make no difference.
fn folded(text: &str) -> String {
    name_order(&name::key(text))
}

pub async fn find(cx: &Context, request: FindStudies) -> Result<Found, Error> {
    let (players, mut described) = (players::all(&cx.store).await, Described::default());
    let wanted = folded(&request.words);
    let (mut rows, mut total) = (Vec::new(), 0);
    let (drafts, studies) = (
        stored::drafts(&cx.store).await,
        stored::all(&cx.store).await,
    );
    for kept in studies.iter().chain(&drafts) {
        let (id, details) = glance(kept, &players);
        let rules = described.get(&id);
        let [first, second] = &details.players.0;
        let said = [
            &details.title,
            first,
            second,
            &details.event,
            &details.date,
            &id,
        ];
        let said = folded(&said.map(String::as_str).join(" "));
        if wanted.split(' ').all(|word| said.contains(word))
            && request.rules.as_ref().is_none_or(|only| only.0 == id)
        {
            total += 1;
            rows.extend((total <= request.limit).then(|| listed(kept, details, rules)));
        }
    }
    let mut rules = described.0;
    rules.arrange_by(|it| it.id.0.clone());
    Ok(Found { rows, total, rules })
}
