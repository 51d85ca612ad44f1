//! The stored form of [`Sums`]. Every later release must read every version of it.

use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::integral::check_dimensions;
use super::node::{FIRST_ROWS, Node, first_rows};
use super::sums::{Address, Job};
use super::tree::{LEAF, Sum, Summary};
use super::{Options, Sums};
use crate::error::{Result, ensure, error};
use crate::text::parse_hex_128;
use crate::{AnyMethod, Key, Method};

/// The versions of the format, which cover the methods' values and the tree too. The second adds
/// what the guards need.
const FORMATS: [&str; 2] = ["dicegrid-sums/1", "dicegrid-sums/2"];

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
    sums: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extremes: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    prefixes: Vec<StoredPrefix>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    first_values: Vec<String>,
}

/// Each text has the bits of two floats, in hexadecimal: not every reader keeps floats exact.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPrefix {
    sums: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    extremes: Vec<String>,
}

/// Checked as it is read, so that a later format is reported as that, and not by its new fields.
fn known_format<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let format = String::deserialize(deserializer)?;
    if FORMATS.contains(&format.as_str()) {
        Ok(format)
    } else {
        Err(de::Error::custom(format_args!(
            "this release reads the formats {FORMATS:?}, not {format:?}"
        )))
    }
}

impl Stored {
    fn new(sums: &Sums) -> Self {
        let nodes = sums.nodes.iter().map(|(&address, node)| StoredNode::new(address, node));
        let nodes: Vec<StoredNode> = nodes.collect();
        let format = FORMATS[usize::from(!nodes.iter().all(StoredNode::has_sums_alone))].into();
        let Job { method, dimensions, label } = sums.job.clone();
        let (key, method) = (method.key(), method.method_name().to_string());
        Self { format, method, key, dimensions, label, nodes }
    }

    fn validate(self) -> Result<Sums> {
        let Self { method, key, dimensions, label, nodes, .. } = self;
        let method = AnyMethod::new(method.parse()?, key)?;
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
    fn new((replicate, first_row): Address, node: &Node) -> Self {
        let mut prefixes: Vec<_> =
            node.summaries.chunks_exact(node.outputs).map(StoredPrefix::new).collect();
        let StoredPrefix { sums, extremes } = prefixes.pop().expect("the last is the node's own");
        let first_values =
            node.first_values.iter().map(|value| format!("{:016x}", value.to_bits()));
        let first_values = first_values.collect();
        Self { replicate, first_row, rows: node.rows, sums, extremes, prefixes, first_values }
    }

    fn has_sums_alone(&self) -> bool {
        self.extremes.is_empty() && self.prefixes.is_empty() && self.first_values.is_empty()
    }

    fn validate(self) -> Result<Node> {
        let Self { replicate, first_row, rows, sums, extremes, mut prefixes, first_values } = self;
        ensure!(
            rows.is_power_of_two()
                && first_row.is_multiple_of(rows)
                && first_row.saturating_add(rows) <= Options::MAX_POINTS
                && replicate < Options::MAX_REPLICATES,
            Range,
            "a node must be an aligned power of two of rows, within 65,536 replicates and 2^47 rows",
            "{rows} rows from row {first_row} of replicate {replicate}"
        );
        let outputs = sums.len();
        ensure!(outputs > 0, Parse, "a node needs a sum for each output", "none");
        let most = if first_row == 0 { (rows / FIRST_ROWS).max(1).ilog2() as usize } else { 0 };
        ensure!(
            prefixes.len() <= most,
            Parse,
            "prefixes must belong to a node from row 0, and have at least 16 rows",
            "{} for {rows} rows from row {first_row}",
            prefixes.len()
        );
        prefixes.push(StoredPrefix { sums, extremes });
        let mut summaries = Vec::new();
        for (halvings, prefix) in (0..prefixes.len()).rev().zip(&prefixes) {
            prefix.validate(rows >> halvings, outputs, &mut summaries)?;
        }
        let expected = first_rows(first_row, rows) * outputs;
        ensure!(
            [0, expected].contains(&first_values.len()),
            Parse,
            "a node must have all of its values below row 16, or none",
            "{} of {expected}",
            first_values.len()
        );
        let first_values = first_values.iter().map(|text| {
            let bits = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16);
            bits.map(f64::from_bits).filter(|value| value.is_finite()).ok_or_else(|| {
                error!(
                    Parse,
                    "a value needs the 16 hexadecimal digits of a finite float", "{text:?}"
                )
            })
        });
        Ok(Node { rows, outputs, summaries, first_values: first_values.collect::<Result<_>>()? })
    }
}

impl StoredPrefix {
    fn new(summaries: &[Summary]) -> Self {
        let digits =
            |first: f64, second: f64| format!("{:016x}{:016x}", first.to_bits(), second.to_bits());
        let known = summaries.iter().filter(|summary| summary.least <= summary.greatest);
        Self {
            sums: summaries
                .iter()
                .map(|summary| digits(summary.sum.high, summary.sum.low))
                .collect(),
            extremes: known.map(|summary| digits(summary.least, summary.greatest)).collect(),
        }
    }

    fn validate(&self, rows: u64, outputs: usize, summaries: &mut Vec<Summary>) -> Result<()> {
        let Self { sums, extremes } = self;
        ensure!(
            sums.len() == outputs && [0, outputs].contains(&extremes.len()),
            Mismatch,
            "a node and its prefixes need a sum, and extremes if any, for each output",
            "{} sums and {} extremes for {outputs} outputs",
            sums.len(),
            extremes.len()
        );
        let floats = |text: &str| {
            parse_hex_128(text).map(|bits| [(bits >> 64) as u64, bits as u64].map(f64::from_bits))
        };
        for (output, text) in sums.iter().enumerate() {
            let sum = floats(text)
                .map(|[high, low]| Sum { high, low })
                .filter(|&Sum { high, low }| high.is_finite() && high + low == high)
                .filter(|sum| rows > LEAF as u64 || sum.low.to_bits() == 0)
                .ok_or_else(|| {
                    error!(Parse, "a sum needs the 32 hexadecimal digits of a finite float and its rounding error", "{text:?}")
                })?;
            let mut summary = Summary { sum, ..Summary::EMPTY };
            if let Some(text) = extremes.get(output) {
                let [least, greatest] = floats(text)
                    .filter(|[least, greatest]| least.is_finite() && greatest.is_finite() && least <= greatest)
                    .ok_or_else(|| {
                        error!(Parse, "extremes need the 32 hexadecimal digits of two finite floats, the lesser first", "{text:?}")
                    })?;
                summary.include(least, greatest);
            }
            summaries.push(summary);
        }
        Ok(())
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
