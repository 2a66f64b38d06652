//! What is learnt on paper: the teacher's ticks, and sheets of puzzles.

use kgomo_api::{
    VariantArray,
    learn::{
        self, Difficulty, GetClassProgress, GetPuzzleBook, GetPuzzleSheet, Goal, Task, TickLearnt,
    },
    records::MergePlayers,
};

use super::*;

fn tick(rig: &Rig, player: PlayerId, game: &str, on_paper: bool) -> Result<(), Error> {
    let game = GameKey(game.into());
    rig.call(TickLearnt {
        player,
        game,
        on_paper,
    })
}

fn ticks(rig: &Rig) -> usize {
    let class = rig.call(GetClassProgress { class: None }).unwrap();
    let learnt = class.into_iter().flat_map(|(_, progress)| progress.0);
    learnt.filter(|it| it.on_paper && !it.lesson).count()
}

#[test]
fn a_tick_merges_can_be_taken_away_and_is_erased_with_its_child() {
    let [mut laptop, phone] = [1, 2].map(Rig::seeded);
    let ids = enrol(&laptop, "Ann, 5B\nAnn Lee, 5B");
    tick(&laptop, ids[0], "shax", true).unwrap();
    assert_eq!(
        (merge_from(&phone, &laptop).progress.total, ticks(&phone)),
        (1, 1)
    );
    let (from, into) = (ids[0], ids[1]);
    phone.call(MergePlayers { from, into }).unwrap();
    assert_eq!(ticks(&phone), 1);
    tick(&phone, into, "shax", false).unwrap();
    merge_from(&phone, &laptop);
    merge_from(&laptop, &phone);
    assert_eq!([&laptop, &phone].map(ticks), [0, 0]);

    phone.call(DeletePlayer { player: into }).unwrap();
    assert_eq!(phone.disk.holding("on_paper"), [""; 0]);
    let unknown = Err(Error::Learn(learn::Error::NoSuchExercise));
    assert_eq!(tick(&laptop, into, "chess", true), unknown);
    let locked = lock(&mut laptop);
    assert_eq!(tick(&laptop, into, "shax", true), Err(locked));
}

#[test]
fn the_sheets_hold_each_puzzle_of_a_book_once_with_a_whole_solution() {
    let rig = Rig::new();
    for game in ["morabaraba", "shax", "tsoro", "moruba"].map(|it| GameKey(it.into())) {
        let mut printed = Vec::new();
        for &difficulty in Difficulty::VARIANTS {
            let sheet = |sheet| {
                let game = game.clone();
                rig.call(GetPuzzleSheet {
                    game,
                    difficulty,
                    sheet,
                })
                .unwrap()
            };
            let sheets = sheet(1).sheets;
            printed.extend((1..=sheets + 1).flat_map(|it| sheet(it).puzzles));
        }
        for puzzle in &printed {
            if let Task::Puzzle {
                goal: Goal::Win,
                count,
                ..
            } = puzzle.begun.task
            {
                assert!(puzzle.moves.len() < 2 * usize::from(count));
                assert!(count == 1 || puzzle.moves.len() > 1);
            }
            assert_eq!(puzzle.moves.len() % 2, 1);
        }
        let mut numbers = Vec::from_iter(printed.iter().map(|it| it.number));
        numbers.sort();
        let book = rig.call(GetPuzzleBook { game }).unwrap();
        assert_eq!(numbers, Vec::from_iter(book.iter().map(|it| it.number)));
    }
}
