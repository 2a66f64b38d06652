//! What a first visit costs on a phone's data. `./dev check` runs this on the release site.

use kgomo_e2e::first_visit;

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
