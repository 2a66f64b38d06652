//! Where each point lies, in the units of the board's drawing.

use kgomo_api::{Layout, Point, Side};

/// The distance between neighbouring files or ranks.
pub const STEP: f64 = 100.0;
/// From the edge to the outermost points.
const MARGIN: f64 = 66.0;
/// More room for letters and numbers, clear of any piece or mark: under a grid, to its left, and at
/// the ends of rows whose holes are always named.
const GUTTER: f64 = 16.0;
/// The bank of earth between the two sides' rows.
const BANK: f64 = 30.0;
/// The earth behind each side's rows, where its captured seeds are heaped.
const FLANK: f64 = 58.0;
/// How far apart rows may be spread, where the room is wider than the board needs.
const WIDEST_ROW: f64 = 150.0;

#[derive(Clone, Copy, PartialEq)]
pub struct Geometry {
    pub layout: Layout,
    pub width: f64,
    pub height: f64,
    near: Side,
    /// Rows stand on end, with the near side's on the right.
    on_end: bool,
    /// The distance between a side's two rows.
    row: f64,
    flank: f64,
    /// At each end of the rows.
    pub gutter: f64,
}

impl Geometry {
    /// `room` is the width and height that the board has, in any unit.
    pub fn new(
        layout: Layout,
        has_heaps: bool,
        is_named: bool,
        near: Side,
        room: (f64, f64),
    ) -> Geometry {
        let span = |points: u8| f64::from(points - 1) * STEP + 2.0 * MARGIN;
        let (on_end, flank) = (room.1 > room.0, if has_heaps { FLANK } else { 0.0 });
        let (mut row, gutter) = (STEP, if is_named { GUTTER } else { 0.0 });
        let (width, height) = match layout {
            Layout::Grid { size } => (span(size) + GUTTER, span(size) + GUTTER),
            Layout::Triangle => (span(4) + 30.0, span(4)),
            Layout::Rows { files } => {
                let (length, edges) = (
                    span(files) + 2.0 * gutter,
                    span(1) - STEP + BANK + 2.0 * flank,
                );
                if on_end {
                    // A long board on a phone has small holes, so its targets take the spare width.
                    row = ((length * room.0 / room.1 - edges) / 4.0)
                        .clamp(STEP, WIDEST_ROW)
                        .floor();
                    (4.0 * row + edges, length)
                } else {
                    (length, 4.0 * row + edges)
                }
            }
        };
        Geometry {
            layout,
            width,
            height,
            near,
            on_end,
            row,
            flank,
            gutter,
        }
    }

    pub fn at(self, point: Point) -> (f64, f64) {
        let (file, rank) = (f64::from(point.file), f64::from(point.rank));
        match self.layout {
            Layout::Grid { .. } => (
                GUTTER + MARGIN + file * STEP,
                self.height - GUTTER - MARGIN - rank * STEP,
            ),
            Layout::Triangle => {
                let (half, down) = (self.width / 2.0, 1.0 - rank / 2.0);
                (
                    half + (file - 1.0) * down * (half - MARGIN),
                    MARGIN + down * (self.height - 2.0 * MARGIN),
                )
            }
            Layout::Rows { .. } => self.among_rows(file, rank),
        }
    }

    /// A place on a board of rows, by a file and a rank that need not be whole.
    pub fn among_rows(self, file: f64, rank: f64) -> (f64, f64) {
        let along = self.gutter + MARGIN + file * STEP;
        let first_row = self.flank + MARGIN + (self.row - STEP) / 2.0;
        let away = first_row + rank * self.row + BANK * (rank - 1.0).clamp(0.0, 1.0);
        // Each of these is a turn of the board, so the sowing still runs anticlockwise.
        let (x, y) = if self.on_end {
            (self.width - away, self.height - along)
        } else {
            (along, self.height - away)
        };
        match self.near {
            Side::First => (x, y),
            Side::Second => (self.width - x, self.height - y),
        }
    }

    /// The holes in one row.
    pub fn files(self) -> u8 {
        match self.layout {
            Layout::Rows { files } => files,
            Layout::Grid { .. } | Layout::Triangle => 0,
        }
    }

    /// The next hole anticlockwise, round one side's two rows.
    pub fn next_hole(self, Point { file, rank }: Point) -> Point {
        let (file, rank) = match rank % 2 {
            0 if file + 1 < self.files() => (file + 1, rank),
            1 if file > 0 => (file - 1, rank),
            _ => (file, rank ^ 1),
        };
        Point { file, rank }
    }

    /// A place in the heap behind a side's rows: so far along them from their middle, and so far out.
    pub fn in_heap(self, side: Side, along: f64, out: f64) -> (f64, f64) {
        let beyond = (self.row / 2.0 + 6.0 + FLANK / 2.0 + out) / self.row;
        let middle = f64::from(self.files()) / 2.0 - 0.5;
        match side {
            Side::First => self.among_rows(middle + along / STEP, -beyond),
            Side::Second => self.among_rows(middle - along / STEP, 3.0 + beyond),
        }
    }

    pub fn view_box(self) -> String {
        format!("0 0 {} {}", self.width, self.height)
    }

    /// A path through the points.
    pub fn path(self, points: &[Point]) -> String {
        let stops = points
            .iter()
            .map(|&point| self.at(point))
            .map(|(x, y)| format!("{x:.0} {y:.0} "));
        if points.is_empty() {
            String::new()
        } else {
            format!("M{}", stops.collect::<String>())
        }
    }

    /// A path of dots, one on each point, as wide as its stroke.
    pub fn dots(self, points: impl IntoIterator<Item = Point>) -> String {
        points
            .into_iter()
            .map(|point| self.path(&[point]) + "h.1")
            .collect()
    }

    /// The CSS `inset` of the square, one step wide, that is centred on a point.
    pub fn inset(self, point: Point) -> String {
        self.inset_of(point, STEP)
    }

    /// The same for what can be tapped, which fills any gap between rows.
    pub fn target_inset(self, point: Point) -> String {
        self.inset_of(point, self.row)
    }

    fn inset_of(self, point: Point, width: f64) -> String {
        let (x, y) = self.at(point);
        let (across, down) = (100.0 / self.width, 100.0 / self.height);
        let sides = [
            (y - STEP / 2.0) * down,
            (self.width - x - width / 2.0) * across,
            (self.height - y - STEP / 2.0) * down,
            (x - width / 2.0) * across,
        ];
        sides.map(|side| format!("{side:.2}%")).join(" ")
    }

    /// The CSS translation that takes such a square from one point to another.
    pub fn shift(self, from: Point, to: Point) -> String {
        self.part_shift(from, to, 1.0)
    }

    /// As `shift`, but only this share of the way.
    pub fn part_shift(self, from: Point, to: Point, share: f64) -> String {
        self.shift_to(from, self.at(to), share)
    }

    /// As `part_shift`, but towards any place.
    pub fn shift_to(self, from: Point, (to_x, to_y): (f64, f64), share: f64) -> String {
        let (x, y) = self.at(from);
        format!(
            "translate({:.0}%, {:.0}%)",
            (to_x - x) / STEP * 100.0 * share,
            (to_y - y) / STEP * 100.0 * share
        )
    }
}
