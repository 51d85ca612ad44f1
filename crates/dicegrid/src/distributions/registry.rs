//! The lists of the distributions that can be named. The command, records, C and Python read them.

use alloc::vec::Vec;

use super::discrete::Discrete;
use super::joint::{Model, copula, multivariate_normal, sphere};
use super::paths::{Brownian, Construction};
use super::scalar::*;
use super::{Factor, Family, JointFamily, Marginal, Number, Parameter};
use crate::error::{Result, error};

/// The family of a type whose constructor takes one float for each parameter. After the
/// description may come the type's own loop for parameters that differ from value to value.
macro_rules! family {
    ($name:literal, $type:ident $(::$new:ident)? ($($parameter:ident $(= $default:expr)?),+), $description:literal $(, $each:ident)?) => {{
        const NEW: fn($(family!(@float $parameter)),+) -> Result<$type> = family!(@new $type $($new)?);
        Family {
            parameters: &[$(Parameter {
                name: stringify!($parameter),
                default: family!(@default $($default)?),
            }),+],
            each: Some(family!(@each $type $($each)?, $($parameter),+)),
            ..named($name, $description, |numbers| {
                let [$($parameter),+] = core::array::from_fn(|index| numbers[index].to_f64());
                Ok(NEW($($parameter),+)?.into())
            })
        }
    }};
    (@float $parameter:ident) => { f64 };
    (@new $type:ident) => { $type::new };
    (@new $type:ident $new:ident) => { $type::$new };
    (@default) => { None };
    (@default $default:expr) => { Some($default) };
    (@each $type:ident $each:ident, $($parameter:ident),+) => {
        |columns, values| $type::$each(core::array::from_fn(|index| columns[index]), values)
    };
    (@each $type:ident, $($parameter:ident),+) => {
        |columns, values| {
            let [$($parameter),+] = core::array::from_fn(|index| columns[index]);
            values.iter_mut().enumerate().all(|(index, value)| {
                NEW($($parameter[index]),+).map(|law| *value = law.at(*value)).is_ok()
            })
        }
    };
}

/// A continuous family with no parameters yet.
const fn named(
    name: &'static str,
    description: &'static str,
    build: fn(&[Number]) -> Result<Marginal>,
) -> Family {
    Family {
        name,
        description,
        parameters: &[],
        takes_list: false,
        is_discrete: false,
        takes_integers: false,
        build,
        lists_values: false,
        each: None,
    }
}

const fn required(name: &'static str) -> Parameter {
    Parameter { name, default: None }
}

const fn discrete(family: Family) -> Family {
    Family { is_discrete: true, ..family }
}

impl Family {
    /// Every family.
    pub const ALL: &'static [Self] = &[
        family!("uniform", Uniform(min = 0.0, max = 1.0), "Uniform strictly between min and max"),
        family!("loguniform", LogUniform(min, max), "From min to max, with a uniform logarithm"),
        family!(
            "triangular",
            Triangular(min, mode, max),
            "Rises from min to mode and falls to max"
        ),
        family!("normal", Normal(mean = 0.0, sd = 1.0), "Normal with standard deviation sd"),
        family!(
            "lognormal",
            LogNormal(mu = 0.0, sigma = 1.0),
            "The exponential of normal(mu,sigma)"
        ),
        family!(
            "truncatednormal",
            TruncatedNormal(mean, sd, min, max),
            "Normal(mean,sd) given that it lies from min to max, which may be -inf and inf"
        ),
        family!("exponential", Exponential(rate = 1.0), "Exponential with mean 1/rate"),
        family!(
            "powerlaw",
            PowerLaw(min, max, mu),
            "Density proportional to x^-(1+mu) from min to max"
        ),
        family!("gamma", Gamma(shape, scale = 1.0), "Gamma, with mean shape times scale", each),
        family!("beta", Beta(a, b), "Beta from 0 to 1, with mean a/(a+b)", each),
        family!(
            "studentt",
            StudentT(df, location = 0.0, scale = 1.0),
            "Student's t with df degrees of freedom, scaled and then moved",
            each
        ),
        family!(
            "weibull",
            Weibull(shape, scale = 1.0),
            "Passes x with probability exp(-(x/scale)^shape)",
            each
        ),
        Self {
            parameters: &[required("low"), required("high")],
            takes_integers: true,
            ..discrete(named("integer", "Integers from low up to but excluding high", |bounds| {
                Ok(Integer::new(bounds[0].to_integer()?..bounds[1].to_integer()?)?.into())
            }))
        },
        discrete(family!("bernoulli", Bernoulli(p = 0.5), "1 with probability p, and otherwise 0")),
        discrete(family!(
            "poisson",
            Poisson(mean),
            "The events that happen when mean are expected",
            each
        )),
        discrete(family!(
            "binomial",
            Binomial::from_floats(n, p),
            "The successes in n trials, each with probability p",
            each
        )),
        discrete(family!(
            "negativebinomial",
            NegativeBinomial(n, p),
            "The failures before n successes, each with probability p",
            each
        )),
        Self {
            parameters: &[required("weights")],
            takes_list: true,
            ..discrete(named(
                "categorical",
                "An index from 0, with probability proportional to its weight",
                |weights| {
                    let weights: Vec<f64> = weights.iter().map(|weight| weight.to_f64()).collect();
                    Ok(Categorical::new(&weights)?.into())
                },
            ))
        },
        Self {
            parameters: &[required("samples")],
            takes_list: true,
            lists_values: true,
            ..named("empirical", "One of the samples, each as likely", Empirical::of_numbers)
        },
        // These two have more than numbers in their text, which `AnyDistribution` reads.
        Self {
            parameters: &[required("options")],
            takes_list: true,
            lists_values: true,
            ..named(
                "choice",
                "One of some numbers or labels, each as likely unless weights=[...] follows them",
                |options| Index::new(options.len(), None)?.among(options),
            )
        },
        Self {
            parameters: &[required("lower"), required("upper")],
            ..named(
                "tabulated",
                "The table of your own quantile function, as records hold it",
                |_| {
                    Err(error!(
                        Parameter,
                        "a tabulated distribution is made from a function", "numbers"
                    ))
                },
            )
        },
    ];
}

impl JointFamily {
    /// Every family of whole rows.
    pub const ALL: &'static [Self] = &[
        Self {
            name: "sphere",
            description: "Unit vectors, uniform on the sphere",
            parameters: &["dimensions"],
            required: 1,
            build: |given| Ok(Model::Sphere(sphere::Directions::new(given.count("dimensions")?)?)),
        },
        Self {
            name: "multivariatenormal",
            description: "Normal vectors, from a list of means and a list of the covariance's rows; factor is principal or cholesky",
            parameters: &["mean", "covariance", "factor"],
            required: 2,
            build: |given| {
                let (mean, (_, covariance)) = (given.list("mean")?, given.matrix("covariance")?);
                let factor = given.option("factor", Factor::Principal)?;
                Ok(Model::Normal(multivariate_normal::Normals::new(mean, covariance, factor)?))
            },
        },
        Self {
            name: "brownian",
            description: "Brownian motion at a list of times; with a covariance, in several factors; construction is bridge, steps or pca",
            parameters: &["times", "covariance", "construction"],
            required: 1,
            build: |given| {
                let (times, matrix) = (given.list("times")?, given.has("covariance"));
                let matrix = matrix.then(|| given.matrix("covariance")).transpose()?;
                let construction = given.option("construction", Construction::Bridge)?;
                Brownian::with_construction(times, matrix.map(|matrix| matrix.1), construction)
                    .map(Model::Path)
            },
        },
        Self {
            name: "copula",
            description: "A list of distributions, tied by correlated normals, or by Student's t with df",
            parameters: &["correlation", "marginals", "df", "factor"],
            required: 2,
            build: |given| {
                let (matrix, marginals) =
                    (given.matrix("correlation")?, given.distributions("marginals")?);
                let df =
                    given.has("df").then(|| given.number("df")).transpose()?.map(Number::to_f64);
                let factor = given.option("factor", Factor::Cholesky)?;
                copula::Copula::new(matrix, marginals, df, factor).map(Model::Copula)
            },
        },
    ];
}
