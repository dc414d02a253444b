//! The notation of a snapshot. A pattern is JSON, and matches as follows:
//!
//! | Pattern | Matches |
//! |---|---|
//! | An object | An object that has at least these fields, each of which matches |
//! | `"<string>"`, `"<integer\|null>"` and so on | Any value of one of these types |
//! | `["<each>", P]` | A list of one or more items, all of which match P |
//! | `["<includes>", P, Q]` | A list in which some item matches P, and some item matches Q |
//! | Any other list | A list of the same length, item by item |
//! | Anything else | The same value |

use serde_json::{Value, json};

const EACH: &str = "<each>";
const INCLUDES: &str = "<includes>";

/// Fields whose text may be reworded. A refusal's `code` may change too, and a table's is random.
const FREE_TEXT: &[&str] = &[
    "code", "help", "label", "message", "overlay", "reason", "reasons", "result", "says",
    "skipped", "summary", "task", "title", "values", "warnings", "why",
];

/// Fields that differ between runs or releases wherever they appear.
const ALWAYS_VARYING: &[&str] = &["elapsed_ms", "marks", "started", "token", "turn_ms", "version"];

/// The pattern of `value`. At any depth, the fields named in `varying` keep only their type, and the
/// lists named in `growing` may gain items.
pub fn of(value: &Value, varying: &[&str], growing: &[&str]) -> Value {
    let is_text = |value: &Value| value.is_string() || value[0].is_string();
    let of_field = |name: &str, value: &Value| {
        if varying.contains(&name)
            || ALWAYS_VARYING.contains(&name)
            || (FREE_TEXT.contains(&name) && is_text(value))
        {
            return type_of(value);
        }
        match of(value, varying, growing) {
            Value::Array(mut items) if growing.contains(&name) => {
                items.insert(0, INCLUDES.into());
                items.into()
            }
            pattern => pattern,
        }
    };
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| (name.clone(), of_field(name, value))).collect()
        }
        Value::Array(items) => items.iter().map(|item| of(item, varying, growing)).collect(),
        _ => value.clone(),
    }
}

fn type_name(value: &Value) -> &'static str {
    match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(number) if number.is_f64() => "number",
        Value::Number(_) => "integer",
        Value::String(_) => "string",
        Value::Array(_) => "list",
        Value::Object(_) => "object",
    }
}

/// The type names in a pattern such as `"<integer|null>"`.
fn type_names(pattern: &Value) -> Option<Vec<&str>> {
    Some(pattern.as_str()?.strip_prefix('<')?.strip_suffix('>')?.split('|').collect())
}

/// The pattern that has the structure of `value`, but none of its values.
fn type_of(value: &Value) -> Value {
    match value {
        Value::Object(fields) => {
            fields.iter().map(|(name, value)| (name.clone(), type_of(value))).collect()
        }
        Value::Array(items) if !items.is_empty() => {
            json!([EACH, items.iter().map(type_of).reduce(|all, next| union(&all, &next))])
        }
        _ => format!("<{}>", type_name(value)).into(),
    }
}

/// A pattern that matches whatever either of two results of `type_of` matches.
fn union(a: &Value, b: &Value) -> Value {
    match (a, b) {
        (Value::Object(a), Value::Object(b)) => a
            .iter()
            .filter_map(|(name, field)| Some((name.clone(), union(field, b.get(name)?))))
            .collect(),
        (Value::Array(a), Value::Array(b)) => json!([EACH, union(&a[1], &b[1])]),
        _ => {
            let names = |pattern| type_names(pattern).unwrap_or_else(|| vec![type_name(pattern)]);
            let mut names = [names(a), names(b)].concat();
            names.sort_unstable();
            names.dedup();
            format!("<{}>", names.join("|")).into()
        }
    }
}

/// Each way in which `value` fails to match `pattern`, as a line that starts with its path.
pub fn mismatches(path: &str, pattern: &Value, value: &Value) -> Vec<String> {
    let of_item = |index, pattern, item| mismatches(&format!("{path}[{index}]"), pattern, item);
    match (pattern, value) {
        (Value::Object(patterns), Value::Object(fields)) => patterns
            .iter()
            .flat_map(|(name, pattern)| match fields.get(name) {
                Some(field) => mismatches(&format!("{path}.{name}"), pattern, field),
                None => vec![format!("{path}.{name}: missing")],
            })
            .collect(),
        (Value::Array(_), Value::Array(items)) if pattern[0] == EACH && !items.is_empty() => {
            items.iter().enumerate().flat_map(|(i, item)| of_item(i, &pattern[1], item)).collect()
        }
        (Value::Array(patterns), Value::Array(items)) if pattern[0] == INCLUDES => patterns[1..]
            .iter()
            .flat_map(|pattern| {
                let tries = items.iter().enumerate().map(|(i, item)| of_item(i, pattern, item));
                tries.min_by_key(Vec::len).unwrap_or_else(|| vec![format!("{path}: empty")])
            })
            .collect(),
        (Value::Array(patterns), Value::Array(items)) if patterns.len() == items.len() => {
            (0..items.len()).flat_map(|i| of_item(i, &patterns[i], &items[i])).collect()
        }
        _ if leaf_matches(pattern, value) => Vec::new(),
        _ => vec![format!("{path}: expected {pattern}, found {value}")],
    }
}

fn leaf_matches(pattern: &Value, value: &Value) -> bool {
    if let Some(names) = type_names(pattern) {
        return names.contains(&type_name(value))
            || (value.is_number() && names.contains(&"number"));
    }
    match (pattern.as_f64(), value.as_f64()) {
        // The last digits of a logarithm differ between platforms.
        (Some(expected), Some(found)) if pattern.is_f64() => (expected - found).abs() < 1e-9,
        _ => pattern == value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paths at which a sample fails to match its own pattern after `change`.
    fn broken_by(change: impl Fn(&mut Value)) -> Vec<String> {
        let mut value = json!({
            "ply": 3, "ms": [10, 20], "title": "Lasca", "moves": ["a1"], "offer": null,
            "bots": [{ "name": "random" }], "marks": [{ "number": 1 }, { "number": null }],
        });
        let pattern = of(&value, &["ms"], &["bots"]);
        change(&mut value);
        let path = |line: &String| line.split(':').next().unwrap().to_owned();
        mismatches("", &pattern, &value).iter().map(path).collect()
    }

    #[test]
    fn additions_and_varying_values_match() {
        let broken = broken_by(|value| {
            value["new"] = json!(true);
            value["ms"] = json!([7]);
            value["title"] = json!("Laska");
            value["bots"] = json!([{ "name": "new" }, { "name": "random", "rating": 0 }]);
            value["marks"] = json!([{ "number": null, "new": 1 }]);
        });
        assert_eq!(broken, [""; 0]);
    }

    #[test]
    fn a_missing_field_does_not_match_even_if_it_was_null() {
        let broken = broken_by(|value| drop(value.as_object_mut().unwrap().remove("offer")));
        assert_eq!(broken, [".offer"]);
    }

    #[test]
    fn a_renamed_retyped_or_changed_field_does_not_match() {
        for (name, changed, path) in [
            ("ply", json!(4), ".ply"),
            ("ply", json!("3"), ".ply"),
            ("ms", json!([1.5]), ".ms[0]"),
            ("ms", json!([]), ".ms"),
            ("title", json!(null), ".title"),
            ("moves", json!(["a1", "a2"]), ".moves"),
            ("bots", json!([{ "name": "other" }]), ".bots[0].name"),
            ("bots", json!([]), ".bots"),
            ("marks", json!([{ "count": 1 }]), ".marks[0].number"),
        ] {
            assert_eq!(broken_by(|value| value[name] = changed.clone()), [path]);
        }
    }
}
