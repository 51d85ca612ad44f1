//! The stored form of a record. Numbers that may pass 2^53 are strings, since many readers round.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{AnyTable, Column, Content, Digest, Dtype, MethodName, Recipe, Record};
use crate::Span;
use crate::distributions::Law;
use crate::error::{Result, ensure, error};
use crate::lattice::{Boundary, Kernel, SelfPairs, Settings, Shape, Source};
use crate::text::Text;

const FORMAT_VERSION: u64 = 1;

/// Read first, so that a later format is refused for its version and not for its fields.
#[derive(Deserialize)]
#[serde(expecting = "a record, which is a JSON object")]
struct Heading {
    format_version: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    format_version: u64,
    method: Text<MethodName>,
    method_version: u64,
    seed: Option<Text<u64>>,
    path: Vec<String>,
    rows: Text<Span>,
    columns: Text<Span>,
    #[serde(skip_serializing_if = "Option::is_none")]
    distribution: Option<Text<Law>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    design: Option<Vec<StoredColumn>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pairs: Option<StoredPairs>,
    dtype: Text<Dtype>,
    digest: Text<Digest>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredColumn {
    name: String,
    distribution: Text<Law>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredPairs {
    shape: Text<Shape>,
    kernel: Text<Kernel>,
    source: Text<Source>,
    boundary: Text<Boundary>,
    self_pairs: Text<SelfPairs>,
    sweep: Text<u64>,
    sites: bool,
}

impl Record {
    /// The largest document that [`Record::from_json`] reads: 16 MiB.
    pub const MAX_BYTES: usize = 16 << 20;

    pub(super) fn check_len(bytes: usize) -> Result<()> {
        ensure!(bytes <= Self::MAX_BYTES, TooLarge, "a record must be at most 16 MiB", "more");
        Ok(())
    }

    /// Stops writing at the limit, since a large covariance would make gigabytes of text.
    pub(super) fn check_own_len(&self) -> Result<()> {
        let mut room = alloc::vec![0; Self::MAX_BYTES - "\n".len()];
        let fits = serde_json::to_writer_pretty(&mut room[..], &self.stored()).is_ok();
        Self::check_len(if fits { 0 } else { usize::MAX })
    }

    /// The record as a JSON document.
    pub fn to_json(&self) -> String {
        serde_json::to_string_pretty(&self.stored()).expect("strings and integers serialise") + "\n"
    }

    fn stored(&self) -> Stored {
        let Recipe { method, seed, path, content, dtype } = self.recipe.clone();
        let (mut distribution, mut design, mut pairs) = (None, None, None);
        match content {
            Content::Values(values) => distribution = Some(Text(values)),
            Content::Design(columns) => {
                let store = |Column { name, distribution }| StoredColumn {
                    name,
                    distribution: Text(distribution),
                };
                design = Some(columns.into_iter().map(store).collect());
            }
            Content::Pairs { settings, sweep, sites } => {
                pairs = Some(StoredPairs {
                    shape: Text(settings.shape),
                    kernel: Text(settings.kernel.clone()),
                    source: Text(settings.source),
                    boundary: Text(settings.boundary),
                    self_pairs: Text(settings.self_pairs),
                    sweep: Text(sweep),
                    sites,
                });
            }
        }
        Stored {
            format_version: FORMAT_VERSION,
            method: Text(method.at_version(1).unwrap_or(method)),
            method_version: method.version(),
            seed: seed.map(Text),
            path,
            rows: Text(self.rows),
            columns: Text(self.columns),
            distribution,
            design,
            pairs,
            dtype: Text(dtype),
            digest: Text(self.digest),
        }
    }

    /// Reads a JSON document in UTF-8, or in UTF-16 with a byte-order mark. The digest is not
    /// checked until the values are made; see [`Record::verify`].
    ///
    /// # Errors
    /// Naming the unknown version, method or field, or the invalid parameter; or at once if the
    /// document is longer than [`Record::MAX_BYTES`].
    pub fn from_json(bytes: &[u8]) -> Result<Self> {
        Self::open(bytes).map(|(record, _)| record)
    }

    /// [`Record::from_json`], with the table that was built to check the record.
    ///
    /// # Errors
    /// As [`Record::from_json`].
    pub fn open(bytes: &[u8]) -> Result<(Self, AnyTable)> {
        Self::check_len(bytes.len())?;
        let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
        ensure!(
            !malformed,
            Parse,
            "a record must be Unicode text",
            "bytes that are not {}",
            encoding.name()
        );
        let Heading { format_version } = parse(&text)?;
        ensure!(
            format_version == FORMAT_VERSION,
            Parse,
            "this release reads format_version 1",
            "{format_version}"
        );

        let stored: Stored = parse(&text)?;
        let method = stored.method.0.at_version(stored.method_version)?;
        let content = content(stored.distribution, stored.design, stored.pairs)?;
        let recipe = Recipe {
            method,
            seed: stored.seed.map(|seed| seed.0),
            path: stored.path,
            content,
            dtype: stored.dtype.0,
        };
        let record = Self {
            recipe,
            rows: stored.rows.0,
            columns: stored.columns.0,
            digest: stored.digest.0,
        };
        let table = record.recipe.table()?;
        table.check(record.region())?;
        Ok((record, table))
    }
}

fn content(
    distribution: Option<Text<Law>>,
    design: Option<Vec<StoredColumn>>,
    pairs: Option<StoredPairs>,
) -> Result<Content> {
    match (distribution, design, pairs) {
        (Some(Text(distribution)), None, None) => Ok(Content::Values(distribution)),
        (None, Some(columns), None) => {
            let load =
                |StoredColumn { name, distribution }| Column { name, distribution: distribution.0 };
            Ok(Content::Design(columns.into_iter().map(load).collect()))
        }
        (None, None, Some(pairs)) => {
            let settings = Settings {
                shape: pairs.shape.0,
                kernel: pairs.kernel.0,
                source: pairs.source.0,
                boundary: pairs.boundary.0,
                self_pairs: pairs.self_pairs.0,
            };
            Ok(Content::Pairs { settings, sweep: pairs.sweep.0, sites: pairs.sites })
        }
        (distribution, design, pairs) => {
            let count = [distribution.is_some(), design.is_some(), pairs.is_some()]
                .map(u8::from)
                .iter()
                .sum::<u8>();
            Err(error!(
                Parse,
                "a record needs exactly one of the fields distribution, design and pairs",
                "{count}"
            ))
        }
    }
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T> {
    let invalid = |cause: String| error!(Parse, "the record must be valid", "{cause}");
    let mut json = serde_json::Deserializer::from_str(text);
    let value =
        serde_path_to_error::deserialize(&mut json).map_err(|cause| invalid(cause.to_string()))?;
    json.end().map_err(|cause| invalid(cause.to_string()))?;
    Ok(value)
}
