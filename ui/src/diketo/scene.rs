//! The drawing. A frame of a flight changes a few attributes, and builds nothing.

use kgomo_api::diketo::{Flight, STONES};
use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, MouseEvent, SvgElement, SvgGraphicsElement};

use super::arc::{Arc, FLOOR, Pose, Spot};
use super::stones::{self, Stones};

pub const ART: &str = concat!(include_str!("art/land.svg"), include_str!("art/play.svg"));

/// Above this is sky, with the child and the hand in it.
pub const GROUND: f64 = 340.0;
const SHOULDER: Spot = Spot { x: 128.0, y: 255.0 };
const EYES: Spot = Spot { x: 106.0, y: 210.0 };

#[derive(Clone, Copy)]
pub struct Scene(pub NodeRef<html::Div>);

impl Scene {
    /// Adds the stones, and the marks on the ground that show where they go.
    pub fn furnish(self) {
        let marks = (0..STONES)
            .map(|stone| format!(r#"<ellipse class="dk-mark dk-mark-{stone}" rx="12" ry="8"/>"#));
        let stones = (0..STONES).map(|stone| {
            let (shape, tilt) = (stone % 3, i32::from(stone) * 37 % 50 - 25);
            format!(
                r##"<g class="dk-stone dk-stone-{stone}"><ellipse class="dk-shadow" cx="2" cy="8" rx="14" ry="6"/><g class="dk-hop"><ellipse class="dk-glow" rx="16" ry="14"/><use href="#dk-pebble-{shape}" transform="rotate({tilt})"/></g></g>"##
            )
        });
        self.fill(".dk-stones", &marks.chain(stones).collect::<String>());
    }

    /// Shows where the stones lie. The first `wanted` of those yet to move glow.
    pub fn lay(self, stones: Stones, wanted: i32) {
        for stone in 0..STONES {
            let (body, mark) = (format!(".dk-stone-{stone}"), format!(".dk-mark-{stone}"));
            let is_wanted = stones
                .lying()
                .take(wanted.max(0) as usize)
                .any(|lying| lying == stone);
            let spot = stones.spot(stone);
            if let Some(element) = self
                .find(&body)
                .and_then(|element| element.dyn_into::<SvgElement>().ok())
            {
                _ = SvgElement::style(&element).set_property(
                    "transform",
                    &format!("translate({}px,{}px)", spot.x as i32, spot.y as i32),
                );
            }
            self.set(
                &body,
                "data-lies",
                if stones.is_out(stone) { "out" } else { "in" },
            );
            self.place(&mark, stones::place(stone, !stones.is_out(stone)), "");
            for part in [body, mark] {
                self.set(&part, "data-wanted", if is_wanted { "yes" } else { "no" });
            }
        }
        let (count, text) = match wanted {
            1.. => ("short", wanted.to_string()),
            0 => ("right", "0".into()),
            _ => ("over", format!("+{}", -wanted)),
        };
        self.mark("data-count", Some(count));
        self.fill(".dk-cue text", &text);
    }

    /// Draws the band, on the height bar and across the sky, just where this flight falls through it.
    pub fn band(self, flight: Flight) {
        let arc = Arc::of(flight);
        for (part, (from, to)) in [(".dk-band", flight.band), (".dk-middle", flight.perfect)] {
            for parent in [".dk-bar ", ".dk-zone "] {
                let rect = [parent, part].concat();
                self.set(&rect, "y", &number(arc.y(from)));
                self.set(&rect, "height", &number(arc.y(to) - arc.y(from)));
            }
        }
    }

    pub fn pose(self, Pose { gho, hand, spin }: Pose) {
        self.place(".dk-gho", gho, "");
        self.set(
            ".dk-spin",
            "transform",
            &format!("rotate({})", number(spin)),
        );
        self.place(".dk-marker", Spot { x: 0.0, ..gho }, "");
        let nearness = 1.0 - (FLOOR - gho.y) / 480.0;
        self.place(
            ".dk-gho-shadow",
            Spot {
                y: FLOOR + 11.0,
                ..gho
            },
            &format!("scale({})", number(nearness)),
        );
        self.place(".dk-palm", hand, "");
        self.place(".dk-grip", hand, "");
        let wrist = Spot {
            x: hand.x - 24.0,
            y: hand.y + 19.5,
        };
        let elbow = Spot {
            x: (SHOULDER.x + wrist.x) / 2.0 - 10.0,
            y: 286.0 + (hand.y - SHOULDER.y) * 0.4,
        };
        self.set(
            ".dk-arm",
            "d",
            &format!("M{}Q{} {}", pair(SHOULDER), pair(elbow), pair(wrist)),
        );
        let glance = EYES.towards(gho, 2.6 / EYES.distance(gho));
        self.place(
            ".dk-pupils",
            Spot {
                x: glance.x - EYES.x,
                y: glance.y - EYES.y,
            },
            "",
        );
    }

    /// Leaves a cross on the height bar where an early grab was made.
    pub fn cross(self, gho: Spot) {
        self.place(".dk-grab", Spot { x: 0.0, ..gho }, "");
    }

    /// A ring and sparks around the hand.
    pub fn burst(self, sparks: u32) {
        let spark = |nth| {
            format!(
                r##"<g transform="rotate({})"><use href="#dk-spark"/></g>"##,
                15 + 360 * nth / sparks
            )
        };
        self.fill(
            ".dk-burst",
            &(r#"<circle r="24"/>"#.to_owned() + &(0..sparks).map(spark).collect::<String>()),
        );
    }

    /// Where in the drawing a pointer is.
    pub fn spot(self, event: &MouseEvent) -> Option<Spot> {
        let matrix = self
            .find(".dk-play")?
            .dyn_into::<SvgGraphicsElement>()
            .ok()?
            .get_screen_ctm()?;
        let along = |client: i32, offset: f32| {
            (f64::from(client) - f64::from(offset)) / f64::from(matrix.a())
        };
        Some(Spot {
            x: along(event.client_x(), matrix.e()),
            y: along(event.client_y(), matrix.f()),
        })
    }

    /// Sets or removes an attribute of the whole scene, at once.
    pub fn mark(self, name: &str, value: Option<&str>) {
        let Some(root) = self.0.try_get_untracked().flatten() else {
            return;
        };
        match value {
            Some(value) if root.get_attribute(name).as_deref() != Some(value) => {
                _ = root.set_attribute(name, value)
            }
            Some(_) => {}
            None => _ = root.remove_attribute(name),
        }
    }

    fn place(self, part: &str, spot: Spot, then: &str) {
        self.set(
            part,
            "transform",
            &format!("translate({}){then}", pair(spot)),
        );
    }

    fn set(self, part: &str, name: &str, value: &str) {
        if let Some(element) = self.find(part) {
            _ = element.set_attribute(name, value);
        }
    }

    fn fill(self, part: &str, markup: &str) {
        if let Some(element) = self.find(part) {
            element.set_inner_html(markup);
        }
    }

    fn find(self, part: &str) -> Option<Element> {
        self.0.try_get_untracked()??.query_selector(part).ok()?
    }
}

/// To a hundredth, which SVG reads as a whole number and an exponent.
fn number(value: f64) -> String {
    format!("{}e-2", (value * 100.0) as i32)
}

fn pair(spot: Spot) -> String {
    format!("{} {}", number(spot.x), number(spot.y))
}
