//! The boards. Each is told what to show and what may be tapped, and knows no rule.

mod animate;
mod geometry;
mod holes;
mod input;
mod lines;
mod marks;
mod narrate;
mod seeds;

pub use marks::Mark;
pub use narrate::{note, prompt};

use std::rc::Rc;

use kgomo_api::{BoardView, BySide, Cell, Layout, Point, Side, play::End};
use leptos::{html, prelude::*};

use crate::{
    announce, focus,
    keys::{self, Key},
    widgets,
};
use animate::{Hand, Motion};
use geometry::Geometry;
use narrate::describe_position;

type OnTap = Rc<dyn Fn(Point)>;

/// Whether a piece has landed or seeds have been sown, and the move still waits for what it takes.
pub fn has_landed(view: &BoardView) -> bool {
    !view.draft.is_empty() && view.selected.is_none()
}

/// The seeds that each side has captured.
fn heaps(view: &BoardView) -> BySide<u8> {
    BySide::from_fn(|side| view.tallies[!side].lost)
}

/// A board on screen. It keeps to one game for its whole life.
#[derive(Clone, Copy)]
pub struct Board {
    /// The latest view that has been shown in full.
    pub view: RwSignal<BoardView>,
    /// Rings and arrows over the board. The next move clears them.
    pub marks: RwSignal<Vec<Mark>>,
    /// Whose rows are nearest, on a board that has rows.
    pub near: RwSignal<Side>,
    pub end: RwSignal<Option<End>>,
    /// Whether to point out what may be tapped.
    pub inviting: RwSignal<bool>,
    /// Whether a board of holes always shows their names, and not only along with marks.
    pub named: RwSignal<bool>,
    /// Whether quick taps on one point all count.
    pub repeats: RwSignal<bool>,
    /// What the move being shown is doing just now, in words.
    pub caption: RwSignal<Option<String>>,
    pub animating: RwSignal<bool>,
    /// The pieces as they stand at this moment of an animation.
    cells: RwSignal<Vec<Cell>>,
    /// The seeds in each side's heap, likewise.
    heaps: RwSignal<BySide<u8>>,
    motion: RwSignal<Option<Motion>>,
    hand: RwSignal<Option<Hand>>,
    /// The hole whose first lap is previewed.
    previewed: RwSignal<Option<Point>>,
    /// The target that a finger is on, until the backend has answered the tap.
    pressed: RwSignal<Option<Point>>,
    /// The room that the board has, in CSS pixels.
    room: RwSignal<(f64, f64)>,
    pace: StoredValue<animate::Pace, LocalStorage>,
    on_tap: StoredValue<Option<OnTap>, LocalStorage>,
}

impl Board {
    pub fn new(view: BoardView) -> Board {
        Board {
            cells: RwSignal::new(view.cells.clone()),
            heaps: RwSignal::new(heaps(&view)),
            view: RwSignal::new(view),
            marks: Default::default(),
            near: RwSignal::new(Side::First),
            end: Default::default(),
            inviting: RwSignal::new(true),
            named: Default::default(),
            repeats: Default::default(),
            caption: Default::default(),
            animating: Default::default(),
            motion: Default::default(),
            hand: Default::default(),
            previewed: Default::default(),
            pressed: Default::default(),
            room: Default::default(),
            pace: StoredValue::new_local(Default::default()),
            on_tap: StoredValue::new_local(None),
        }
    }

    /// Says what a tap does. A drag is two taps: where it began, and where it ended.
    pub fn on_tap(self, tap: impl Fn(Point) + 'static) -> Board {
        self.on_tap.set_value(Some(Rc::new(tap)));
        self
    }

    /// The board, as large as fits in its parent, which must have a height of its own.
    pub fn render(self) -> AnyView {
        let space = NodeRef::<html::Div>::new();
        input::watch_room(space, self.room);
        let geometry = self.geometry();
        let scale = move || {
            let ((width, height), geometry) = (self.room.get(), geometry.get());
            (width / geometry.width).min(height / geometry.height)
        };
        let result = move || self.end.get().map(End::result);
        let read_out = move || announce::say(self.view.with_untracked(describe_position));
        let enter = || _ = focus::give("[data-point][tabindex='0']");
        keys::bind(Key::Arrows, t!("key-arrows"), Box::new(enter));
        keys::bind(Key::Enter, t!("key-enter"), Box::new(|| ()));
        keys::bind(Key::Letter("P"), t!("read-position"), Box::new(read_out));
        keys::bind(Key::Escape, t!("key-escape"), Box::new(move || self.skip()));
        view! {
            <div class="board-space" class:repeats=move || self.repeats.get() node_ref=space>
                <div
                    class=self.class()
                    class:named=move || self.named.get() || !self.marks.read().is_empty()
                    role="group"
                    aria-label=t!("board")
                    data-position=move || self.view.with(|view| view.position.clone())
                    data-result=result
                    style:width=move || format!("{:.0}px", scale() * geometry.get().width)
                    style:height=move || format!("{:.0}px", scale() * geometry.get().height)
                >
                    {self.layers(geometry)}
                    {input::press_mark(self, geometry)}
                    {input::buttons(self, geometry)}
                </div>
                {widgets::button("unseen-until-focused", None, t!("read-position"), read_out)}
            </div>
        }
        .into_any()
    }

    /// The board as a picture, as wide as its parent. It can be animated, but not tapped.
    pub fn picture(self) -> AnyView {
        let geometry = self.geometry();
        let Geometry { width, height, .. } = geometry.get_untracked();
        let label = move || self.view.with(describe_position);
        view! {
            <div class=self.class() + " diagram" role="img" aria-label=label style:aspect-ratio=format!("{width} / {height}")>
                {self.layers(geometry)}
            </div>
        }
        .into_any()
    }

    /// The width of its picture, against the height.
    pub fn shape(self) -> f64 {
        let Geometry { width, height, .. } = self.geometry().get_untracked();
        width / height
    }

    /// Whether this is a board of holes, and not of points on lines.
    pub fn sows(self) -> bool {
        self.view.with_untracked(|view| view.layout.has_holes())
    }

    fn class(self) -> String {
        self.view
            .with_untracked(|view| format!("board {}", view.game))
    }

    fn geometry(self) -> Memo<Geometry> {
        let (layout, has_heaps) = self
            .view
            .with_untracked(|view| (view.layout, view.has_heaps));
        let is_named = self.named.get_untracked();
        Memo::new(move |_| {
            Geometry::new(
                layout,
                has_heaps,
                is_named,
                self.near.get(),
                self.room.get(),
            )
        })
    }

    fn layers(self, geometry: Memo<Geometry>) -> AnyView {
        let pieces = match geometry.get_untracked().layout {
            Layout::Rows { .. } => holes::layers(self, geometry),
            Layout::Grid { .. } | Layout::Triangle => lines::layers(self, geometry),
        };
        view! { <div class="layers" aria-hidden="true">{pieces}{marks::layer(self, geometry)}</div> }.into_any()
    }

    fn points(self) -> Vec<Point> {
        self.cells
            .with_untracked(|cells| cells.iter().map(|cell| cell.point).collect())
    }

    fn cell(self, index: usize) -> Memo<Option<Cell>> {
        Memo::new(move |_| self.cells.with(|cells| cells.get(index).copied()))
    }

    fn is_target(self, point: Point) -> bool {
        self.inviting.get()
            && !self.animating.get()
            && self.view.with(|view| view.targets.contains(&point))
    }
}
