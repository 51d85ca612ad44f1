//! Matchings and pair noise.

use dicegrid::Value;
use dicegrid::distributions::Normal;
use dicegrid::lattice::{Matching, PairNoise};
use numpy::{Element, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::elementwise::{Addresses, elementwise};
use crate::error::Result;
use crate::key;
use crate::work::interruptible;

/// Pairs between chances to stop.
const PART: usize = 1 << 18;

fn for_pairs<'py, T: Element + Value>(
    arrays: [Addresses<'py>; 2],
    fill: impl Fn(&[[u64; 2]], &mut [T]) -> dicegrid::Result<()> + Sync,
) -> Result<Bound<'py, PyAny>> {
    elementwise(arrays, |lists, out| {
        fill(&Vec::from_iter(dicegrid::Addresses::new(lists, out.len())?.iter()), out)
    })
}

/// One sweep below a key.
#[pyclass(frozen)]
pub struct Sweep {
    key: dicegrid::Key,
    sweep: u64,
}

#[pymethods]
impl Sweep {
    #[new]
    fn new(seed: u64, path: Vec<String>, sweep: u64) -> Self {
        Self { key: key(seed, &path), sweep }
    }

    fn matched(&self, sites: u64, start: u64, out: &Bound<'_, PyArray2<u64>>) -> Result<()> {
        let matching = Matching::new(self.key, self.sweep, sites);
        let (py, mut out, mut outcome) = (out.py(), out.try_readwrite()?, Ok(()));
        let parts = out.as_slice_mut()?.as_chunks_mut().0.chunks_mut(PART);
        interruptible(py, (start..).step_by(PART).zip(parts), |(first, out)| {
            outcome = outcome.clone().and(matching.fill(first..first + out.len() as u64, out));
        })?;
        Ok(outcome?)
    }

    fn partners<'py>(&self, sites: u64, arrays: [Addresses<'py>; 1]) -> Result<Bound<'py, PyAny>> {
        let matching = Matching::new(self.key, self.sweep, sites);
        elementwise(arrays, |lists, out: &mut [u64]| {
            let sites = dicegrid::Addresses::new(lists, out.len())?;
            out.iter_mut().zip(sites.iter()).for_each(|(slot, [site])| *slot = site);
            matching.look_up_partners(out)
        })
    }

    fn bits<'py>(&self, arrays: [Addresses<'py>; 2]) -> Result<Bound<'py, PyAny>> {
        let noise = PairNoise::new(self.key, self.sweep);
        for_pairs(arrays, |pairs, out| noise.fill::<u64>(pairs, out))
    }

    fn uniform<'py>(&self, arrays: [Addresses<'py>; 2]) -> Result<Bound<'py, PyAny>> {
        let noise = PairNoise::new(self.key, self.sweep);
        for_pairs(arrays, |pairs, out| noise.fill::<f64>(pairs, out))
    }

    fn normal<'py>(&self, arrays: [Addresses<'py>; 2]) -> Result<Bound<'py, PyAny>> {
        let noise = PairNoise::new(self.key, self.sweep);
        for_pairs(arrays, |pairs, out| noise.fill_samples::<f64>(&Normal::STANDARD, pairs, out))
    }
}
