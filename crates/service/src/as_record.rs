//! A table as the text of its record, for `#[serde(with)]`.

use ludoteca_table::Table;
use serde::{Deserialize, Deserializer, Serializer, de};

pub fn serialize<S: Serializer>(table: &Table, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&table.record().to_string())
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<Table>, D::Error> {
    let table = String::deserialize(deserializer)?.parse().and_then(Table::open);
    table.map(Box::new).map_err(de::Error::custom)
}
