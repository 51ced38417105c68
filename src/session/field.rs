//! How single fields of the link's messages are written, for `#[serde(with)]`.

/// Writes a field as it is displayed.
pub(super) mod display {
    use std::fmt::Display;
    use std::str::FromStr;

    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Display,
        out: S,
    ) -> Result<S::Ok, S::Error> {
        out.collect_str(value)
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>, T: FromStr<Err: Display>>(
        input: D,
    ) -> Result<T, D::Error> {
        String::deserialize(input)?.parse().map_err(D::Error::custom)
    }
}

pub(super) mod letter {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer};

    pub(crate) use super::display::serialize;
    use crate::rules::Mark;

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Mark, D::Error> {
        Mark::from_char(char::deserialize(input)?).ok_or_else(|| D::Error::custom("not a mark"))
    }
}

/// A name is cleaned and shortened on the way in, whatever the sender did.
pub(super) mod label {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::record::Name;

    pub(crate) fn serialize<S: Serializer>(name: &Name, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_str(name.as_str())
    }

    pub(crate) fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<Name, D::Error> {
        Ok(Name::new(&String::deserialize(input)?).map_err(D::Error::custom)?.shortened())
    }
}
