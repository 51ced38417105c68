use super::{FormatError, decode_entry, encode_entries};
use crate::rules::VariantRules;

#[test]
fn an_entry_of_any_version_is_read_and_written_in_the_newest() {
    for (version, round) in [
        (1, r#""moves":"a1 a2 b1 b2 c1""#),
        (2, r#""moves":"a1","ending":"O resigned""#),
        (2, r#""ending":"agreed""#),
    ] {
        let line = |version| {
            format!(
                r#"{{"version":{version},"event":"finished","id":"0000000000000001","first":"X",{round}}}"#
            )
        };
        let decoded = decode_entry(&line(version), VariantRules::default());
        assert_eq!(decoded.error, None);
        assert_eq!(encode_entries(&[decoded.value.unwrap()]).unwrap().trim_end(), line(3));
        assert_eq!(decode_entry(&line(4), VariantRules::default()).error, Some(FormatError::Newer));
    }
}
