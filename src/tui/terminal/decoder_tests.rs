use proptest::prelude::*;
use ratatui::layout::Position;

use super::*;
use crate::tools::testing::seeded;
use crate::tui::key::Arrow;

const RIGHT: UserInput = UserInput::Key(Key::Arrow(Arrow::Right));
const OTHER: UserInput = UserInput::Key(Key::Other);
const ESCAPE: UserInput = UserInput::Key(Key::Esc);

const fn typed(character: char) -> UserInput {
    UserInput::Key(Key::Char(character))
}

/// Each read comes this many milliseconds after the one before, and silence follows the last.
fn decode(reads: &[(u64, &[u8])]) -> Vec<UserInput> {
    let mut decoder = Decoder::default();
    let mut now = Instant::now();
    let feed = |&(millis, bytes): &(u64, &[u8])| {
        now += Duration::from_millis(millis);
        decoder.feed(bytes, now)
    };
    reads.iter().chain(&[(10_000, &[][..])]).flat_map(feed).collect()
}

#[test]
fn a_sequence_is_read_whole_wherever_a_slow_link_cuts_it() {
    for (bytes, input) in [
        (&b"\x1b[C"[..], RIGHT),
        (b"\x1bOC", RIGHT),
        (b"\x1bO5C", RIGHT),
        (b"\x1b[1;1:1C", RIGHT),
        (b"\x1b[1;1:2C", RIGHT),
        (b"\x1b\t", UserInput::Key(Key::BackTab)),
        (b"\x1b[1;5C", RIGHT),
        (b"\x1b\x1b[D", UserInput::AltKey(Key::Arrow(Arrow::Left))),
        (b"\x1bOu", typed('5')),
        (b"\x1bOM", UserInput::Key(Key::Enter)),
        (b"\x1b[<0;12;3M", UserInput::Click(Position::new(11, 2))),
        (b"\x1b[M \xa1#", UserInput::Click(Position::new(128, 2))),
        (b"\x1b[200~q\x03\x1b[201~", UserInput::Paste("q\x03".to_owned())),
        ("é".as_bytes(), typed('é')),
    ] {
        for cut in 0..bytes.len() {
            let inputs = decode(&[(0, &bytes[..cut]), (30, &bytes[cut..]), (0, b"5")]);
            assert_eq!(inputs, [input.clone(), typed('5')], "{bytes:?} cut at {cut}");
        }
    }
}

#[test]
fn esc_is_alt_only_when_the_next_key_comes_with_it() {
    assert_eq!(decode(&[(0, b"\x1b")]), [ESCAPE]);
    assert_eq!(decode(&[(0, b"\x1b\x1b\x1b")]), [ESCAPE; 3]);
    assert_eq!(decode(&[(0, b"\x1b5")]), [UserInput::AltKey(Key::Char('5'))]);
    assert_eq!(decode(&[(0, b"\x1b"), (5, b"5")]), [ESCAPE, typed('5')]);
    assert_eq!(decode(&[(0, b"\x1b\x03")]), [UserInput::Key(Key::Ctrl('c'))]);
}

#[test]
fn a_rest_that_comes_late_is_dropped_but_no_key_is() {
    for rest in [&b"[C"[..], b"OC", b"[<0;5;5M", b"[1;5C"] {
        assert_eq!(decode(&[(0, b"\x1b"), (500, rest), (0, b"5")]), [ESCAPE, typed('5')]);
    }
    for (opener, pause, key) in [(b"O", 0, '5'), (b"O", 0, 'q'), (b"O", 200, 'C'), (b"[", 200, '5')]
    {
        let inputs = decode(&[(0, b"\x1b"), (500, opener), (pause, &[key as u8])]);
        assert_eq!(inputs, [ESCAPE, typed(opener[0].into()), typed(key)]);
    }
}

#[test]
fn a_bracket_after_esc_is_a_key_and_a_slow_arrow_is_still_no_letter() {
    assert_eq!(decode(&[(0, b"\x1b"), (500, b"[")]), [ESCAPE, typed('[')]);
    assert_eq!(decode(&[(0, b"\x1b"), (500, b"["), (200, b"[")]), [ESCAPE, typed('['), typed('[')]);
    assert_eq!(decode(&[(0, b"\x1b"), (100, b"["), (100, b"C")]), [ESCAPE, typed('[')]);
}

#[test]
fn an_answer_is_never_keys_however_long_it_stalls() {
    for answer in [
        &b"\x1b[?62;4;6c"[..],
        b"\x1b[?6c",
        b"\x1b[6;20;10t",
        b"\x1b[>41;390;0c",
        b"\x1b[12;5R",
        b"\x1b[<0;12;3M",
        b"\x1bP>|XTerm(390)\x1b\\",
    ] {
        let whole = decode(&[(0, answer), (0, b"5")]);
        for cut in 3..answer.len() {
            let (start, rest) = answer.split_at(cut);
            assert_eq!(decode(&[(0, start), (5_000, rest), (0, b"5")]), whole, "{start:?}");
            let mut reads = vec![(0, start), (5_000, &[])];
            reads.extend(rest.chunks(1).map(|byte| (100, byte)));
            reads.push((0, b"5"));
            assert_eq!(decode(&reads), whole, "{start:?}");
        }
    }
    let twice = decode(&[(0, b"\x1b["), (5_000, b"?62;"), (5_000, b"4;"), (5_000, b"6c")]);
    assert_eq!(twice, decode(&[(0, b"\x1b[?62;4;6c")]));
}

#[test]
fn an_answer_that_never_ends_swallows_no_key() {
    for start in [&b"\x1b[?62;"[..], b"\x1bP>|XTe", b"\x1b[6;2"] {
        assert_eq!(decode(&[(0, start), (2_000, b"5"), (300, b"q")]), [typed('5'), typed('q')]);
        assert_eq!(decode(&[(0, start), (2_000, b"\x1b[C")]), [RIGHT]);
    }
}

#[test]
fn what_is_unknown_or_never_ends_swallows_no_later_key() {
    for junk in [&b"\x1b[1;"[..], b"\x1bO", b"\x1b]11;", b"\xd0"] {
        assert_eq!(decode(&[(0, junk), (2000, b"5")]), [typed('5')], "{junk:?}");
    }
    let typed_into_a_string = decode(&[(0, b"\x1b]1"), (400, b"1"), (400, b"2"), (400, b"3")]);
    assert_eq!(typed_into_a_string, [typed('3')]);
    assert_eq!(decode(&[(0, b"\x1b[2$"), (0, b"5")]), [OTHER, typed('5')]);
}

#[test]
fn a_key_without_a_name_is_still_a_key() {
    for bytes in
        [&b"\x1b[3~"[..], b"\x1b[E", b"\x1b[[A", b"\x1bO2Q", b"\x1bO1;5R", b"\0", b"\x1f", b"\xff"]
    {
        assert_eq!(decode(&[(0, bytes), (0, b"5")]), [OTHER, typed('5')], "{bytes:?}");
    }
}

#[test]
fn releases_and_replies_mean_nothing() {
    for bytes in [
        &b"\x1b[1;1:3D"[..],
        b"\x1b[I",
        b"\x1b[?2026;2$y",
        b"\x1b]11;rgb:1e1e/2e2e/3e3e\x1b\\",
        "\x1b]l\u{dc}r\x07".as_bytes(),
    ] {
        assert_eq!(decode(&[(0, bytes), (0, b"5")]), [typed('5')], "{bytes:?}");
    }
}

#[test]
fn a_key_that_could_open_a_string_still_acts_after_esc() {
    assert_eq!(decode(&[(0, b"\x1b"), (500, b"_"), (0, b"5")]), [ESCAPE, typed('_'), typed('5')]);
    assert_eq!(decode(&[(0, b"\x1bP")]), [UserInput::AltKey(Key::Char('P'))]);
}

#[test]
fn a_paste_that_stalls_is_never_played_and_ctrl_c_still_quits() {
    const CTRL_C: UserInput = UserInput::Key(Key::Ctrl('c'));
    let stalled = decode(&[(0, b"\x1b[200~1"), (9000, b"5"), (9000, b"q\x1b[201~")]);
    assert_eq!(stalled, [UserInput::Paste("15q".to_owned())]);
    assert_eq!(decode(&[(0, b"\x1b[200~1"), (1300, b"5"), (0, b"\x03")]), [CTRL_C]);
    assert_eq!(decode(&[(0, b"\x1b]1"), (0, b"\x03")]), [CTRL_C]);
    let huge = decode(&[(0, b"\x1b[200~"), (0, &[b'a'; 1 << 20]), (0, PASTE_END)]);
    assert!(matches!(&huge[..], [UserInput::Paste(text)] if text.len() < 1 << 17));
}

/// ECMA-48's control sequences (5.4) and control strings (5.6), and SS3 with parameters.
fn any_sequence() -> impl Strategy<Value = String> {
    let keypad = |sequence: &String| matches!(sequence.as_bytes(), [_, b'O', b'p'..=b'y']);
    prop_oneof![
        "(\x1b\\[|\u{9b})([0-?]{0,6}|[0-?]{60,70})[ -/]{0,2}[@-~]",
        "\x1bO[0-9;]{0,4}[@-~]"
            .prop_filter("a keypad digit is a key", move |sequence| !keypad(sequence)),
        "(\x1b[\\]P_^]|[\u{90}\u{9d}-\u{9f}])[\x08-\r -~]{0,30}(\x1b\\\\|\u{9c})",
        "\x1b\\][ -~]{0,30}\x07",
        "\x1bX\\PC{0,10}\x1b\\\\",
    ]
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn no_sequence_or_string_yields_a_character_wherever_it_is_split(sequence in any_sequence()) {
        let bytes = sequence.as_bytes();
        let mut schedules = vec![bytes.chunks(1).map(|byte| (30, byte)).collect::<Vec<_>>()];
        for (start, rest) in (0..bytes.len()).map(|cut| bytes.split_at(cut)) {
            schedules.extend([0, 30, 900].map(|gap| vec![(0, start), (gap, rest)]));
        }
        for reads in schedules {
            let is_character = |input: &UserInput| matches!(input, UserInput::Key(Key::Char(_)) | UserInput::AltKey(Key::Char(_)));
            prop_assert!(!decode(&reads).iter().any(is_character), "{reads:?}");
        }
    }
}
