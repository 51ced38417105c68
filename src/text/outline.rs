//! The messages of a catalogue and their arguments. The build script and the tests share this.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use fluent_syntax::parser::{ParserError, parse};

pub(crate) fn outline(source: &str) -> Result<BTreeMap<&str, BTreeSet<&str>>, Vec<ParserError>> {
    let resource = parse(source).map_err(|(_, errors)| errors)?;
    let messages = resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, arguments(&message.value?))),
        _ => None,
    });
    Ok(messages.collect())
}

fn arguments<'a>(pattern: &Pattern<&'a str>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        let values = match value {
            InlineExpression::FunctionReference { arguments, .. } => &arguments.positional[..],
            other => std::slice::from_ref(other),
        };
        for value in values {
            if let InlineExpression::VariableReference { id } = value {
                names.insert(id.name);
            }
        }
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    names
}
