//! A button on each point, for taps, drags and keys.

use kgomo_api::Point;
use leptos::{html, prelude::*};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{Element, HtmlElement, KeyboardEvent, PointerEvent, ResizeObserver};

use super::{Board, geometry::Geometry, narrate};

/// How far a pointer moves, in CSS pixels, before a tap becomes a drag.
const DRAG_SLOP: i32 = 10;
/// How far a finger may slip, and still tap.
const TAP_SLOP: i32 = 24;
/// A finger held on a hole for this long only previews it.
const HOLD_MS: f64 = 450.0;

#[derive(Clone, Copy)]
struct Press {
    point: Point,
    pointer: i32,
    origin: (i32, i32),
    since: f64,
    dragging: bool,
}

impl Press {
    fn offset(self, event: &PointerEvent) -> (i32, i32) {
        (
            event.client_x() - self.origin.0,
            event.client_y() - self.origin.1,
        )
    }

    fn strayed(self, event: &PointerEvent) -> i32 {
        let (x, y) = self.offset(event);
        x.abs().max(y.abs())
    }
}

#[derive(Clone, Copy)]
struct Input {
    board: Board,
    geometry: Memo<Geometry>,
    node: NodeRef<html::Div>,
    press: StoredValue<Option<Press>>,
    /// When the last drag, hold or touch ended. The click that follows one is no tap.
    released: StoredValue<f64>,
    /// The one point that Tab stops at.
    cursor: RwSignal<Point>,
}

pub fn watch_room(space: NodeRef<html::Div>, room: RwSignal<(f64, f64)>) {
    let watcher = StoredValue::new_local(None::<(ResizeObserver, Closure<dyn Fn()>)>);
    Effect::new(move |_| {
        let node = space.get()?;
        let measured = node.clone();
        let measure = Closure::<dyn Fn()>::new(move || {
            _ = room.try_set((
                measured.client_width().into(),
                measured.client_height().into(),
            ))
        });
        let observer = ResizeObserver::new(measure.as_ref().unchecked_ref()).ok()?;
        observer.observe(&node);
        watcher.set_value(Some((observer, measure)));
        Some(())
    });
    on_cleanup(move || {
        _ = watcher
            .try_with_value(|watcher| watcher.as_ref().map(|(observer, _)| observer.disconnect()))
    });
}

/// Answers a touch at once, however long the disk takes to save its move.
pub fn press_mark(board: Board, geometry: Memo<Geometry>) -> impl IntoView {
    let corner = board.points()[0];
    let shift = move || {
        geometry
            .get()
            .shift(corner, board.pressed.get().unwrap_or(corner))
    };
    view! { <span class="spot press" class:down=move || board.pressed.get().is_some() style:inset=move || geometry.get().inset(corner) style:transform=shift></span> }
}

pub fn buttons(board: Board, geometry: Memo<Geometry>) -> impl IntoView {
    let points = board.points();
    let first = board
        .view
        .with_untracked(|view| view.targets.first().copied())
        .unwrap_or(points[0]);
    let input = Input {
        board,
        geometry,
        node: NodeRef::new(),
        press: StoredValue::new(None),
        released: StoredValue::new(f64::MIN),
        cursor: RwSignal::new(first),
    };
    let sows = board.sows();
    let buttons = points.into_iter().map(|point| {
        let preview = move |on: bool| sows.then(|| board.previewed.try_set(on.then_some(point)));
        let label_parts = Memo::new(move |_| narrate::PointLabel::of(&board.view.read(), point, board.inviting.get()));
        view! {
            <button
                type="button"
                data-point=point.to_string()
                class:target=move || board.is_target(point)
                tabindex=move || if input.cursor.get() == point { "0" } else { "-1" }
                aria-label=move || label_parts.get().map(|label_parts| label_parts.name(&board.view.read_untracked()))
                style:inset=move || geometry.get().target_inset(point)
                on:click=move |event| input.click(point, event.time_stamp())
                on:pointerdown=move |event| input.press(point, &event)
                on:pointerenter=move |_| _ = preview(true)
                on:pointerleave=move |_| _ = preview(false)
                on:focus=move |_| {
                    input.cursor.set(point);
                    preview(true);
                }
                on:blur=move |_| _ = preview(false)
            ></button>
        }
    });
    view! {
        <div
            class="points"
            node_ref=input.node
            on:pointermove=move |event| _ = input.drag(&event)
            on:pointerup=move |event| _ = input.release(&event)
            on:pointercancel=move |event| _ = input.let_go(&event)
            on:touchend=|event| event.prevent_default()
            on:keydown=move |event| _ = input.key(&event)
            on:contextmenu=|event| event.prevent_default()
        >
            {buttons.collect_view()}
        </div>
    }
}

impl Input {
    fn light(self, point: Point) {
        let target = untrack(|| self.board.is_target(point));
        self.board.pressed.set(target.then_some(point));
    }

    fn tap(self, point: Point) {
        let is_awaited = self.board.pace.read_value().awaited.contains(&point);
        let hurrying = self.board.animating.get_untracked() && !is_awaited;
        self.board.skip();
        // Mid-sowing the holes are not yet as they will be, so a tap only skips, unless it finishes that move.
        if let Some(tap) = self
            .board
            .on_tap
            .get_value()
            .filter(|_| !(hurrying && self.board.sows()))
        {
            self.light(point);
            tap(point);
        }
    }

    fn click(self, point: Point, at: f64) {
        if at - self.released.get_value() > 50.0 {
            self.tap(point);
        }
    }

    fn press(self, point: Point, event: &PointerEvent) {
        if event.is_primary() && event.button() == 0 {
            let origin = (event.client_x(), event.client_y());
            self.released.set_value(f64::MIN);
            self.light(point);
            self.press.set_value(Some(Press {
                point,
                pointer: event.pointer_id(),
                origin,
                since: event.time_stamp(),
                dragging: false,
            }));
        }
    }

    fn find(self, attribute: &str, point: Point) -> Option<HtmlElement> {
        let board: Element = self.node.get_untracked()?.parent_element()?;
        board
            .query_selector(&format!("[{attribute}={point}]"))
            .ok()??
            .dyn_into()
            .ok()
    }

    fn drag(self, event: &PointerEvent) -> Option<()> {
        let mut press = self
            .press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id() && event.buttons() != 0)?;
        let (x, y) = press.offset(event);
        if !press.dragging {
            let (own, held) = self.board.view.with_untracked(|view| {
                let own = view
                    .cells
                    .iter()
                    .any(|cell| cell.point == press.point && cell.owner == Some(view.turn));
                (own, view.selected == Some(press.point))
            });
            (own && !self.board.sows()
                && self.board.inviting.get_untracked()
                && press.strayed(event) > DRAG_SLOP)
                .then_some(())?;
            press.dragging = true;
            self.press.set_value(Some(press));
            _ = self
                .node
                .get_untracked()?
                .set_pointer_capture(press.pointer);
            if !held {
                self.tap(press.point);
            }
        }
        self.find("data-piece", press.point)?
            .style()
            .set_property("transform", &format!("translate({x}px, {y}px) scale(1.2)"))
            .ok()
    }

    fn let_go(self, event: &PointerEvent) -> Option<Press> {
        let press = self
            .press
            .get_value()
            .filter(|press| press.pointer == event.pointer_id())?;
        self.press.set_value(None);
        self.board.pressed.set(None);
        if let Some(piece) = self.find("data-piece", press.point) {
            _ = piece.style().remove_property("transform");
        }
        Some(press)
    }

    fn release(self, event: &PointerEvent) -> Option<()> {
        let press = self.let_go(event)?;
        let touched = matches!(event.pointer_type().as_str(), "touch" | "pen");
        (press.dragging || touched).then(|| self.released.set_value(event.time_stamp()))?;
        if !press.dragging {
            // A finger's click would come a frame or two later, so it is not waited for.
            let held = self.board.sows() && event.time_stamp() - press.since > HOLD_MS;
            return (!held && press.strayed(event) <= TAP_SLOP).then(|| self.tap(press.point));
        }
        let under =
            document().element_from_point(event.client_x() as f32, event.client_y() as f32)?;
        let point = under
            .get_attribute("data-point")?
            .parse()
            .ok()
            .filter(|&point| point != press.point)?;
        // A piece that was refused at the start of the drag has said why, and goes nowhere.
        let (held, movable) = self.board.view.with_untracked(|view| {
            (
                view.selected == Some(press.point),
                view.targets.contains(&press.point),
            )
        });
        (held || movable).then_some(())?;
        self.tap(point);
        self.board
            .pace
            .update_value(|pace| pace.dropped_on = Some(point));
        Some(())
    }

    fn key(self, event: &KeyboardEvent) -> Option<()> {
        let heading = match event.key().as_str() {
            "ArrowLeft" => (-1.0, 0.0),
            "ArrowRight" => (1.0, 0.0),
            "ArrowUp" => (0.0, -1.0),
            "ArrowDown" => (0.0, 1.0),
            _ => return None,
        };
        event.prevent_default();
        event.stop_propagation();
        self.find(
            "data-point",
            self.next_point(self.cursor.get_untracked(), heading)?,
        )?
        .focus()
        .ok()
    }

    /// The next point along the line that best follows `heading`, or failing that the nearest one that way.
    fn next_point(self, from: Point, heading: (f64, f64)) -> Option<Point> {
        let geometry = self.geometry.get_untracked();
        let view = self.board.view.read_untracked();
        let joined = |to| {
            let steps = view.lines.iter().flat_map(|line| line.windows(2));
            steps
                .chain(view.links.iter().map(|link| &link[..]))
                .any(|pair| pair == [from, to] || pair == [to, from])
        };
        let cost = |to: Point| {
            let ((x1, y1), (x2, y2)) = (geometry.at(from), geometry.at(to));
            let (ahead, aside) = (
                (x2 - x1) * heading.0 + (y2 - y1) * heading.1,
                ((x2 - x1) * heading.1 - (y2 - y1) * heading.0).abs(),
            );
            (ahead > 0.0 && aside < 2.0 * ahead).then(|| {
                (
                    !joined(to),
                    (100.0 * aside / ahead) as u32,
                    ahead as u32,
                    to,
                )
            })
        };
        self.board
            .points()
            .into_iter()
            .filter_map(cost)
            .min()
            .map(|(.., to)| to)
    }
}
