//! The lists of the distributions that can be named. The command, records, C and Python read them.

use alloc::vec::Vec;

use super::joint::{Model, multivariate_normal, sphere};
use super::paths::Brownian;
use super::scalar::*;
use super::{Family, JointFamily, Parameter};

/// The family of a type whose constructor takes one float for each parameter.
macro_rules! family {
    ($name:literal, $type:ident($($parameter:ident $(= $default:expr)?),+), $description:literal) => {
        Family {
            name: $name,
            description: $description,
            parameters: &[$(Parameter {
                name: stringify!($parameter),
                default: family!(@ $($default)?),
            }),+],
            takes_list: false,
            is_discrete: false,
            takes_integers: false,
            build: |numbers| {
                let [$($parameter),+] = core::array::from_fn(|index| numbers[index].to_f64());
                Ok($type::new($($parameter),+)?.into())
            },
        }
    };
    (@) => { None };
    (@ $default:expr) => { Some($default) };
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
        Self {
            name: "integer",
            description: "Integers from low up to but excluding high",
            parameters: &[required("low"), required("high")],
            takes_list: false,
            is_discrete: true,
            takes_integers: true,
            build: |bounds| {
                Ok(Integer::new(bounds[0].to_integer()?..bounds[1].to_integer()?)?.into())
            },
        },
        discrete(family!("bernoulli", Bernoulli(p = 0.5), "1 with probability p, and otherwise 0")),
        Self {
            name: "categorical",
            description: "An index from 0, with probability proportional to its weight",
            parameters: &[required("weights")],
            takes_list: true,
            is_discrete: true,
            takes_integers: false,
            build: |weights| {
                let weights: Vec<f64> = weights.iter().map(|weight| weight.to_f64()).collect();
                Ok(Categorical::new(&weights)?.into())
            },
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
            description: "Normal vectors, from a list of means and a list of the covariance's rows",
            parameters: &["mean", "covariance"],
            required: 2,
            build: |given| {
                let (mean, (_, covariance)) = (given.list("mean")?, given.matrix("covariance")?);
                Ok(Model::Normal(multivariate_normal::Normals::new(mean, covariance)?))
            },
        },
        Self {
            name: "brownian",
            description: "Brownian motion at a list of times; with a covariance, in several factors",
            parameters: &["times", "covariance"],
            required: 1,
            build: |given| {
                let times = given.list("times")?;
                Ok(Model::Path(if given.has("covariance") {
                    let (factors, covariance) = given.matrix("covariance")?;
                    Brownian::correlated(times, factors, covariance)?
                } else {
                    Brownian::new(times)?
                }))
            },
        },
    ];
}
