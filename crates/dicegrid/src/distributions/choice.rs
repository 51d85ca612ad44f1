//! A choice among numbers or labels, and its text.

use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::scalar::Index;
use super::{Argument, Marginal, Number};
use crate::error::{Result, ensure, error};
use crate::text::{Call, Items, excerpt, write_joined};

/// Options, and their weights unless those are equal. [`AnyDistribution`](super::AnyDistribution)
/// is made from one by `try_into()`.
///
/// A choice of numbers gives the numbers. A choice of labels gives the index of one.
///
/// ```
/// use dicegrid::distributions::{AnyDistribution, Choice, Options};
///
/// let options = Options::Labels(vec!["water".into(), "1,4-dioxane".into()]);
/// let solvent = AnyDistribution::try_from(Choice { options, weights: Some(vec![3.0, 1.0]) })?;
/// assert_eq!(solvent.to_string(), r#"choice(water,"1,4-dioxane",weights=[3,1])"#);
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    /// In the order in which they take the cells.
    pub options: Options,
    /// One for each option.
    pub weights: Option<Vec<f64>>,
}

/// The options of a [`Choice`].
#[derive(Clone, Debug, PartialEq)]
pub enum Options {
    /// The values are integers if these all are.
    Numbers(Vec<Number>),
    /// Any texts, all different.
    Labels(Vec<String>),
}

impl Choice {
    /// Its distribution. The numbers are put in the one form that they print in.
    pub(super) fn build(&mut self) -> Result<Marginal> {
        let weights = self.weights.as_deref();
        match &mut self.options {
            Options::Numbers(numbers) => {
                Number::unify(numbers);
                Index::new(numbers.len(), weights)?.among(numbers)
            }
            Options::Labels(labels) => {
                let mut sorted = Vec::from_iter(labels.iter());
                sorted.sort_unstable();
                if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
                    let (rule, label) =
                        ("labels must differ; weights repeat one", excerpt(pair[0]));
                    return Err(error!(Parameter, rule, "{label:?} twice"));
                }
                Ok(Index::new(labels.len(), weights)?.into_marginal())
            }
        }
    }

    pub(super) fn parse(call: &Call<'_>) -> Result<Self> {
        let mut texts: Vec<&str> = call.arguments().collect();
        let mut weights = None;
        if let Some(list) = texts.last().and_then(|last| Call::value_named(last, "weights")) {
            let refusal = || error!(Parse, "weights are written [1,2]", "{:?}", excerpt(list));
            let items = Items::bracketed(list)?.ok_or_else(refusal)?;
            weights = Some(
                items.map(|item| Ok(item.parse::<Number>()?.to_f64())).collect::<Result<_>>()?,
            );
            texts.pop();
        }
        let options = match texts.iter().map(|text| number(text)).collect() {
            Some(numbers) => Options::Numbers(numbers),
            None => Options::Labels(texts.into_iter().map(label).collect::<Result<_>>()?),
        };
        Ok(Self { options, weights })
    }
}

fn number(text: &str) -> Option<Number> {
    text.parse().ok().filter(|number: &Number| number.to_f64().is_finite())
}

/// Whether a label can stand without quotation marks.
fn is_bare(label: &str) -> bool {
    !label.is_empty()
        && label == label.trim()
        && !label.contains(['"', ',', '=', '(', ')', '[', ']'])
}

fn label(text: &str) -> Result<String> {
    let quoted = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
    let is_valid = quoted.map_or(is_bare(text), |inner| !inner.replace("\"\"", "").contains('"'));
    ensure!(
        is_valid,
        Parse,
        "a label that is empty or has any of ,=()[]\" goes in double quotes, with \"\" for \"",
        "{:?}",
        excerpt(text)
    );
    Ok(quoted.map_or_else(|| text.to_string(), |inner| inner.replace("\"\"", "\"")))
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let quoted = |label: &String| match is_bare(label) && number(label).is_none() {
            true => label.clone(),
            false => alloc::format!("\"{}\"", label.replace('"', "\"\"")),
        };
        f.write_str("choice(")?;
        match &self.options {
            Options::Numbers(numbers) => write_joined(f, numbers.iter().map(Number::typed), ",")?,
            Options::Labels(labels) => write_joined(f, labels.iter().map(quoted), ",")?,
        }
        if let Some(weights) = &self.weights {
            write!(f, ",weights={}", Argument::List(weights[..].into()))?;
        }
        f.write_str(")")
    }
}
