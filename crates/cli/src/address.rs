//! The options that name a table: its seed and path.

use anyhow::{Context, ensure};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use dicegrid::record::{AnyTable, Content, Dtype, MethodName, Recipe};

#[derive(clap::Args)]
pub struct Address {
    /// A whole number below 2^64 [default: drawn from the system, and printed to standard error]
    #[arg(long, value_parser = seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Labels below the seed, numbers or text, such as 3,thermostat
    #[arg(long, value_name = "LABELS", value_parser = label, value_delimiter = ',', allow_negative_numbers = true)]
    path: Vec<String>,
}

/// A recipe and its table.
pub struct Built {
    pub recipe: Recipe,
    pub table: AnyTable,
}

impl Address {
    pub fn build(
        self,
        method: MethodName,
        content: Content,
        dtype: Option<Dtype>,
    ) -> anyhow::Result<Built> {
        let drawn = match self.seed {
            None if method.seed_bits() > 0 => Some(getrandom::u64()? >> (64 - method.seed_bits())),
            _ => None,
        };
        let dtype = dtype.unwrap_or(content.natural_dtype());
        let recipe = Recipe { method, seed: self.seed.or(drawn), path: self.path, content, dtype };
        let table = recipe.table()?;
        if let Some(seed) = drawn {
            crate::tell(format_args!("seed: {seed}"));
        }
        Ok(Built { recipe, table })
    }
}

/// A parser of one of the library's lists of names, which `--help` shows.
pub fn one_of<T>(names: &'static [&'static str]) -> impl TypedValueParser<Value = T>
where
    T: std::str::FromStr<Err = dicegrid::Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(names).try_map(|name| name.parse())
}

fn seed(text: &str) -> anyhow::Result<u64> {
    text.trim().parse().ok().context("a seed must be a whole number from 0 to 2^64 - 1")
}

/// A padded `03` is refused: its user may mean 3, and the other interfaces take it as text.
fn label(text: &str) -> anyhow::Result<String> {
    let label = text.trim();
    ensure!(!label.is_empty(), "a label must not be empty");
    if label.trim_start_matches(['+', '-']).bytes().all(|byte| byte.is_ascii_digit()) {
        let number: u64 =
            label.parse().ok().context("a numeric label must be from 0 to 2^64 - 1")?;
        ensure!(
            number.to_string() == label,
            "a numeric label must have no sign or padding: write {number}"
        );
    }
    Ok(label.into())
}
