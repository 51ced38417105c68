//! `settings.json`, which has versions of its own. Version 2 adds the pictures, the language, the animation and the bell.

use std::io;

use serde::{Deserialize, Serialize};

use super::Parsed;
use crate::rules::Variant;
use crate::runtime::Settings;

pub(super) const NEWEST: usize = 2;

#[derive(Serialize, Deserialize)]
struct SettingsJson {
    version: usize,
    pictures: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    language: Option<String>,
    animation: Option<bool>,
    bell: Option<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    flipped: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    numbered: Option<bool>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lessons_offered: Vec<String>,
}

pub(in crate::runtime::store) fn encode_settings(settings: &Settings) -> io::Result<String> {
    let json = SettingsJson {
        version: NEWEST,
        pictures: Some(settings.has_pictures),
        language: settings.language.clone(),
        animation: Some(settings.is_animated),
        bell: Some(settings.has_bell),
        theme: settings.theme.map(|theme| theme.to_string()),
        flipped: settings.is_flipped,
        numbered: settings.is_numbered,
        lessons_offered: settings.offered.iter().map(|variant| variant.name().to_owned()).collect(),
    };
    Ok(serde_json::to_string(&json)? + "\n")
}

pub(super) fn read(text: &str) -> Option<Parsed<Settings>> {
    let json: SettingsJson = serde_json::from_str(text).ok()?;
    let usual = Settings::default();
    let value = Settings {
        has_pictures: json.pictures.unwrap_or(usual.has_pictures),
        language: json.language,
        is_animated: json.animation.unwrap_or(usual.is_animated),
        has_bell: json.bell.unwrap_or(usual.has_bell),
        theme: json.theme.as_ref().and_then(|name| name.parse().ok()),
        is_flipped: json.flipped,
        is_numbered: json.numbered,
        offered: json.lessons_offered.iter().filter_map(|name| Variant::named(name)).collect(),
    };
    Some(Parsed {
        version: json.version,
        whole: value.theme.is_some() == json.theme.is_some(),
        value,
    })
}
