//! Reading the counts in an exported memory, which an editor may have left as `1`, `1.0` or `"1"`.

use std::fmt;

use serde::{Deserializer, de};
use serde_with::DeserializeAs;

/// Reads a field leniently, by way of `#[serde_as(deserialize_as = "LenientInt")]`.
pub struct LenientInt;

impl<'de, Number: TryFrom<u64>> DeserializeAs<'de, Number> for LenientInt {
    fn deserialize_as<D: Deserializer<'de>>(deserializer: D) -> Result<Number, D::Error> {
        let number = deserializer.deserialize_any(Self)?;
        Number::try_from(number).map_err(|_| de::Error::custom(format!("{number} is too large")))
    }
}

impl de::Visitor<'_> for LenientInt {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a whole number")
    }

    fn visit_u64<E>(self, number: u64) -> Result<u64, E> {
        Ok(number)
    }

    fn visit_f64<E: de::Error>(self, number: f64) -> Result<u64, E> {
        self.visit_str(&number.to_string())
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<u64, E> {
        text.parse()
            .map_err(|_| E::invalid_value(de::Unexpected::Str(text), &self))
    }
}
