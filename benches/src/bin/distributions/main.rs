//! Fills of each distribution on Philox, beside `rand` and `rand_distr` on `SmallRng`.

mod fills;

use std::hint::black_box;

use dicegrid::distributions::{
    AnyDistribution, Bernoulli, Beta, Binomial, Categorical, Design, Distribution, Exponential,
    Gamma, Integer, LatinHypercube, LogNormal, LogUniform, MultivariateNormal, Normal, Poisson,
    PowerLaw, Sphere, StudentT, Triangular, TruncatedNormal, Uniform, Weibull,
};
use dicegrid::{Cells, Key, Method, Philox, Region, Result, Sobol, Table};
use dicegrid_benches::small_rng::{self, Halves};
use dicegrid_benches::{compare, heading, inlined};
use fills::{IN_CACHE, Number, against, against_fill, against_fills, draws, philox};
use rand::distr::weighted::WeightedIndex;
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::SliceRandom};
use rand_distr::{Distribution as Sampler, StandardNormal, weighted::WeightedAliasIndex};

/// A closure that samples one of `rand`'s distributions, whose parameters are hidden.
macro_rules! sampler {
    ($distribution:expr) => {{
        let distribution = black_box($distribution.expect("valid parameters"));
        inlined!(|rng| Sampler::sample(&distribution, rng))
    }};
}

macro_rules! continuous {
    ($float:ty) => {{
        let uniform = sampler!(rand_distr::Uniform::<$float>::new(300.0, 400.0));
        against("Uniform", Uniform::new(300.0, 400.0)?, "`Uniform`", uniform);
        let exponent = sampler!(rand_distr::Uniform::new(<$float>::ln(1e-3), 0.0));
        against("Log-uniform", LogUniform::new(1e-3, 1.0)?, "`exp` of `Uniform`", |rng| {
            exponent(rng).exp()
        });
        let triangular = sampler!(rand_distr::Triangular::<$float>::new(1.0, 5.0, 2.0));
        against("Triangular", Triangular::new(1.0, 2.0, 5.0)?, "`Triangular`", triangular);
        let standard = inlined!(|rng| Sampler::<$float>::sample(&StandardNormal, rng));
        against("Normal, standard", Normal::STANDARD, "`StandardNormal`", standard);
        // `Normal`, `LogNormal`, `Exp` and `Pareto` are slower than these, which do the same sums.
        let [one, two, half]: [$float; 3] = black_box([1.0, 2.0, 0.5]);
        against(
            "Normal",
            Normal::new(1.0, 2.0)?,
            "`StandardNormal`, scaled",
            inlined!(|rng| one + two * standard(rng)),
        );
        against(
            "Log-normal",
            LogNormal::new(1.0, 0.5)?,
            "`exp` of `StandardNormal`, scaled",
            inlined!(|rng| (one + half * standard(rng)).exp()),
        );
        let exponential = inlined!(|rng| half * Sampler::<$float>::sample(&rand_distr::Exp1, rng));
        against("Exponential", Exponential::new(2.0)?, "`Exp1`, scaled", exponential);
        let power: $float = black_box(-1.0 / 1.5);
        let pareto = |rng: &mut Halves| (1.0 - rng.random::<$float>()).powf(power);
        against("Power law", PowerLaw::new(1.0, 1e6, 1.5)?, "`powf` of a uniform", pareto);

        let central = TruncatedNormal::new(0.0, 1.0, -2.0, 3.0)?;
        against(
            "Truncated normal, -2 to 3",
            central,
            "`StandardNormal`, rejecting",
            inlined!(|rng| {
                loop {
                    let z = standard(rng);
                    if (-2.0..3.0).contains(&z) {
                        return z;
                    }
                }
            }),
        );
        let far = TruncatedNormal::new(0.0, 1.0, 10.0, f64::INFINITY)?;
        against(
            "Truncated normal, beyond 10",
            far,
            "`Exp1`, rejecting",
            inlined!(|rng| {
                loop {
                    let excess = 0.2 * exponential(rng);
                    if excess * excess < 4.0 * exponential(rng) {
                        return 10.0 + excess;
                    }
                }
            }),
        );

        let mut circle = draws::<$float, 2>(|rng| Sampler::sample(&rand_distr::UnitCircle, rng));
        against_fill("Circle", &Sphere::new(philox(), 2)?, 2, "`UnitCircle`", &mut circle);
        let mut sphere = draws::<$float, 3>(|rng| Sampler::sample(&rand_distr::UnitSphere, rng));
        against_fill("Sphere", &Sphere::new(philox(), 3)?, 3, "`UnitSphere`", &mut sphere);
        let mut normalised = draws(|rng| {
            let vector: [$float; 10] = std::array::from_fn(|_| standard(rng));
            let scale = 1.0 / vector.iter().map(|x| x * x).sum::<$float>().sqrt();
            vector.map(|x| x * scale)
        });
        let table = Sphere::new(philox(), 10)?;
        against_fill(
            "Sphere, 10 dimensions",
            &table,
            10,
            "`StandardNormal`, normalised",
            &mut normalised,
        );

        // Every pair has correlation 1/2. The peer multiplies by a triangular factor.
        let covariance: Vec<f64> =
            (0..256).map(|at| if at % 17 == 0 { 1.0 } else { 0.5 }).collect();
        let table = MultivariateNormal::new(philox(), &[0.0; 16], &covariance)?;
        let factor: [[$float; 16]; 16] = black_box(std::array::from_fn(|k| {
            let scale = (2.0 * (k + 1) as $float * (k + 2) as $float).sqrt().recip();
            std::array::from_fn(|i| {
                scale * if i == k { k + 2 } else { usize::from(i > k) } as $float
            })
        }));
        let mut correlated = draws(|rng| {
            factor.iter().fold([0.0; 16], |sum: [$float; 16], column| {
                let z = standard(rng);
                std::array::from_fn(|i| sum[i] + z * column[i])
            })
        });
        let peer = "`StandardNormal`, times a factor";
        against_fill("Multivariate normal, 16 dimensions", &table, 16, peer, &mut correlated);
    }};
}

macro_rules! discrete {
    ($integer:ty) => {{
        let uniform = sampler!(rand_distr::Uniform::<$integer>::new(2, 9));
        against("Integer, 2..9", Integer::new(2..9)?, "`Uniform`", uniform);
        for (name, high) in
            [("10^9", 1_000_000_000), ("10^15", 10u64.pow(15)), ("10^19", 10u64.pow(19))]
        {
            if u128::from(high) <= <$integer>::MAX.into() {
                let uniform = sampler!(rand_distr::Uniform::new(0, high as $integer));
                against(
                    &format!("Integer, 0..{name}"),
                    Integer::new(0..high)?,
                    "`Uniform`",
                    uniform,
                );
            }
        }
        let trial = sampler!(rand_distr::Bernoulli::new(0.3));
        against("Bernoulli", Bernoulli::new(0.3)?, "`Bernoulli`", |rng| {
            <$integer>::from(trial(rng))
        });
        for len in [5, 1000] {
            let weights: Vec<f64> = (1..=len).map(|rank| 1.0 / f64::from(rank)).collect();
            let (work, ours) = (format!("Categorical, {len} weights"), Categorical::new(&weights)?);
            let search = sampler!(WeightedIndex::new(&weights));
            against(
                &work,
                ours.clone(),
                "`WeightedIndex`",
                inlined!(|rng| search(rng) as $integer),
            );
            // This one is slower on `Halves`.
            let alias = black_box(WeightedAliasIndex::new(weights).expect("valid weights"));
            let mut peer = |out: &mut [$integer]| {
                let mut rng = SmallRng::seed_from_u64(black_box(7));
                out.fill_with(|| Sampler::sample(&alias, &mut rng) as $integer);
            };
            against_fill(&work, &philox().map(ours), 32, "`WeightedAliasIndex`", &mut peer);
        }
    }};
}

/// The quantile alone, on words in the nearest cache, beside copying them.
fn normal_quantile<T: Number>() -> Result<()>
where
    Normal: Distribution<T>,
    Philox: Cells<T::Word>,
    T::Word: Default,
{
    let [mut words, mut ours, mut copy] = [(); 3].map(|()| vec![T::Word::default(); 1024]);
    philox().fill(0..1024, 0..1, &mut words)?;
    let work = format!("Normal quantile and a copy `{}`", std::any::type_name::<T>());
    let quantiles = || {
        ours.copy_from_slice(&words);
        Normal::STANDARD.quantiles(black_box(&mut ours));
    };
    if compare(&work, 1024, quantiles, "the copy", || black_box(&mut copy).copy_from_slice(&words))
    {
        assert!(ours != copy && copy == words);
    }
    Ok(())
}

/// A list of one distribution, beside the same values from one for the whole table.
fn designs<M: Method>(name: &str, method: M) -> Result<()> {
    // Long lists of normals have a faster route than those of other laws.
    let normals = [3, 7, 33, 1000].map(|columns| ("normal", columns));
    for (family, columns) in normals.into_iter().chain([("lognormal", 1000)]) {
        let law: AnyDistribution = format!("{family}(1,2)").parse()?;
        let table = Design::per_column(method, vec![&law; columns])?;
        let region = Region::row_major(0..(IN_CACHE / columns) as u64, 0..columns as u64)?;
        let whole = Design::new(method, &law);
        let mut peer = |out: &mut [f64]| whole.fill_region(region, out).expect("it fits");
        let work = format!("A {family} for each of {columns} {name} columns");
        against_fill(&work, &table, columns, "one for all", &mut peer);
    }
    Ok(())
}

fn latin_hypercube() -> Result<()> {
    let rows = IN_CACHE / 8;
    let mut strata: Vec<u32> = (0..rows as u32).collect();
    let mut shuffled = |out: &mut [f64]| {
        let mut rng = Halves::default();
        for column in 0..8 {
            strata.shuffle(&mut rng);
            for (row, &stratum) in out.chunks_mut(8).zip(&strata) {
                row[column] = (f64::from(stratum) + rng.random::<f64>()) / rows as f64;
            }
        }
    };
    let table = LatinHypercube::new(Key::new(7), rows as u64)?;
    against_fill("Latin hypercube", &table, 8, "`shuffle` and `random`", &mut shuffled);
    Ok(())
}

fn tabulated() -> Result<()> {
    for shape in [0.05, 0.3, 2.5, 70.0] {
        let peer = sampler!(rand_distr::Gamma::new(shape, 2.0));
        against(
            &format!("Tabulated gamma({shape},2)"),
            Gamma::new(shape, 2.0)?,
            "`rand_distr::Gamma`",
            peer,
        );
    }
    for (a, b) in [(2.0, 5.0), (0.4, 0.7), (0.05, 0.05)] {
        let peer = sampler!(rand_distr::Beta::new(a, b));
        against(&format!("Tabulated beta({a},{b})"), Beta::new(a, b)?, "`Beta`", peer);
    }
    for df in [1.0, 7.0] {
        let peer = sampler!(rand_distr::StudentT::new(df));
        against(&format!("Tabulated t({df})"), StudentT::new(df, 0.0, 1.0)?, "`StudentT`", peer);
    }
    let peer = sampler!(rand_distr::Weibull::new(2.0, 1.5));
    against("Tabulated Weibull(1.5,2)", Weibull::new(1.5, 2.0)?, "`Weibull`", peer);
    for mean in [0.2, 3.5, 1e3, 1e8] {
        let peer = sampler!(rand_distr::Poisson::<f64>::new(mean));
        against(&format!("Tabulated Poisson({mean})"), Poisson::new(mean)?, "`Poisson`", peer);
    }
    for (n, p) in [(12, 0.3), (5000, 0.6), (1_000_000_000, 0.1)] {
        let (work, peer) =
            (format!("Tabulated binomial({n},{p})"), sampler!(rand_distr::Binomial::new(n, p)));
        against(&work, Binomial::new(n, p)?, "`Binomial`", inlined!(|rng| peer(rng) as f64));
    }
    Ok(())
}

/// The tables are made once, and read ten rows at a time.
fn small_fills() -> Result<()> {
    fn row(law: &str, peer_name: &str, draw: impl Fn(&mut Halves) -> f64) -> Result<()> {
        let table = Design::new(philox(), law.parse::<AnyDistribution>()?);
        let work = format!("Fills of 10 × 3, {law}");
        against_fills(&work, &table, [10, 3], peer_name, &mut |out| small_rng::fill(out, &draw));
        Ok(())
    }
    row("normal", "`StandardNormal`", sampler!(Some(StandardNormal)))?;
    row("exponential", "`Exp1`", sampler!(Some(rand_distr::Exp1)))?;
    row("gamma(2.5,2)", "`Gamma`", sampler!(rand_distr::Gamma::new(2.5, 2.0)))?;
    row("poisson(3.5)", "`Poisson`", sampler!(rand_distr::Poisson::new(3.5)))
}

fn main() -> Result<()> {
    heading("Distributions on Philox, beside `rand_distr` on `SmallRng`");
    continuous!(f64);
    continuous!(f32);
    discrete!(u64);
    discrete!(u32);
    tabulated()?;
    small_fills()?;
    latin_hypercube()?;
    normal_quantile::<f64>()?;
    normal_quantile::<f32>()?;
    designs("Philox", philox())?;
    designs("Sobol", Sobol::new(Key::new(7)))
}
