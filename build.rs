//! Lists the catalogues in `assets/locales`, so that a new language is one file, and turns the
//! English one into an enum, so that a wrong message or argument does not compile.

#[path = "src/text/outline.rs"]
mod outline;

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=assets/locales");
    let folder = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?).join("assets/locales");
    let mut codes = Vec::new();
    for file in fs::read_dir(&folder)? {
        codes.extend(file?.file_name().to_string_lossy().strip_suffix(".ftl").map(str::to_owned));
    }
    codes.sort_by_key(|code| (code != "en", code.clone()));

    let mut code = String::from("const LANGUAGES: &[Language] = &[\n");
    for language in codes {
        let path =
            format!(r#"concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/{language}.ftl")"#);
        writeln!(code, "Language {{ code: {language:?}, source: include_str!({path}) }},")?;
    }
    let mut variants = String::new();
    let mut arms = String::new();
    let english = fs::read_to_string(folder.join("en.ftl"))?;
    for (id, arguments) in
        outline::outline(&english).map_err(|error| format!("en.ftl: {error:?}"))?
    {
        // These are looked up by the name of their game or lesson.
        if id.starts_with("variant-") || id.starts_with("lesson-") {
            continue;
        }
        let variant: String =
            id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
        let each = |item: fn(&str) -> String| {
            arguments.iter().map(|argument| item(argument) + ",").collect::<String>()
        };
        let fields = |item| {
            if arguments.is_empty() { String::new() } else { format!("{{ {} }}", each(item)) }
        };
        writeln!(variants, "{variant} {},", fields(|name| format!("{name}: Argument")))?;
        let values = each(|name| format!("({name:?}, {name})"));
        writeln!(
            arms,
            "Self::{variant} {} => format({id:?}, &[{values}]),",
            fields(str::to_owned)
        )?;
    }
    write!(
        code,
        "];
        #[derive(Debug)]
        pub(crate) enum Msg {{ {variants} }}
        impl Msg {{
            fn formatted(&self, format: &dyn Fn(&str, Arguments) -> String) -> String {{ match self {{ {arms} }} }}
        }}"
    )?;
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("catalogues.rs"), code)?)
}
