//! A study's title, players, event, date and result, which are tags of its text.

use kgomo_api::{
    BySide, Error, PlayerId, Side,
    notebook::{self, Details, LONGEST_DETAIL},
    play::End,
    records::Verdict,
};
use kgomo_rules::Annotated;

use crate::{
    mirror::Mirror,
    name,
    play::tags::{self, NAMES, RESULT, Tags},
    players::Players,
};

const TITLE: &str = "Title";
const EVENT: &str = "Event";
const DATE: &str = "Date";
/// A player of this device is stored by id, so that their name follows a change or a deletion.
const IDS: BySide<&str> = BySide(["KgomoFirst", "KgomoSecond"]);

pub fn player(tags: &Tags, side: Side) -> Option<PlayerId> {
    tags::get(tags, IDS[side])?.parse().ok()
}

pub fn seat(tags: &mut Tags, side: Side, player: PlayerId) {
    tags::set(tags, NAMES[side], "");
    tags::set(tags, IDS[side], &player.to_string());
}

/// For a text that leaves the device.
pub fn spell_out_players(tags: &mut Tags, players: &Players) {
    let names = read(tags, None, players).players;
    for side in Side::BOTH {
        if player(tags, side).is_some() {
            tags::set(tags, IDS[side], "");
            tags::set(tags, NAMES[side], &names[side]);
        }
    }
}

/// `closing` is the result that follows the moves.
pub fn read(tags: &Tags, closing: Option<&str>, players: &Players) -> Details {
    let text = |name| tags::get(tags, name).unwrap_or_default().to_owned();
    let known = |side| Some(players.get(player(tags, side)?)?.name);
    Details {
        title: text(TITLE),
        players: BySide::from_fn(|side| known(side).unwrap_or_else(|| text(NAMES[side]))),
        event: text(EVENT),
        date: text(DATE),
        result: tags::result(tags, closing),
    }
}

/// What has not changed is left as it is, since a file's tags may be past the limits.
pub fn write(text: &mut Annotated, new: &Details, players: &Players) -> Result<(), Error> {
    let old = read(&text.tags, text.result, players);
    let names = [&new.title, &new.players.0[0], &new.players.0[1]];
    if names.iter().all(|name| name.trim().is_empty()) && new.event.trim().is_empty() {
        name::tidy("")?;
    }
    for (tag, old, new) in [
        (TITLE, &old.title, &new.title),
        (EVENT, &old.event, &new.event),
        (DATE, &old.date, &new.date),
    ] {
        if old != new {
            let new = Vec::from_iter(new.split_whitespace()).join(" ");
            if new.chars().count() > LONGEST_DETAIL {
                return Err(notebook::Error::LongDetail.into());
            }
            tags::set(&mut text.tags, tag, &new);
        }
    }
    for side in Side::BOTH {
        let typed = new.players[side].trim();
        if old.players[side] != typed {
            let name = (!typed.is_empty()).then(|| name::tidy(typed)).transpose()?;
            tags::set(&mut text.tags, IDS[side], "");
            tags::set(&mut text.tags, NAMES[side], &name.unwrap_or_default());
        }
    }
    if old.result != new.result {
        let on_the_board: Option<End> = text.main_line().outcome().mirror();
        if on_the_board
            .zip(new.result)
            .is_some_and(|(end, said)| Verdict::from(end) != said)
        {
            return Err(notebook::Error::WrongResult.into());
        }
        let result = new.result.and_then(tags::written);
        tags::set(&mut text.tags, RESULT, result.unwrap_or_default());
        tags::set(&mut text.tags, tags::ENDING, "");
        text.result = None;
    }
    Ok(())
}

/// The one player of this device whom a side's name stands for.
pub fn recognise(tags: &Tags, side: Side, players: &Players) -> Option<PlayerId> {
    if let Some(id) = player(tags, side) {
        return players.resolve(id);
    }
    let wanted = name::key(tags::get(tags, NAMES[side])?);
    let mut alike = players
        .cards()
        .filter(|(_, card)| name::key(&card.name) == wanted);
    alike
        .next()
        .filter(|_| alike.next().is_none())
        .map(|it| it.0)
}
