//! The catalogue as plain data, so that the site can word messages without a Fluent parser.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{ast, parser};
use serde::Serialize;

use crate::catalogue::ENGLISH;

/// Each message's pattern, by its id.
pub type Catalogue = BTreeMap<&'static str, Vec<Part>>;

/// A piece of a pattern. The catalogue keeps to this much of Fluent.
#[derive(Debug, Serialize)]
#[serde(untagged)]
#[allow(missing_docs)]
pub enum Part {
    Text(String),
    /// A variable, as it is or through `CAPITAL` or `GROUPED`.
    Variable {
        variable: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        function: Option<&'static str>,
    },
    /// Another message, which sees the same variables.
    Message {
        message: &'static str,
    },
    /// The case whose key is the variable's value or its plural category, or else the `default` one.
    Select {
        select: &'static str,
        cases: BTreeMap<&'static str, Vec<Part>>,
        default: &'static str,
    },
}

/// The English catalogue.
pub fn english() -> Catalogue {
    let resource = parser::parse_runtime(ENGLISH).expect("the catalogue is Fluent");
    let message = |entry| match entry {
        ast::Entry::Message(ast::Message { id, value: Some(value), attributes, .. })
            if attributes.is_empty() =>
        {
            (id.name, parts(value))
        }
        other => panic!("the catalogue has only plain messages, not {other:?}"),
    };
    resource.body.into_iter().map(message).collect()
}

/// The variables that a pattern reads, itself or through other messages.
pub fn variables(catalogue: &Catalogue, pattern: &[Part]) -> BTreeSet<&'static str> {
    let of_part = |part: &Part| match part {
        Part::Text(_) => BTreeSet::new(),
        Part::Variable { variable, .. } => [*variable].into(),
        Part::Message { message } => variables(catalogue, &catalogue[message]),
        Part::Select { select, cases, .. } => {
            cases.values().flat_map(|case| variables(catalogue, case)).chain([*select]).collect()
        }
    };
    pattern.iter().flat_map(of_part).collect()
}

fn parts(pattern: ast::Pattern<&'static str>) -> Vec<Part> {
    let part = |element| match element {
        ast::PatternElement::TextElement { value } => Part::Text(String::from(value)),
        ast::PatternElement::Placeable { expression: ast::Expression::Inline(inline) } => placeable(inline),
        ast::PatternElement::Placeable { expression: ast::Expression::Select { selector, variants } } => {
            let key = |variant: &ast::Variant<&'static str>| match variant.key {
                ast::VariantKey::Identifier { name } => name,
                ast::VariantKey::NumberLiteral { value } => value,
            };
            let default = variants.iter().find(|variant| variant.default).map(key);
            Part::Select {
                select: variable(&selector),
                default: default.expect("Fluent requires a default"),
                cases: variants.into_iter().map(|variant| (key(&variant), parts(variant.value))).collect(),
            }
        }
    };
    pattern.elements.into_iter().map(part).collect()
}

fn placeable(inline: ast::InlineExpression<&'static str>) -> Part {
    match inline {
        ast::InlineExpression::StringLiteral { value } => {
            Part::Text(fluent_syntax::unicode::unescape_unicode_to_string(value).into_owned())
        }
        ast::InlineExpression::MessageReference { id, attribute: None } => Part::Message { message: id.name },
        ast::InlineExpression::FunctionReference { id, arguments } => {
            Part::Variable { variable: variable(&arguments.positional[0]), function: Some(id.name) }
        }
        other => Part::Variable { variable: variable(&other), function: None },
    }
}

fn variable(inline: &ast::InlineExpression<&'static str>) -> &'static str {
    match inline {
        ast::InlineExpression::VariableReference { id } => id.name,
        other => panic!("a variable is needed in place of {other:?}"),
    }
}

#[cfg(test)]
mod tests {
    use std::{fmt::Write, fs, path::Path};

    use super::*;

    /// Lets the site's type checker know each message's id and variables.
    #[test]
    fn export_bindings_words() {
        let catalogue = english();
        let mut types = String::from("export type Variables = {\n");
        for (id, pattern) in &catalogue {
            let names = variables(&catalogue, pattern).into_iter().map(|name| format!(" | {name:?}"));
            writeln!(types, "  {id:?}: never{};", names.collect::<String>()).unwrap();
        }
        assert!(types.contains(r#""list-and": never | "first" | "next";"#));
        if let Some(folder) = std::env::var_os("TS_RS_EXPORT_DIR") {
            fs::create_dir_all(&folder).unwrap();
            fs::write(Path::new(&folder).join("words.ts"), types + "};\n").unwrap();
        }
    }
}
