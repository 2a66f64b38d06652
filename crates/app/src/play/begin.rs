//! The ways that a game begins.

use kgomo_api::{
    Error, GameKey, RulesId,
    play::{
        GameView, GetGame, Level, MATCH_LENGTHS, NewGame, NewMatch, NewWholeEngineGame, Origin,
        PlayOn, Rematch, Seat, Setup, THINKING_SECONDS,
    },
    room::{Answer, Proposal},
};

use super::{
    computer, get, load, open, series, shelve,
    table::Table,
    view::{can_play_on, view},
};
use crate::{
    board, catalogue,
    context::Context,
    mirror::Mirror,
    offers,
    players::{self, person},
    results,
    route::malformed,
    saved::{SavedGame, Series, game_key},
    shelf,
    versions::hash,
};

/// Begins a game, and shelves the one before it.
pub async fn start(
    cx: &Context,
    setup: Setup,
    origin: Origin,
    from: Option<String>,
    moves: Vec<String>,
) -> Result<GameView, Error> {
    let saved = SavedGame {
        from,
        moves,
        ..blank(cx, setup, origin).await?
    };
    store(cx, saved).await
}

pub async fn blank(cx: &Context, mut setup: Setup, origin: Origin) -> Result<SavedGame, Error> {
    setup.rules = RulesId(board::rules(&setup.rules)?.to_string());
    let is_unknown =
        |seat: &Seat| matches!(*seat, Seat::Computer(level) if !computer::exists(level));
    if setup.seats.0.iter().any(is_unknown) {
        return Err(no_such_level());
    }
    let seconds = match has_whole_engine(&setup) {
        true if cx.session.guest.is_some() => return Err(no_such_level()),
        true => catalogue::thinking_seconds(cx, &game_of(&setup)?).await,
        false => None,
    };
    if setup.seats.0.iter().all(|seat| seat.is_computer()) {
        return Err(malformed("a person must have one of the seats"));
    }
    if setup.clock.is_some_and(|clock| clock.minutes == 0) {
        return Err(malformed("a clock must start with a minute or more"));
    }
    Ok(SavedGame {
        id: results::new_id(cx),
        revision: Default::default(),
        house_name: catalogue::house_name(cx, &setup.rules).await,
        setup,
        seconds,
        origin,
        from: None,
        moves: Vec::new(),
        undone: Vec::new(),
        times: Vec::new(),
        undone_times: Vec::new(),
        thinking: 0,
        help: Default::default(),
        end: None,
        started: cx.clock.now(),
        owner: players::playing(cx).await,
        guests: None,
        salt: None,
        notes: None,
        series: None,
        shot_due: Vec::new(),
    })
}

pub fn no_such_level() -> Error {
    malformed("the computer's level must be from 1 to 8")
}

fn has_whole_engine(setup: &Setup) -> bool {
    setup.seats.0.contains(&Seat::Computer(Level::WHOLE_ENGINE))
}

fn game_of(setup: &Setup) -> Result<GameKey, Error> {
    Ok(GameKey(board::rules(&setup.rules)?.game().into()))
}

pub async fn store(cx: &Context, saved: SavedGame) -> Result<GameView, Error> {
    let mut table = Table::replay(saved)?;
    table.saved.end = table.saved.end.or(table.game.outcome().mirror());
    cx.searches.stop_for_session(cx.session.id);
    match shelf::make_room(cx, table.saved.untouched()).await {
        Some(twin) => table = open(cx, twin).await?,
        None => {
            if !matches!(table.saved.origin, Origin::Pairing(..)) {
                shelf::check_limit(cx).await?;
            }
            cx.store
                .put(&game_key(table.saved.id), table.saved.clone())
                .await
        }
    }
    shelve(cx, &mut table.saved).await?;
    Ok(view(cx, &table, &[]).await)
}

pub async fn new_game(cx: &Context, NewGame { setup }: NewGame) -> Result<GameView, Error> {
    begin_casual(cx, setup, None).await
}

pub async fn new_match(cx: &Context, request: NewMatch) -> Result<GameView, Error> {
    let NewMatch {
        mut setup,
        games,
        seconds,
    } = request;
    if !MATCH_LENGTHS.contains(&games) {
        return Err(malformed("a match must be of 2, 4 or 6 games"));
    }
    if let Some(seconds) = seconds {
        if cx.session.guest.is_some() {
            return Err(no_such_level());
        }
        seat_whole_engine(cx, &mut setup, seconds).await?;
    }
    let (games, halves) = (Some(games), Default::default());
    begin_casual(cx, setup, Some(Series { games, halves })).await
}

async fn begin_casual(
    cx: &Context,
    setup: Setup,
    series: Option<Series>,
) -> Result<GameView, Error> {
    for player in setup.seats.0.into_iter().filter_map(person) {
        players::act_for(cx, Some(player)).await?;
    }
    let mut saved = blank(cx, setup, Origin::Casual).await?;
    if has_whole_engine(&saved.setup) && saved.seconds.is_none() {
        return Err(no_such_level());
    }
    catalogue::remember(cx, game_of(&saved.setup)?, saved.setup.clone()).await;
    saved.series = series;
    saved.seat_owner();
    store(cx, saved).await
}

pub async fn new_whole_engine_game(
    cx: &Context,
    NewWholeEngineGame { mut setup, seconds }: NewWholeEngineGame,
) -> Result<GameView, Error> {
    seat_whole_engine(cx, &mut setup, seconds).await?;
    begin_casual(cx, setup, None).await
}

async fn seat_whole_engine(cx: &Context, setup: &mut Setup, seconds: u8) -> Result<(), Error> {
    if !THINKING_SECONDS.contains(&seconds) {
        return Err(malformed("the whole engine's seconds must be 1, 3 or 10"));
    }
    let seat = setup.seats.0.iter_mut().find(|seat| seat.is_computer());
    *seat.ok_or_else(|| malformed("the computer must have one of the seats"))? =
        Seat::Computer(Level::WHOLE_ENGINE);
    catalogue::remember_seconds(cx, game_of(setup)?, seconds).await;
    Ok(())
}

pub async fn rematch(cx: &Context, Rematch { game }: Rematch) -> Result<GameView, Error> {
    let last = load(cx, game).await?;
    let mut setup = last.setup.clone();
    setup.seats.0.reverse();
    let mut saved = SavedGame {
        seconds: last.seconds,
        series: series::next(&last),
        ..blank(cx, setup, Origin::Casual).await?
    };
    // A match goes on in one way only, however often its next game is asked for.
    if saved.is_mid_match() {
        saved.id = hash(&format!("after {game}")).into();
        if load(cx, saved.id).await.is_ok() {
            return get(cx, GetGame { game: saved.id }).await;
        }
    }
    store_if_agreed(cx, saved, Proposal::Rematch(game)).await
}

/// Begins a casual game, once a guest's classmate in it has proposed the same.
pub async fn start_if_agreed(
    cx: &Context,
    setup: Setup,
    proposal: Proposal,
) -> Result<GameView, Error> {
    store_if_agreed(cx, blank(cx, setup, Origin::Casual).await?, proposal).await
}

async fn store_if_agreed(
    cx: &Context,
    saved: SavedGame,
    proposal: Proposal,
) -> Result<GameView, Error> {
    let Some(classmate) = offers::classmate(cx, saved.people()).await else {
        return store(cx, saved).await;
    };
    shelf::check_limit(cx).await?;
    offers::agree(cx, classmate, proposal).await?;
    let people = Vec::from_iter(saved.people());
    let view = store(cx, saved).await?;
    offers::answer(cx, classmate, Answer::Begun(view.id));
    offers::clear_for(cx, &people);
    Ok(view)
}

pub async fn play_on(cx: &Context, PlayOn { game }: PlayOn) -> Result<GameView, Error> {
    let mut saved = load(cx, game).await?;
    if !can_play_on(&saved) {
        return Err(Error::NotNow);
    }
    let rules = board::rules(&saved.setup.rules)?
        .with("short-draw", "none")
        .map_err(|_| Error::NotNow)?;
    saved.setup.rules = RulesId(rules.to_string());
    let saved = SavedGame {
        id: results::new_id(cx),
        end: None,
        house_name: catalogue::house_name(cx, &saved.setup.rules).await,
        ..saved
    };
    let view = store_if_agreed(cx, saved, Proposal::PlayOn(game)).await?;
    results::withdraw(&cx.store, game).await;
    Ok(view)
}
