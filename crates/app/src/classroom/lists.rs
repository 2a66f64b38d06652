//! Adding a class list's children as players.

use std::collections::BTreeMap;

use kgomo_api::{
    Error, PlayerId,
    classroom::{Child, CountNewcomers, Enrol},
};

use crate::{App, name, records};

pub async fn count(app: &App, CountNewcomers { children }: CountNewcomers) -> Result<u32, Error> {
    let mut count = 0;
    for (class, names) in by_class(children)? {
        count += records::newcomers(app, class.as_deref(), &names).await?;
    }
    Ok(count)
}

pub async fn enrol(app: &App, Enrol { children }: Enrol) -> Result<Vec<PlayerId>, Error> {
    let mut players = Vec::new();
    for (class, names) in by_class(children)? {
        players.extend(records::enrol(app, class.as_deref(), &names).await?.players);
    }
    Ok(players)
}

/// Every name is checked before any class is added.
fn by_class(children: Vec<Child>) -> Result<BTreeMap<Option<String>, Vec<String>>, Error> {
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for Child { name, class } in children {
        let class = (!class.trim().is_empty())
            .then(|| name::tidy(&class))
            .transpose()?;
        classes.entry(class).or_default().push(name::tidy(&name)?);
    }
    Ok(classes)
}
