use super::{FormatError, Parsed, decode};

#[test]
fn with_a_second_version_the_first_is_still_read_whole() {
    let reader = |value| {
        move |text: &str| {
            let version =
                serde_json::from_str::<serde_json::Value>(text).ok()?["version"].as_u64()?;
            Some(Parsed { version: version as usize, value, whole: true })
        }
    };
    for (version, value, error) in
        [(1, "old", None), (2, "new", None), (3, "new", Some(FormatError::Newer))]
    {
        let decoded =
            decode(&format!(r#"{{"version":{version}}}"#), [&reader("old"), &reader("new")]);
        assert_eq!((decoded.value, decoded.error), (Some(value), error));
    }
}
