//! The renderer's sampler, over arrays whose last axis is a sampler's three words.

use dicegrid::render::{BlueNoise, Sampler, packet};
use numpy::{Element, PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::error::{Result, refuse};
use crate::key;
use crate::work::interruptible;

/// Samplers that are worked on together, on the stack.
const PACKET: usize = 1024;

type Words<'py> = Bound<'py, PyArray2<u32>>;

/// Functions that write to each row of `out` what they make of that row of `words`.
#[pyclass(frozen)]
pub struct Packet;

/// Keeps as many of each result's `N` values as `out` has columns.
fn map<T: Element + Copy + Default, const N: usize>(
    words: &Words<'_>,
    out: &Bound<'_, PyArray2<T>>,
    apply: impl Fn(&mut [Sampler], &mut [[T; N]]) -> dicegrid::Result<()> + Sync,
) -> Result<()> {
    let (py, kept) = (words.py(), out.shape()[1]);
    if words.shape() != [out.shape()[0], 3] || !(1..=N).contains(&kept) {
        return refuse!("a draw has 1 to {N} dimensions, got {kept}");
    }
    // Its errors depend on its arguments alone.
    apply(&mut [], &mut [])?;
    let (words, mut out) = (words.try_readonly()?, out.try_readwrite()?);
    let packets = words.as_slice()?.as_chunks().0.chunks(PACKET);
    let (mut samplers, mut values) = ([Sampler::default(); PACKET], [[T::default(); N]; PACKET]);
    let parts = packets.zip(out.as_slice_mut()?.chunks_mut(PACKET * kept));
    Ok(interruptible(py, parts, |(words, out)| {
        let (samplers, values) = (&mut samplers[..words.len()], &mut values[..words.len()]);
        for (sampler, &words) in samplers.iter_mut().zip(words) {
            *sampler = Sampler::from_words(words);
        }
        apply(samplers, values).expect("the arguments have been checked");
        if kept == N {
            return out.copy_from_slice(values.as_flattened());
        }
        for dimension in 0..kept {
            for (row, values) in out.chunks_exact_mut(kept).zip(&*values) {
                row[dimension] = values[dimension];
            }
        }
    })?)
}

/// [`map`] from samplers to samplers.
fn update(
    words: &Words<'_>,
    out: &Words<'_>,
    apply: impl Fn(&mut [Sampler]) -> dicegrid::Result<()> + Sync,
) -> Result<()> {
    map(words, out, |samplers, words| {
        apply(samplers)?;
        words.iter_mut().zip(samplers).for_each(|(words, sampler)| *words = sampler.to_words());
        Ok(())
    })
}

#[pymethods]
impl Packet {
    /// A row of `addresses` is x, y and the sample's index.
    #[staticmethod]
    fn start(
        addresses: Words<'_>,
        out: Words<'_>,
        seed: u64,
        path: Vec<String>,
        planned: Option<u32>,
    ) -> Result<()> {
        let key = key(seed, &path);
        let image = planned.map(|samples| BlueNoise::new(key, samples)).transpose()?;
        update(&addresses, &out, |samplers| {
            let addresses = samplers.iter().map(|address| address.to_words());
            let (pixels, indices): (Vec<_>, Vec<_>) =
                addresses.map(|[x, y, index]| ([x, y], index)).unzip();
            match image {
                None => packet::new(key, &pixels, &indices, samplers),
                Some(image) => packet::blue_noise(image, &pixels, &indices, samplers),
            }
        })
    }

    #[staticmethod]
    fn domain(words: Words<'_>, out: Words<'_>, label: u32) -> Result<()> {
        update(&words, &out, |samplers| {
            packet::domain(samplers, label);
            Ok(())
        })
    }

    #[staticmethod]
    fn split(words: Words<'_>, out: Words<'_>, count: u32, branch: u32) -> Result<()> {
        update(&words, &out, |samplers| packet::split(samplers, count, branch))
    }

    #[staticmethod]
    fn uniform(words: Words<'_>, out: Bound<'_, PyArray2<f32>>, step: Option<u32>) -> Result<()> {
        map(&words, &out, |samplers, values| match step {
            None => packet::uniform::<4>(samplers, values),
            Some(step) => packet::uniform_at(samplers, step, values),
        })
    }

    #[staticmethod]
    fn bits(words: Words<'_>, out: Words<'_>, step: Option<u32>) -> Result<()> {
        map(&words, &out, |samplers, values| match step {
            None => packet::bits::<4>(samplers, values),
            Some(step) => packet::bits_at(samplers, step, values),
        })
    }

    #[staticmethod]
    fn below(words: Words<'_>, out: Words<'_>, bound: u32, step: Option<u32>) -> Result<()> {
        map(&words, &out, |samplers, values| match step {
            None => packet::below::<4>(samplers, bound, values),
            Some(step) => packet::below_at(samplers, step, bound, values),
        })
    }

    #[staticmethod]
    fn random(words: Words<'_>, out: Bound<'_, PyArray2<f32>>, attempt: u32) -> Result<()> {
        map(&words, &out, |samplers, values| packet::random::<4>(samplers, attempt, values))
    }

    #[staticmethod]
    fn random_bits(words: Words<'_>, out: Words<'_>, attempt: u32) -> Result<()> {
        map(&words, &out, |samplers, values| packet::random_bits::<4>(samplers, attempt, values))
    }
}
