//! The outlines of the mill games' pages of rules.

use crate::{
    Sentence::{Added, Borrowed, Chosen, Fixed},
    Topic,
    sheet::topic,
};

const FLYING: Topic = topic("flying", &[Chosen("flying")], Some("fly"));
const DRAWS: Topic = topic(
    "draws",
    &[Chosen("short-draw"), Added("repetition"), Added("quiet")],
    None,
);

#[rustfmt::skip]
pub const MORABARABA: &[Topic] = &[
    topic("aim", &[Fixed("morabaraba-aim")], None),
    topic("placing", &[Fixed("morabaraba-place"), Chosen("full-board")], None),
    topic("mills", &[Fixed("morabaraba-mill"), Chosen("safety"), Chosen("shots")], Some("mill")),
    topic("moving", &[Fixed("morabaraba-slide"), Chosen("remake")], Some("slide")),
    FLYING,
    DRAWS,
];

#[rustfmt::skip]
pub const SESOTHO: &[Topic] = &[
    topic("aim", &[Fixed("morabaraba-aim")], None),
    topic("placing", &[Fixed("sesotho-board"), Fixed("morabaraba-place")], None),
    topic("mills", &[Fixed("morabaraba-mill"), Chosen("centre"), Chosen("safety"), Chosen("shots")], Some("centre")),
    topic("moving", &[Fixed("morabaraba-slide"), Fixed("sesotho-diagonals"), Borrowed("remake")], Some("diagonal")),
    FLYING,
    topic("draws", &[Borrowed("short-draw"), Added("repetition"), Added("quiet")], None),
    topic("sources", &[Fixed("sesotho-sources")], None),
];

#[rustfmt::skip]
pub const SHAX: &[Topic] = &[
    topic("aim", &[Fixed("shax-aim")], None),
    topic("placing", &[Fixed("shax-place"), Fixed("shax-jare"), Fixed("shax-remove")], Some("jare")),
    topic("moving", &[Fixed("shax-slide"), Chosen("safety"), Chosen("shots"), Chosen("remake")], Some("slide")),
    topic("blocking", &[Fixed("shax-oodan"), Added("shax-no-way")], Some("oodan")),
    FLYING,
    DRAWS,
];
