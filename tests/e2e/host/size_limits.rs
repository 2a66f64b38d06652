//! What a first visit costs on a phone's data, and that the rest arrives when it is wanted.
//! `./dev check` runs these on the release site.

use kgomo_e2e::{App, first_visit};

use crate::tour::Tour;

const FIRST_VISIT_LIMIT: usize = 1_600_000;

#[test]
#[ignore = "needs the release site: ./dev check"]
fn the_first_move_is_made_within_the_size_limit() {
    let sizes = first_visit().into_iter();
    let total: usize = sizes
        .inspect(|(file, size)| println!("{size:>9}  {file}"))
        .map(|(_, size)| size)
        .sum();
    println!("{total:>9}  bytes in all, gzipped");
    assert!(
        total <= FIRST_VISIT_LIMIT,
        "the first visit is over {FIRST_VISIT_LIMIT} bytes"
    );
}

#[test]
#[ignore = "needs the release site: ./dev check"]
fn the_screens_that_are_fetched_later_all_open() {
    let app = App::chromium();
    let failures = Tour::of_every_screen(&app).run(&app, || match app.count(".failure") {
        0 => Vec::new(),
        _ => vec!["fails".into()],
    });
    assert_eq!(failures, ["#/game/0000000000000001: fails"]);
}
