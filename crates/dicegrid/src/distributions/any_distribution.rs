//! A distribution chosen at run time, and its text form.

use alloc::{string::String, sync::Arc};
use core::{fmt, str::FromStr};

use super::{Categorical, Choice, Family, Marginal, Number, Options, Tabulated};
use crate::error::{Error, Result, ensure, error};
use crate::text::{Call, write_joined};

/// Any [`Family`] with its parameters. A [`Law`](super::Law) or a [`Design`](super::Design) puts it
/// on a table.
///
/// Its text is a name and its parameters, in order as in `uniform(300,400)` or named as in
/// `normal(sd=2)`, or a bare name for the defaults. Case and spaces do not matter. What it prints
/// parses back to the same values, and `serde` stores that string.
///
/// ```
/// use dicegrid::distributions::AnyDistribution;
///
/// let rate: AnyDistribution = "LogUniform(1e-3, 1)".parse()?;
/// assert_eq!(rate, AnyDistribution::new("loguniform", &[0.001.into(), 1.into()])?);
/// assert_eq!(rate.to_string(), "loguniform(0.001,1)");
/// # Ok::<(), dicegrid::Error>(())
/// ```
#[derive(Clone)]
pub struct AnyDistribution {
    family: &'static Family,
    parameters: Arc<[Number]>,
    pub(super) marginal: Marginal,
    /// Whether it is the default, whose values are the plain table's.
    pub(super) is_plain: bool,
    /// What it was made from, if that is more than numbers. It then has no `parameters`.
    origin: Option<Arc<Origin>>,
}

#[derive(PartialEq)]
enum Origin {
    Choice(Choice),
    Tabulated(Tabulated),
}

impl AnyDistribution {
    /// From a family's name and its parameters, of which those with defaults may be left out.
    ///
    /// # Errors
    /// If the name is unknown, or the parameters are too few, too many or invalid.
    pub fn new(name: &str, parameters: &[Number]) -> Result<Self> {
        Self::of(Family::named(name)?, parameters)
    }

    pub(super) fn of(family: &'static Family, parameters: &[Number]) -> Result<Self> {
        let parameters = family.complete(parameters)?;
        if family.name == "choice" {
            return Choice { options: Options::Numbers(parameters), weights: None }.try_into();
        }
        let is_plain = family.name == "uniform" && family.are_defaults(&parameters);
        let marginal = (family.build)(&parameters)?;
        Ok(Self { family, marginal, is_plain, parameters: parameters.into(), origin: None })
    }

    fn from_origin(name: &str, origin: Origin, marginal: Marginal) -> Self {
        let family = Family::named(name).expect("the registry has it");
        Self {
            family,
            parameters: [].into(),
            marginal,
            is_plain: false,
            origin: Some(origin.into()),
        }
    }

    /// A user's distribution of whole numbers below 2^53, which integer types can read.
    ///
    /// # Errors
    /// If its table has a value that is not such a number.
    pub fn of_integers(law: Tabulated) -> Result<Self> {
        if let Some((values, cells)) = law.steps() {
            let whole = |value| Number::Real(value).to_integer().map(Number::Integer);
            let options = Options::Numbers(values.into_iter().map(whole).collect::<Result<_>>()?);
            return Choice { options, weights: Some(cells) }.try_into();
        }
        let rule = "a discrete distribution must have steps, or else be direct";
        let law = law.without_slopes().ok_or_else(|| error!(Parameter, rule, "a smooth table"))?;
        let marginal = Marginal::discrete(super::tabulated::Integers(law.clone()));
        Ok(Self::from_origin("tabulated", Origin::Tabulated(law), marginal))
    }

    /// The options and weights, if it is a choice.
    pub fn choice(&self) -> Option<&Choice> {
        if let Origin::Choice(choice) = self.origin.as_deref()? { Some(choice) } else { None }
    }

    /// The labels that its values are indices of, if it has any.
    pub fn labels(&self) -> Option<&[String]> {
        if let Options::Labels(labels) = &self.choice()?.options { Some(labels) } else { None }
    }

    /// Whether its text holds all of it, as it does unless it calls a user's function.
    pub fn is_storable(&self) -> bool {
        !matches!(self.origin.as_deref(), Some(Origin::Tabulated(law)) if !law.is_complete())
    }

    /// Its name, and the names of its parameters.
    pub fn family(&self) -> &'static Family {
        self.family
    }

    /// All its parameters, with the defaults filled in. A choice and a table have none.
    pub fn parameters(&self) -> &[Number] {
        &self.parameters
    }

    /// Whether its values are integers.
    pub fn is_discrete(&self) -> bool {
        self.family.is_discrete || self.integer_bounds().is_some()
    }

    /// The smallest and the largest value, if they are integers.
    pub fn integer_bounds(&self) -> Option<(i128, i128)> {
        self.marginal.integer_bounds()
    }
}

/// `uniform`, whose values are the plain table's.
impl Default for AnyDistribution {
    fn default() -> Self {
        Self::new("uniform", &[]).expect("the defaults are valid")
    }
}

impl PartialEq for AnyDistribution {
    fn eq(&self, other: &Self) -> bool {
        self.family == other.family
            && self.parameters == other.parameters
            && self.origin == other.origin
    }
}

/// No parameter is NaN.
impl Eq for AnyDistribution {}

impl TryFrom<Choice> for AnyDistribution {
    type Error = Error;

    fn try_from(mut choice: Choice) -> Result<Self> {
        let marginal = choice.build()?;
        Ok(Self::from_origin("choice", Origin::Choice(choice), marginal))
    }
}

/// A table that is nothing but steps becomes a weighted choice, which is faster and shorter.
impl From<Tabulated> for AnyDistribution {
    fn from(law: Tabulated) -> Self {
        let choice = law.steps().and_then(|(values, cells)| {
            let options = Options::Numbers(values.into_iter().map(Number::Real).collect());
            Choice { options, weights: Some(cells) }.try_into().ok()
        });
        choice.unwrap_or_else(|| {
            Self::from_origin("tabulated", Origin::Tabulated(law.clone()), law.into())
        })
    }
}

impl From<AnyDistribution> for Marginal {
    fn from(distribution: AnyDistribution) -> Self {
        distribution.marginal
    }
}

impl From<&AnyDistribution> for Marginal {
    fn from(distribution: &AnyDistribution) -> Self {
        distribution.marginal.clone()
    }
}

impl fmt::Display for AnyDistribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.origin.as_deref() {
            Some(Origin::Choice(choice)) => return choice.fmt(f),
            Some(Origin::Tabulated(law)) => return law.fmt(f),
            None => f.write_str(self.family.name)?,
        }
        if self.family.are_defaults(&self.parameters) {
            return Ok(());
        }
        f.write_str("(")?;
        match self.family.lists_values {
            true => write_joined(f, self.parameters.iter().map(Number::typed), ",")?,
            false => write_joined(f, self.parameters(), ",")?,
        }
        f.write_str(")")
    }
}

impl fmt::Debug for AnyDistribution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "AnyDistribution({self})")
    }
}

impl FromStr for AnyDistribution {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let call = Call::parse(text)?;
        let count = call.arguments().count();
        ensure!(
            count <= Categorical::MAX_LEN,
            TooLarge,
            "a distribution takes up to 2^24 parameters",
            "{count}"
        );
        let family = Family::named(call.name)?;
        match family.name {
            "choice" => Choice::parse(&call)?.try_into(),
            "tabulated" => Tabulated::parse(&call).map(Into::into),
            _ => Self::of(family, &family.numbers(&call)?),
        }
    }
}

#[cfg(feature = "serde")]
crate::text::stored_as_text!(AnyDistribution);
