//! How seeds lie in a hole or a heap. Each is a short stroke of one SVG path.

use kgomo_api::Side;

use super::geometry::Geometry;

/// Up to this many lie as on a die, and can be counted at a glance.
pub const MOST_AT_A_GLANCE: u8 = 6;
/// A fuller hole looks no fuller. Its number says the rest.
const MOST_DRAWN: u8 = 16;
const GOLDEN_ANGLE: f64 = 2.399_963;

#[rustfmt::skip]
const PATTERNS: [&[(i8, i8)]; MOST_AT_A_GLANCE as usize + 1] = [
    &[],
    &[(0, 0)],
    &[(-14, 0), (14, 0)],
    &[(0, -16), (-15, 10), (15, 10)],
    &[(-14, -14), (14, -14), (-14, 14), (14, 14)],
    &[(-19, -19), (19, -19), (0, 0), (-19, 19), (19, 19)],
    &[(-24, -13), (0, -13), (24, -13), (-24, 13), (0, 13), (24, 13)],
];

fn seed((x, y): (f64, f64), lean: f64) -> String {
    let (down, across) = lean.sin_cos();
    let (x, y) = (x - across * 2.0, y - down * 2.0);
    format!("M{x:.0} {y:.0}l{:.0} {:.0}", across * 4.0, down * 4.0)
}

/// The place of one seed in a sunflower's spiral.
fn spiral(nth: u8, spread: f64) -> (f64, f64) {
    let (down, across) = (f64::from(nth) * GOLDEN_ANGLE).sin_cos();
    let radius = spread * (f64::from(nth) + 0.4).sqrt();
    (radius * across, radius * down)
}

/// Round the origin, and turned a little differently in each hole.
pub fn in_hole(count: u8, hole: usize) -> String {
    let (drawn, hole) = (count.min(MOST_DRAWN), hole as f64);
    let (sin, cos) = (0.5 * (hole * GOLDEN_ANGLE).sin()).sin_cos();
    let one = |nth: u8| {
        let (x, y) = match PATTERNS.get(usize::from(count)) {
            Some(pattern) => {
                let (x, y) = pattern[usize::from(nth)];
                (x.into(), y.into())
            }
            None => spiral(nth, 30.0 / f64::from(drawn).sqrt()),
        };
        seed(
            (x * cos - y * sin, x * sin + y * cos),
            hole + 2.1 * f64::from(nth),
        )
    };
    (0..drawn).map(one).collect()
}

/// The places in one stretch of a heap: along it, and out from its middle.
const STRETCH: [(f64, f64); 5] = [
    (0.0, 0.0),
    (15.0, 9.0),
    (15.0, -9.0),
    (0.0, 16.0),
    (0.0, -16.0),
];
const STRETCH_LENGTH: f64 = 30.0;

/// A low heap behind a side's rows, which grows both ways along them, and where its number goes.
///
/// Seeds that overlap are in different layers, so that each keeps its outline.
pub fn in_heap(count: u8, side: Side, geometry: Geometry) -> ([String; STRETCH.len()], (f64, f64)) {
    let (mut layers, mut end) = (STRETCH.map(|_| String::new()), 0.0_f64);
    for nth in 0..usize::from(count) {
        let (stretch, layer) = (nth / STRETCH.len(), nth % STRETCH.len());
        let way = if stretch % 2 == 0 { -1.0 } else { 1.0 };
        let middle = way * STRETCH_LENGTH * stretch.div_ceil(2) as f64;
        let ((along, out), lean) = (STRETCH[layer], nth as f64 * GOLDEN_ANGLE);
        let place = geometry.in_heap(side, middle + along + 3.0 * lean.cos(), out);
        layers[layer] += &seed(place, lean);
        end = end.max(middle + along);
    }
    layers.reverse();
    (layers, geometry.in_heap(side, end + 42.0, 0.0))
}
