//! The stored form of [`Sums`]. Every later release must read every version of it.

use alloc::{format, string::String, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::integral::check_dimensions;
use super::sums::{Job, Node};
use super::tree::{LEAF, Sum};
use super::{Options, Sums};
use crate::error::{Result, ensure, error};
use crate::text::parse_hex_128;
use crate::{AnyMethod, Key, Method, Philox, Sobol};

/// The name and version of the format. The version covers the methods' values and the tree too.
const FORMAT: &str = "dicegrid-sums/1";

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    #[serde(deserialize_with = "known_format")]
    format: String,
    method: String,
    key: Key,
    dimensions: u64,
    label: String,
    nodes: Vec<StoredNode>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredNode {
    replicate: u32,
    first_row: u64,
    rows: u64,
    /// The bits of the high and the low float, in hexadecimal: not every reader keeps floats exact.
    sums: Vec<String>,
}

/// Checked as it is read, so that a later format is reported as that, and not by its new fields.
fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let format = String::deserialize(deserializer)?;
    if format == FORMAT {
        Ok(format)
    } else {
        Err(de::Error::custom(format_args!(
            "this release reads the format {FORMAT:?}, not {format:?}"
        )))
    }
}

impl Stored {
    fn new(sums: &Sums) -> Self {
        let digits = |sum: &Sum| format!("{:016x}{:016x}", sum.high.to_bits(), sum.low.to_bits());
        let nodes = sums.nodes.iter().map(|(&(replicate, first_row), node)| StoredNode {
            replicate,
            first_row,
            rows: node.rows,
            sums: node.sums.iter().map(digits).collect(),
        });
        let Job { method, dimensions, label } = sums.job.clone();
        let (format, key, method) = (FORMAT.into(), method.key(), method.name().into());
        Self { format, method, key, dimensions, label, nodes: nodes.collect() }
    }

    fn validate(self) -> Result<Sums> {
        let Self { method, key, dimensions, label, nodes, .. } = self;
        let method = [AnyMethod::from(Sobol::new(key)), Philox::new(key).into()]
            .into_iter()
            .find(|known| known.name() == method)
            .ok_or_else(|| error!(Parse, "the method must be sobol or philox", "{method:?}"))?;
        check_dimensions(dimensions)?;
        let mut sums = Sums { job: Job { method, dimensions, label }, nodes: Default::default() };
        for stored in nodes {
            let (address, node) = ((stored.replicate, stored.first_row), stored.validate()?);
            sums.check_fits(address, &node)?;
            sums.insert(address, node);
        }
        Ok(sums)
    }
}

impl StoredNode {
    fn validate(&self) -> Result<Node> {
        let Self { replicate, first_row, rows, .. } = *self;
        ensure!(
            rows.is_power_of_two()
                && first_row.is_multiple_of(rows)
                && first_row.saturating_add(rows) <= Options::MAX_POINTS
                && replicate < Options::MAX_REPLICATES,
            Range,
            "a node must be an aligned power of two of rows, within 65,536 replicates and 2^47 rows",
            "{rows} rows from row {first_row} of replicate {replicate}"
        );
        ensure!(!self.sums.is_empty(), Parse, "a node needs a sum for each output", "none");
        let parse = |text: &String| {
            parse_hex_128(text)
                .map(|bits| Sum { high: f64::from_bits((bits >> 64) as u64), low: f64::from_bits(bits as u64) })
                .filter(|&Sum { high, low }| high.is_finite() && high + low == high)
                .filter(|sum| rows > LEAF as u64 || sum.low.to_bits() == 0)
                .ok_or_else(|| {
                    error!(Parse, "a sum needs the 32 hexadecimal digits of a finite float and its rounding error", "{text:?}")
                })
        };
        Ok(Node { rows, sums: self.sums.iter().map(parse).collect::<Result<_>>()? })
    }
}

impl Serialize for Sums {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Sums {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.validate().map_err(de::Error::custom)
    }
}

impl Sums {
    /// The stored form, as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("strings and integers always serialise")
    }

    /// Reads the stored form.
    ///
    /// # Errors
    /// If the text is malformed, is of a later version, or describes sums that cannot exist.
    pub fn from_json(text: &str) -> Result<Self> {
        serde_json::from_str::<Stored>(text)
            .map_err(|cause| {
                error!(Parse, "sums must be in their stored form", "an error: {cause}")
            })?
            .validate()
    }
}
