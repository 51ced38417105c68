use std::path::Path;

use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::engine::Level;
use crate::rules::Mark;
use crate::runtime::ThemeName;
use crate::session::matches::{Id, Match};
use crate::tools::testing::Command;

use crate::tools::testing::{
    DRAW, X_WINS, any_command, cell, new_match, play, rules, score, seeded,
};

const STATE: &str = "3x3-k3-human.json";
const JOURNAL: &str = "3x3-k3-human.rounds.jsonl";

struct Folder {
    store: Store,
    dir: TempDir,
}

impl Folder {
    fn new() -> Self {
        let dir = TempDir::new().unwrap();
        Self { store: Store::at(dir.path().to_owned()), dir }
    }

    /// A win for X, a draw, and a third round of one move.
    fn with_fixture(name: &str) -> Self {
        let folder = Self::new();
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
        for file in fs::read_dir(fixtures.join(name)).unwrap().map(Result::unwrap) {
            fs::copy(file.path(), folder.dir.path().join(file.file_name())).unwrap();
        }
        folder
    }

    fn with_two_rounds() -> Self {
        let folder = Self::new();
        let mut match_ = folder.open(0).0;
        for moves in [X_WINS, DRAW] {
            folder.play(&mut match_, moves);
            folder.apply(&mut match_, Command::Restart);
        }
        folder.play(&mut match_, "b2");
        folder
    }

    fn open(&self, ids_from: u64) -> (Match, Option<StoreError>) {
        let Loaded { state, ledger, error } = self.store.load(MatchConfig::default());
        (Match::resume(MatchConfig::default(), state, ledger, Id(ids_from)), error)
    }

    fn play(&self, match_: &mut Match, moves: &str) {
        for save in play(match_, moves).iter() {
            assert_eq!(self.save(save), Ok(None));
        }
    }

    fn apply(&self, match_: &mut Match, command: Command) {
        assert_eq!(self.save(&match_.run(command).unwrap()), Ok(None));
    }

    fn lock(&self) -> Lock {
        self.store.lock(Lock::LONG_TIMEOUT).unwrap()
    }

    fn save(&self, save: &Save) -> Result<Option<StoreError>, StoreError> {
        self.store.save(&mut save.clone(), self.lock()).map(|saved| saved.notice)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.dir.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, edit: impl FnOnce(String) -> String) -> String {
        let edited = edit(self.read(name));
        fs::write(self.path(name), &edited).unwrap();
        edited
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn whatever_is_saved_loads_back_equal(
        game in prop::sample::select(vec!["3", "vanishing", "misere", "ultimate", "gomoku 5"]),
level in prop::option::of(Just(Level::Hard)),
        commands in prop::collection::vec(any_command(), 1..90),
    ) {
let folder = Folder::new();
let mut match_ = new_match(game, level);
        let mut ledger = Ledger::default();
        for save in commands.into_iter().flat_map(|command| match_.run(command)) {
            for entry in &save.entries { ledger.record(entry); }
            prop_assert_eq!(folder.save(&save), Ok(None));
            let loaded = folder.store.read(save.config);
            prop_assert_eq!(loaded.state, Some(save.state));
            prop_assert_eq!((&loaded.ledger, loaded.error), (&ledger, None));
        }
    }
}

#[test]
fn the_version_1_fixture_opens_whole() {
    let folder = Folder::with_fixture("v1");
    let (mut match_, error) = folder.open(0);
    assert_eq!((score(&match_), match_.summary().total().games(), error), ([1, 0, 1], 3, None));
    assert_eq!(Mark::BOTH.map(|mark| match_.names()[mark].as_str()), ["Ana", "Борис"]);
    match_.run(Command::Undo).unwrap();
    match_.run(Command::Redo).unwrap();
    assert_eq!(match_.round().position().to_string(), "O../.X./..X");

    let gomoku = MatchConfig::new(rules("15"), Some(Level::Hard), Mark::O);
    assert_eq!(folder.store.last_config(), Some(gomoku));
    let loaded = folder.store.read(gomoku);
    assert_eq!((loaded.ledger.score().wins[Mark::X], loaded.error), (1, None));
    assert!(loaded.state.unwrap().round.is_over());
}

#[test]
fn files_of_version_2_open_whole() {
    let folder = Folder::with_fixture("v2");
    let config = MatchConfig::new(rules("renju"), None, Mark::X).with_clock("3+2".parse().ok());
    assert_eq!(folder.store.last_config(), Some(config));
    let Loaded { state, ledger, error } = folder.store.read(config);
    let endings: Vec<_> = ledger
        .rounds()
        .map(|counted| counted.record.off_board_result().unwrap().name().unwrap())
        .collect();
    assert_eq!((endings, error), (vec!["O resigned", "agreed", "X out of time"], None));
    let left = state.unwrap().time_left.unwrap();
    assert_eq!(Mark::BOTH.map(|mark| left[mark].as_millis()), [171_950, 182_000]);
}

#[test]
fn files_of_version_3_go_on_in_the_middle_of_an_opening() {
    use crate::rules::{Opening, Stage};
    let folder = Folder::with_fixture("v3");
    let config = MatchConfig::new(rules("gomoku"), None, Mark::X).with_opening(Opening::Swap2);
    assert_eq!(folder.store.last_config(), Some(config));
    let Loaded { state, ledger, error } = folder.store.read(config);
    let finished: Vec<_> = ledger
        .rounds()
        .map(|counted| (counted.record.first(), counted.record.moves().len()))
        .collect();
    assert_eq!((finished, error), (vec![(Mark::O, 4)], None));
    let mut round = state.unwrap().round;
    assert_eq!(round.stage(), Some(Stage::Place { by: Mark::X, left: 1 }));
    round.redo();
    assert!(matches!(round.stage(), Some(Stage::Choose { by: Mark::O, picks: [_, _] })));
}

#[test]
fn a_long_journal_is_read_whole_and_in_order() {
    let folder = Folder::new();
    let line = |id: usize| {
        let first = ["X", "O"][id / 5_000];
        let moves = if id == 4_000 { "junk" } else { "a1 a2 b1 b2 c1" };
        format!(
            r#"{{"version":1,"event":"finished","id":"{id:016x}","first":"{first}","moves":"{moves}"}}"#
        ) + "\n"
    };
    fs::write(folder.path(JOURNAL), (0..9_000).map(line).collect::<String>()).unwrap();
    let Loaded { ledger, error, .. } = folder.store.read(MatchConfig::default());
    let firsts: Vec<_> = ledger.rounds().map(|counted| counted.record.first()).collect();
    assert_eq!(firsts, [vec![Mark::X; 4_999], vec![Mark::O; 4_000]].concat());
    assert!(error.is_some());
}

#[test]
fn a_crash_at_any_byte_of_the_journal_loses_and_doubles_nothing() {
    let folder = Folder::with_two_rounds();
    let before = folder.read(JOURNAL).len();
    folder.play(&mut folder.open(10).0, "a1 b1 a2 b3");
    let state = folder.read(STATE);
    let journal = folder.read(JOURNAL);
    for written in before..=journal.len() {
        fs::write(folder.path(STATE), &state).unwrap();
        fs::write(folder.path(JOURNAL), &journal[..written]).unwrap();
        let (mut match_, error) = folder.open(20);
        assert_eq!((score(&match_), match_.round().is_over(), error), ([2, 0, 1], true, None));
        folder.apply(&mut match_, Command::Restart);
        assert_eq!(folder.read(JOURNAL), journal);
    }
}

#[test]
fn a_window_that_is_behind_adds_its_finished_rounds_and_overwrites_nothing() {
    let folder = Folder::with_two_rounds();
    let [mut ahead, mut behind] = [100, 200].map(|ids_from| folder.open(ids_from).0);
    folder.play(&mut ahead, "a1");
    let newest = folder.read(STATE);
    folder.play(&mut behind, "c3 a2 b3");
    assert_eq!(folder.read(STATE), newest);
    folder.play(&mut behind, "c2");
    let reopened = folder.open(300).0;
    assert_eq!((reopened.round(), score(&reopened)), (ahead.round(), [2, 0, 1]));
    folder.apply(&mut behind, Command::Undo);
    assert_eq!(score(&folder.open(300).0), [2, 0, 1]);
}

#[test]
fn rounds_that_leave_the_board_as_it_was_are_noticed() {
    let folder = Folder::new();
    let [mut ahead, mut behind] = [100, 200].map(|ids_from| folder.open(ids_from).0);
    for _ in 0..2 {
        folder.play(&mut ahead, X_WINS);
        folder.apply(&mut ahead, Command::Restart);
    }
    assert_eq!(ahead.round(), behind.round());
    assert!(!behind.catch_up(&folder.store.stored_state(MatchConfig::default()).unwrap()));
}

#[test]
fn a_move_keeps_another_windows_note_of_help() {
    let folder = Folder::with_two_rounds();
    let [mut helped, mut other] = [100, 200].map(|ids_from| folder.open(ids_from).0);
    helped.note_help();
    folder.save(&helped.take_update(&crate::tools::testing::NO_TIME).unwrap().save).unwrap();
    folder.play(&mut other, "a1 c3");
    let stored = folder.store.stored_state(MatchConfig::default()).unwrap();
    assert_eq!((&stored.round, stored.is_helped), (other.round(), true));
}

#[test]
fn a_round_that_two_windows_undo_and_redo_counts_once() {
    use Command::{Redo, Undo};
    for steps in [
        &[(0, Undo), (0, Redo), (1, Undo), (1, Redo)][..],
        &[(0, Undo), (1, Undo), (0, Redo), (1, Redo)],
        &[(0, Undo), (0, Redo), (0, Undo), (1, Undo), (1, Redo)],
        &[(0, Undo), (0, Redo), (0, Undo), (0, Redo), (1, Undo), (1, Command::Play(cell("c1")))],
    ] {
        let folder = Folder::new();
        folder.play(&mut folder.open(0).0, X_WINS);
        let mut windows = [folder.open(100).0, folder.open(200).0];
        for (window, command) in steps {
            folder.apply(&mut windows[*window], command.clone());
        }
        assert_eq!(score(&folder.open(300).0), [1, 0, 0], "{steps:?}");
    }
}

#[test]
fn two_endings_of_one_undone_round_are_two_rounds() {
    let folder = Folder::new();
    let mut match_ = folder.open(0).0;
    folder.play(&mut match_, X_WINS);
    folder.apply(&mut match_, Command::Undo);
    let mut windows = [folder.open(100).0, folder.open(200).0];
    folder.apply(&mut windows[0], Command::Redo);
    folder.play(&mut windows[1], "c3 c2");
    assert_eq!(score(&folder.open(300).0), [1, 1, 0]);
}

#[test]
fn the_lock_keeps_every_other_window_out() {
    let folder = Folder::new();
    let _held = folder.lock();
    let other = fs::File::open(folder.path("lock")).unwrap();
    assert!(matches!(other.try_lock_shared(), Err(fs::TryLockError::WouldBlock)));
}

#[test]
fn a_stuck_lock_stops_writers_but_not_readers() {
    let folder = Folder::with_two_rounds();
    let damaged = folder.edit(JOURNAL, |text| text + "junk\n");
    let _held = folder.lock();
    assert_eq!(folder.store.lock(Lock::SHORT_TIMEOUT).err(), Some(StoreError::Locked));
    let (match_, error) = folder.open(10);
    assert_eq!((score(&match_), error), ([1, 0, 1], Some(StoreError::Damaged(JOURNAL.to_owned()))));
    assert_eq!(folder.store.summaries(|_| true, Default::default()).unwrap().0, [match_.summary()]);
    assert_eq!(folder.read(JOURNAL), damaged);
}

#[cfg(unix)]
#[test]
fn a_file_system_without_locks_is_saved_to_all_the_same() {
    let folder = Folder::new();
    let no_locks = |_: &fs::File| Err(fs::TryLockError::Error(rustix::io::Errno::NOLCK.into()));
    let lock = Lock::take_by(tempfile::tempfile().unwrap(), Lock::SHORT_TIMEOUT, no_locks).unwrap();
    assert_ne!(lock.draft_name(), folder.lock().draft_name());
    let save = &mut play(&mut new_match("3", None), "b2")[0];
    assert_eq!(folder.store.save(save, lock), Ok(SaveOutcome::default()));
    assert_eq!(folder.open(0).0.round().cells(), [cell("b2")]);
}

#[cfg(unix)]
#[test]
fn new_folders_are_private() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    Store::at(folder.path("share/noughts")).lock(Lock::SHORT_TIMEOUT).unwrap();
    for name in ["share", "share/noughts"] {
        assert_eq!(fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777, 0o700);
    }
}

#[test]
fn a_damaged_match_file_is_kept_and_the_score_survives() {
    let folder = Folder::with_two_rounds();
    for number in 1..=2 {
        let damaged = folder.edit(STATE, |text| text[..40 + number].to_owned());
        let (mut match_, error) = folder.open(10);
        let copy = format!("{STATE}.damaged-{number}");
        assert_eq!((folder.read(&copy), error), (damaged, Some(StoreError::Kept(copy))));
        assert_eq!((score(&match_), match_.round().first()), ([1, 0, 1], Mark::X));
        assert_eq!(folder.open(10).1, None);
        folder.play(&mut match_, "a1");
    }
}

#[test]
fn a_round_is_recovered_up_to_its_first_illegal_move() {
    let folder = Folder::with_two_rounds();
    folder.edit(STATE, |text| text.replace(r#""b2""#, r#""b2 a1 b2 c3""#));
    let (match_, error) = folder.open(10);
    assert_eq!((match_.round().cells().len(), error.is_some()), (2, true));
    assert_eq!(folder.open(10), (match_, None));
}

#[test]
fn a_finished_round_without_its_id_is_not_counted_again() {
    let folder = Folder::with_two_rounds();
    folder.edit(STATE, |text| text.replace(r#""b2""#, &format!("{X_WINS:?}")));
    let (mut match_, error) = folder.open(10);
    folder.apply(&mut match_, Command::Restart);
    assert_eq!((score(&match_), error.is_some()), ([1, 0, 1], true));
}

#[test]
fn a_damaged_journal_is_kept_and_its_good_lines_go_on() {
    let unfinished = r#"{"version":1,"event":"finished","id":"ff","first":"X","moves":"a1"}"#;
    for junk in ["junk", "\0\0", unfinished, &"x".repeat(10_000)] {
        let folder = Folder::with_two_rounds();
        let good = folder.read(JOURNAL);
        let damaged = folder.edit(JOURNAL, |text| text.replacen('\n', &format!("\n{junk}\n"), 1));
        assert!(folder.store.read(MatchConfig::default()).error.is_some());
        assert_eq!(folder.read(JOURNAL), damaged);
        let (match_, error) = folder.open(10);
        let copy = format!("{JOURNAL}.damaged-1");
        assert_eq!((folder.read(&copy), error), (damaged, Some(StoreError::Kept(copy))));
        assert_eq!((score(&match_), folder.read(JOURNAL)), ([1, 0, 1], good));
    }
}

#[test]
fn a_flaw_that_can_be_read_past_is_reported_only_once() {
    for name in [STATE, JOURNAL] {
        let folder = Folder::with_two_rounds();
        folder
            .edit(name, |text| text.replace(r#"n":3"#, r#"n":0"#).replace(r#"n": 3"#, r#"n": 0"#));
        let (match_, error) = folder.open(10);
        assert_eq!((score(&match_), error.is_some()), ([1, 0, 1], true));
        assert_eq!(folder.open(10), (match_, None));
    }
}

#[test]
fn damage_during_play_is_not_overwritten_either() {
    let folder = Folder::with_two_rounds();
    let mut match_ = folder.open(10).0;
    folder.edit(STATE, |_| "junk".to_owned());
    folder.edit(JOURNAL, |text| text + "torn");
    let saves = play(&mut match_, "a1 b1 a2 b3");
    assert!(matches!(folder.save(&saves[3]), Ok(Some(StoreError::Kept(_)))));
    assert_eq!(folder.read(&format!("{STATE}.damaged-1")), "junk");
    folder.apply(&mut match_, Command::Restart);
    assert_eq!(score(&folder.open(20).0), [2, 0, 1]);
}

#[test]
fn files_from_a_newer_version_are_read_but_never_touched() {
    for name in [STATE, JOURNAL] {
        let folder = Folder::with_two_rounds();
        let newer = folder
            .edit(name, |text| text.replace(r#"n":3"#, r#"n":4"#).replace(r#"n": 3"#, r#"n": 4"#));
        let (mut match_, error) = folder.open(10);
        assert_eq!(
            (score(&match_), &error),
            ([1, 0, 1], &Some(StoreError::Newer(name.to_owned())))
        );
        assert!(error.unwrap().forbids_saving());
        assert_eq!(folder.save(&play(&mut match_, "a1")[0]).is_err(), name == STATE);
        assert_eq!(folder.read(name), newer);
    }
}

#[test]
fn a_file_that_is_too_large_or_no_file_is_left_alone() {
    let folder = Folder::new();
    fs::File::create(folder.path(STATE)).unwrap().set_len((16 << 20) + 1).unwrap();
    assert_eq!(folder.open(0).1, Some(StoreError::TooLarge(STATE.to_owned())));
    fs::remove_file(folder.path(STATE)).unwrap();
    fs::create_dir(folder.path(JOURNAL)).unwrap();
    assert_eq!(folder.open(0).1, Some(StoreError::Unreadable(JOURNAL.to_owned())));
}

#[test]
fn a_file_saved_by_a_windows_editor_still_opens() {
    let folder = Folder::with_two_rounds();
    let expected = folder.open(10);
    for name in [STATE, JOURNAL] {
        folder.edit(name, |text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")));
    }
    assert_eq!(folder.open(10), expected);
}

#[test]
fn the_last_match_is_remembered_or_else_worked_out() {
    let folder = Folder::with_two_rounds();
    let other = MatchConfig::new(rules("6x5"), Some(Level::Easy), Mark::O);
    for config in [MatchConfig::default(), other] {
        assert_eq!(folder.store.remember(config, &folder.lock()), Ok(None));
        assert_eq!(folder.store.last_config(), Some(config));
    }
    folder.edit("last.json", |_| "junk".to_owned());
    assert_eq!(folder.store.last_config(), Some(MatchConfig::default()));
    assert_eq!(
        folder.store.remember(other, &folder.lock()),
        Ok(Some(StoreError::Kept("last.json.damaged-1".to_owned())))
    );
}

#[test]
fn every_setup_has_a_name_of_its_own_and_classic_ones_keep_theirs() {
    for (game, level, name) in [
        ("3", None, "3x3-k3-human"),
        ("15", Some(Level::Hard), "15x15-k5-hard-o"),
        ("misere 4x3", None, "misere-4x3-k3-human"),
        ("ultimate", Some(Level::Beginner), "ultimate-9x9-k3-beginner-o"),
    ] {
        let config = MatchConfig::new(rules(game), level, Mark::O);
        assert_eq!((stem::of(config).as_str(), stem::parse(name)), (name, Some(config)));
    }
    for name in ["classic-3x3-k3-human", "3x3-k3-hardly-x", "vanishing-4x4-k3-human", "3x3-k3"] {
        assert_eq!(stem::parse(name), None);
    }
}

#[test]
fn a_full_disk_is_told_from_other_failures() {
    let error = |kind| StoreError::from(io::Error::from(kind));
    assert_eq!(error(io::ErrorKind::StorageFull), StoreError::DiskFull);
    assert_eq!(error(io::ErrorKind::PermissionDenied), StoreError::Unwritable);
}

#[test]
fn settings_of_version_1_open_and_a_damaged_file_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::at(folder.path().into());
    let file = folder.path().join("settings.json");
    fs::write(&file, r#"{"version":1,"theme":"paper"}"#).unwrap();
    assert_eq!(store.settings().theme, Some(ThemeName::Paper));

    fs::write(&file, "junk").unwrap();
    let change = [Setting::Theme(ThemeName::Terminal)];
    let saved = store.save_settings(&change, &store.lock(Lock::SHORT_TIMEOUT).unwrap());
    assert_eq!(saved, Ok(Some(StoreError::Kept("settings.json.damaged-1".to_owned()))));
    assert_eq!(store.settings().theme, Some(ThemeName::Terminal));
}

#[cfg(unix)]
#[test]
fn only_a_sync_that_is_not_supported_is_tried_another_way() {
    use rustix::io::Errno;
    assert!(files::is_unsupported(&Errno::NOTSUP.into()));
    assert!(!files::is_unsupported(&Errno::IO.into()));
    assert!(!files::is_unsupported(&Errno::NOSPC.into()));
}

#[test]
fn puzzles_of_version_2_have_a_streak_that_lasts_through_the_next_day() {
    let (progress, error) = Folder::with_fixture("puzzles-v2").store.puzzle_progress();
    assert_eq!(error, None);
    let streaks =
        [25, 26, 27, 28, 29, 30].map(|day| progress.daily_streak(jiff::civil::date(2026, 12, day)));
    assert_eq!(streaks, [1, 1, 1, 2, 2, 0]);
}

#[test]
fn settings_of_each_version_open_whole() {
    let first = Settings {
        theme: Some(ThemeName::Paper),
        is_flipped: true,
        is_numbered: Some(true),
        offered: [crate::rules::Variant::Renju].into(),
        ..Settings::default()
    };
    assert_eq!(Folder::with_fixture("settings-v1").store.settings(), first);
    let second = Settings {
        has_pictures: false,
        language: Some("pt".to_owned()),
        is_animated: false,
        has_bell: true,
        ..first
    };
    assert_eq!(Folder::with_fixture("settings-v2").store.settings(), second);
}
