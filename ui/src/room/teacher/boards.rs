//! The round's games on the wall as they are played, and any one of them large.

use kgomo_api::{
    Side, TournamentId,
    room::{LiveBoard, WatchBoards},
};
use leptos::prelude::*;

use super::{pause_button, read};
use crate::{
    backend,
    board::Board,
    host, route, timing, toast,
    widgets::{self, Icon},
};

/// However many moves are made, the wall is drawn no more often than this.
const REDRAW_MS: u32 = 400;

pub fn screen(tournament: TournamentId, only: Option<u16>) -> AnyView {
    let tables = RwSignal::new(None::<Vec<LiveBoard>>);
    backend::spawn(async move {
        _ = read().await;
        let mut revision = None;
        loop {
            match backend::news(WatchBoards {
                tournament,
                revision,
            })
            .await
            {
                Ok(mut boards) => {
                    revision = Some(boards.revision);
                    boards
                        .tables
                        .retain(|it| only.is_none_or(|only| it.table == only));
                    tables.set(Some(boards.tables));
                }
                Err(error) => {
                    tables.set(Some(Vec::new()));
                    return toast::error(&error);
                }
            }
            timing::sleep(REDRAW_MS).await;
        }
    });
    // A table's card lasts while the same two children are on the same sides.
    let seated = Memo::new(move |_| {
        let tables = tables.read();
        Some(Vec::from_iter(
            tables
                .as_ref()?
                .iter()
                .map(|it| (it.table, it.names.clone())),
        ))
    });
    let wall = move || match seated.get() {
        None => widgets::loading(),
        Some(seated) if seated.is_empty() => widgets::empty(Icon::PLAY, t!("room-no-boards")),
        Some(_) => untrack(|| grid(tournament, tables, only.is_some())),
    };
    let buttons = vec![
        pause_button(),
        widgets::icon_button(
            Icon::FULL_SCREEN,
            t!("classroom-full-screen"),
            host::toggle_fullscreen,
        ),
    ];
    view! { <div class="classroom-wall room-live">{widgets::bar(t!("room-boards"), buttons.into_any())}{wall}</div> }.into_any()
}

fn grid(
    tournament: TournamentId,
    tables: RwSignal<Option<Vec<LiveBoard>>>,
    is_large: bool,
) -> AnyView {
    let first = tables.get().unwrap_or_default();
    let shape = first
        .first()
        .map_or(1.0, |it| Board::new(it.board.clone()).shape());
    // A wall is about twice as wide as it is high.
    let columns = (first.len() as f64 * 2.0 / shape).sqrt().ceil() as usize;
    let rows = first.len().div_ceil(columns);
    let columns = first.len().div_ceil(rows);
    let cards = first.into_iter().map(|first| {
        let (number, fallback) = (first.table, first.clone());
        let live = Memo::new(move |_| {
            let tables = tables.read();
            let found = tables.iter().flatten().find(|it| it.table == number);
            found.unwrap_or(&fallback).clone()
        });
        let card = card(first, live, is_large);
        match is_large {
            true => view! { <div>{card}</div> }.into_any(),
            false => view! { <a href=route::href(&format!("room/boards/{tournament}/{number}"))>{card}</a> }.into_any(),
        }
    });
    view! {
        <div class="room-boards" style:--shape=shape.to_string() style:--columns=columns.to_string() style:--rows=rows.to_string()>{cards.collect_view()}</div>
    }
    .into_any()
}

/// Only a large board is animated, and so heard.
fn card(first: LiveBoard, live: Memo<LiveBoard>, is_large: bool) -> AnyView {
    let board = Board::new(first.board.clone());
    board.inviting.set(false);
    Effect::new(move |before: Option<u32>| {
        let LiveBoard {
            board: mut view,
            moves,
            ..
        } = live.get();
        if is_large && before.is_some_and(|before| before + 1 == moves) {
            view.news.extend(view.last.clone());
        }
        backend::spawn(board.show(view));
        moves
    });
    let seat = |side: Side| {
        let score = move || {
            Some(match live.read().end?.winner {
                Some(winner) if winner == side => "1",
                Some(_) => "0",
                None => "½",
            })
        };
        let is_to_move = move || live.with(|it| it.end.is_none() && it.board.turn == side);
        view! {
            <p class:to-move=is_to_move>
                <span class=format!("piece {}", <&str>::from(side))></span>
                <bdi>{first.names[side].clone()}</bdi>
                <b>{score}</b>
            </p>
        }
    };
    view! {
        <header class=first.board.game.0.clone()>
            <b aria-label=t!("classroom-table-number", table = first.table) role="img">{first.table}</b>
            <div>{Side::BOTH.map(seat)}</div>
        </header>
        <div class="room-picture">{board.picture()}</div>
    }
    .into_any()
}
