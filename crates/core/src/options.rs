//! Options, declared once. Parsing, help, menus and error messages all come from the declaration.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use crate::{Arg, Message, Size, Spec, find_named, msg};

/// The name, options and presets of a game or a bot.
#[derive(Debug, PartialEq, Eq)]
pub struct Declaration {
    /// Its name in a spec.
    pub name: &'static str,
    /// The message that describes it in a line.
    pub help: &'static str,
    /// Its options.
    pub options: &'static [Setting],
    /// Its named sets of options.
    pub presets: &'static [Preset],
}

/// One option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setting {
    /// Its key in a spec.
    pub name: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// Its value where a spec gives none.
    pub default: Value,
    /// The message that describes it in a line.
    pub help: &'static str,
}

/// A named set of options.
#[derive(Debug, PartialEq, Eq)]
pub struct Preset {
    /// Its name in a spec.
    pub name: &'static str,
    /// The options that it sets.
    pub values: &'static [(&'static str, Value)],
    /// The message that describes it in a line.
    pub help: &'static str,
    /// Whether it is only read, and a spec is written with its options instead. An alias that sets one
    /// option is also a value of that option.
    pub is_alias: bool,
}

/// The values that an option takes. Ranges include both ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A whole number in this range.
    Number(u64, u64),
    /// A whole number in this range, or `off`.
    NumberOrOff(u64, u64),
    /// `N` or `WxH`, with sides in this range.
    Size(u8, u8),
    /// One of these words.
    Word(&'static [&'static str]),
    /// `true` or `false`.
    Switch,
    /// The path of a file. Its value is always [`Value::Off`]: see [`Settings::file`].
    File,
}

/// The value of an option.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    /// A whole number.
    Number(u64),
    /// No number.
    Off,
    /// A board's size.
    Size(Size),
    /// One of the declared words.
    Word(&'static str),
    /// True or false.
    Switch(bool),
}

impl Kind {
    fn parse(self, text: &str) -> Option<Value> {
        let text = text.trim().to_lowercase();
        let number = |min, max| text.parse().ok().filter(|n| (min..=max).contains(n));
        match self {
            Kind::NumberOrOff(..) if text == "off" => Some(Value::Off),
            Kind::Number(min, max) | Kind::NumberOrOff(min, max) => {
                number(min, max).map(Value::Number)
            }
            Kind::Size(min, max) => {
                let side =
                    |text: &str| text.trim().parse().ok().filter(|n| (min..=max).contains(n));
                let (width, height) = text.split_once(['x', '×']).unwrap_or((&text, &text));
                Some(Value::Size(Size::new(side(width)?, side(height)?)))
            }
            Kind::Word(words) => words.iter().find(|&&word| word == text).map(|w| Value::Word(w)),
            Kind::Switch => match text.as_str() {
                "true" | "yes" | "on" => Some(Value::Switch(true)),
                "false" | "no" | "off" => Some(Value::Switch(false)),
                _ => None,
            },
            Kind::File => (!text.is_empty()).then_some(Value::Off),
        }
    }

    /// The valid values, in words.
    pub fn range(self) -> Message {
        match self {
            Kind::Number(min, max) => msg!("range-number", min = min, max = max),
            Kind::NumberOrOff(min, max) => msg!("range-number-or-off", min = min, max = max),
            Kind::Size(min, max) => msg!("range-size", min = min, max = max),
            Kind::Word([only]) => msg!("range-word", word = *only),
            Kind::Word(words) => {
                let (last, others) = words.split_last().expect("an option has values");
                msg!("range-words", others = others.to_vec(), last = *last)
            }
            Kind::Switch => msg!("range-words", others = "true", last = "false"),
            Kind::File => msg!("range-file"),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::Off => f.pad("off"),
            Value::Size(size) => size.fmt(f),
            Value::Word(word) => f.pad(word),
            Value::Switch(on) => on.fmt(f),
        }
    }
}

/// A valid value for every option of a [`Declaration`]. It prints as the shortest spec.
///
/// The getters panic on an option that is not declared, or is of another kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    declaration: &'static Declaration,
    values: Vec<Value>,
    /// For each file option, its path and the file's bytes.
    paths: BTreeMap<&'static str, String>,
    files: BTreeMap<&'static str, Arc<[u8]>>,
}

/// Gives the bytes of the file at a path, or refuses to.
pub type FileOpener<'a> = &'a dyn Fn(&str) -> Result<Arc<[u8]>, Message>;

impl Settings {
    /// Every option at its default.
    pub fn new(declaration: &'static Declaration) -> Settings {
        let values = declaration.options.iter().map(|option| option.default).collect();
        Settings { declaration, values, paths: BTreeMap::new(), files: BTreeMap::new() }
    }

    /// The defaults, changed by each item of `spec` in turn.
    pub fn resolve(declaration: &'static Declaration, spec: &Spec) -> Result<Settings, Message> {
        Settings::new(declaration).changed_by(spec)
    }

    /// The rules that `spec` names. The size of the board and other numbers are kept from these
    /// settings, unless `spec` gives them.
    pub fn overruled_by(&self, spec: &Spec) -> Result<Settings, Message> {
        let mut settings = Settings::new(self.declaration);
        for (value, &kept) in settings.values.iter_mut().zip(&self.values) {
            if matches!(kept, Value::Size(_) | Value::Number(_)) {
                *value = kept;
            }
        }
        settings.changed_by(spec)
    }

    fn changed_by(mut self, spec: &Spec) -> Result<Settings, Message> {
        for (key, value) in &spec.items {
            let preset = self.declaration.presets.iter().find(|preset| preset.name == key);
            match (preset, value) {
                (Some(preset), None) => self.apply(preset),
                (_, value) => self.set(key, value.as_deref().unwrap_or_default())?,
            }
        }
        Ok(self)
    }

    /// The game or bot that these settings are for.
    pub fn declaration(&self) -> &'static Declaration {
        self.declaration
    }

    /// Sets one option from text.
    pub fn set(&mut self, key: &str, text: &str) -> Result<(), Message> {
        let Declaration { name, options, presets, .. } = self.declaration;
        if options.is_empty() {
            return Err(msg!("spec-no-options", name = *name));
        }
        let known = options.iter().map(|o| o.name).chain(presets.iter().map(|p| p.name));
        let known: Vec<&str> = known.collect();
        let index = find_named(key, &known, msg!("spec-unknown-option", name = *name))?;
        let option = options.get(index).ok_or_else(|| msg!("spec-preset-value", preset = key))?;
        let aliased = presets.iter().find_map(|it| match *it.values {
            [(name, value)]
                if it.is_alias && name == key && it.name == text.trim().to_lowercase() =>
            {
                Some(value)
            }
            _ => None,
        });
        self.values[index] = option.kind.parse(text).or(aliased).ok_or_else(|| {
            let message = match text {
                "" if option.kind == Kind::File => msg!("spec-no-value", default = "FILE"),
                "" => msg!("spec-no-value", default = option.default.to_string()),
                _ => msg!("spec-bad-value", text = Arg::typed(text)),
            };
            message.with("option", key).with("range", option.kind.range())
        })?;
        if option.kind == Kind::File {
            self.paths.insert(option.name, text.to_owned());
        }
        Ok(())
    }

    /// Reads every file that an option names.
    pub fn open_files(&mut self, open: FileOpener) -> Result<(), Message> {
        let files = self.paths.iter().map(|(&name, path)| Ok((name, open(path)?)));
        self.files = files.collect::<Result<_, Message>>()?;
        Ok(())
    }

    /// The path and the bytes of a file that an option names, once it has been opened.
    pub fn file(&self, name: &str) -> Option<(&str, &[u8])> {
        Some((self.paths.get(name)?, self.files.get(name)?))
    }

    /// Sets the options of a preset.
    pub fn apply(&mut self, preset: &Preset) {
        for &(name, value) in preset.values {
            let index = self.index(name);
            self.values[index] = value;
        }
    }

    /// Whether every option that `preset` sets has the preset's value.
    pub fn holds(&self, preset: &Preset) -> bool {
        preset.values.iter().all(|&(name, value)| self.value(name) == value)
    }

    fn index(&self, name: &str) -> usize {
        let index = self.declaration.options.iter().position(|option| option.name == name);
        index.unwrap_or_else(|| panic!("{} declares no option {name}", self.declaration.name))
    }

    /// The value of an option of any kind.
    pub fn value(&self, name: &str) -> Value {
        self.values[self.index(name)]
    }

    /// The value of a number, which is `None` for `off`.
    pub fn number_or_off(&self, name: &str) -> Option<u64> {
        match self.value(name) {
            Value::Number(number) => Some(number),
            Value::Off => None,
            other => panic!("{name} is {other}, not a number"),
        }
    }

    /// The value of a number that cannot be `off`.
    pub fn number(&self, name: &str) -> u64 {
        self.number_or_off(name).expect("the option cannot be off")
    }

    /// The value of a size.
    pub fn size(&self, name: &str) -> Size {
        match self.value(name) {
            Value::Size(size) => size,
            other => panic!("{name} is {other}, not a size"),
        }
    }

    /// The board's size, in a game that has an option for it.
    pub fn board(&self) -> Option<Size> {
        self.values.iter().find_map(|value| match value {
            Value::Size(size) => Some(*size),
            _ => None,
        })
    }

    /// The value of a word.
    pub fn word(&self, name: &str) -> &'static str {
        match self.value(name) {
            Value::Word(word) => word,
            other => panic!("{name} is {other}, not a word"),
        }
    }

    /// Whether a switch is on.
    pub fn is_on(&self, name: &str) -> bool {
        self.value(name) == Value::Switch(true)
    }
}

impl fmt::Display for Settings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut base = Settings::new(self.declaration);
        let mut presets = self.declaration.presets.iter().filter(|preset| !preset.is_alias);
        let preset = presets.find(|preset| self.holds(preset) && !base.holds(preset));
        let mut items: Vec<String> = preset.iter().map(|preset| preset.name.into()).collect();
        preset.inspect(|preset| base.apply(preset));
        for (index, option) in self.declaration.options.iter().enumerate() {
            if self.values[index] != base.values[index] {
                items.push(format!("{}={}", option.name, self.values[index]));
            }
        }
        let colon = if items.is_empty() { "" } else { ":" };
        write!(f, "{}{colon}{}", self.declaration.name, items.join(","))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn option(name: &'static str, kind: Kind, default: Value) -> Setting {
        Setting { name, kind, default, help: "" }
    }

    static TOY: Declaration = Declaration {
        name: "toy",
        help: "",
        options: &[
            option("size", Kind::Size(2, 9), Value::Size(Size::new(3, 3))),
            option("goal", Kind::NumberOrOff(1, 5), Value::Off),
            option("wrap", Kind::Switch, Value::Switch(false)),
        ],
        presets: &[
            Preset {
                name: "big",
                values: &[("size", Value::Size(Size::new(9, 8))), ("goal", Value::Number(5))],
                help: "",
                is_alias: false,
            },
            Preset {
                name: "torus",
                values: &[("wrap", Value::Switch(true))],
                help: "",
                is_alias: true,
            },
        ],
    };

    fn shortest(text: &str) -> String {
        match Settings::resolve(&TOY, &Spec::parse(text).unwrap()) {
            Ok(settings) => settings.to_string(),
            Err(message) => message.id().to_owned(),
        }
    }

    #[test]
    fn later_items_win() {
        assert_eq!(shortest("toy:big,goal=OFF"), "toy:size=9x8");
        assert_eq!(shortest("toy:goal=2,wrap=true,big"), "toy:big,wrap=true");
    }

    #[test]
    fn a_spec_prints_without_its_defaults_and_by_its_preset() {
        assert_eq!(shortest("toy:size=3X3"), "toy");
        assert_eq!(shortest("toy:goal=5,size=9 x 8"), "toy:big");
    }

    #[test]
    fn an_alias_is_read_but_never_written() {
        assert_eq!([shortest("toy:torus"), shortest("toy:wrap=Torus")], ["toy:wrap=true"; 2]);
        assert_eq!(shortest("toy:goal=torus"), "spec-bad-value");
    }

    #[test]
    fn each_fault_in_a_spec_has_its_own_message() {
        assert_eq!(shortest("toy:sise=3"), "spec-unknown-option");
        assert_eq!(shortest("toy:size"), "spec-no-value");
        assert_eq!(shortest("toy:big=1"), "spec-preset-value");
        for text in ["size=0", "size=3x10", "size=3x", "goal=-1", "goal=6", "wrap=maybe"] {
            assert_eq!(shortest(&format!("toy:{text}")), "spec-bad-value", "{text}");
        }
    }
}
