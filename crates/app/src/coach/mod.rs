//! Hints, reviews and analysis.

#[derive(serde::Serialize, serde::Deserialize)]
pub enum Job {}

routes!();

pub fn think(job: Job, _: &dyn Fn() -> bool) -> serde_json::Value {
    match job {}
}
