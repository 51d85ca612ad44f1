//! Permutations, pairs, matchings and pair noise.

use alloc::{format, string::String, vec};

use dicegrid::lattice::{Matching, PairNoise, Pairs, Settings};
use dicegrid::permutation::Permutation;
use dicegrid::{Key, Result, Table};

use crate::{File, answers, digest};

pub(crate) const FILES: &[File] = &[
    answers!("permutations.csv", || permutations().expect("valid addresses")),
    answers!("pairs.csv", || pairs().expect("valid settings")),
    answers!("pair_noise.csv", || noise().expect("valid addresses")),
];

const SEEDS: [u64; 2] = [0, u64::MAX];
const SWEEP: u64 = 5;

/// Digests cover the first 1,500 elements or partners, or all if there are fewer.
fn permutations() -> Result<String> {
    let mut text =
        String::from("seed,len,last,position_of_0,elements_hex,sweep,partner_of_0,partners_hex\n");
    for seed in SEEDS {
        for len in [1, 5, 64, 65, 1000, 65_536, 65_537, 1 << 30, (1 << 30) + 1, u64::MAX] {
            let shuffle = Permutation::new(Key::new(seed), len);
            let matching = Matching::new(Key::new(seed), SWEEP, len);
            let count = len.min(1500);
            let (mut elements, mut partners) = (vec![0; count as usize], vec![0; count as usize]);
            shuffle.fill(0..count, &mut elements)?;
            matching.fill_partners(0..count, &mut partners)?;
            text += &format!(
                "{seed},{len},{},{},{:016x},{SWEEP},{},{:016x}\n",
                shuffle.get(len - 1)?,
                shuffle.inverse().get(0)?,
                digest(elements),
                matching.partner(0)?,
                digest(partners),
            );
        }
    }
    Ok(text)
}

/// Digests cover pairs 0 to 499, in row-major order.
fn pairs() -> Result<String> {
    let mut text = String::from(
        "seed,sweep,shape,kernel,source,boundary,self_pairs,last_target,coordinates_hex,sites_hex\n",
    );
    let isotropic = ["nearest", "uniform(0,1e15)", "powerlaw(1,100,2)", "independent"].as_slice();
    let listed = ["moore", "offsets([-9,-1,0]:0.3,[-9,1,0]:0.3,[0,0,0],[9,-1,0]:0.3,[9,1,0]:0.3)"];
    let listed = listed.as_slice();
    let lattices = [
        (0, "8", "uniform", "reflecting", "redraw"),
        (1, "64x48", "uniform", "periodic", "keep"),
        (2, "5x6x7", "site(4,0,3)", "open", "keep"),
        (3, "4294967295x3x70000", "uniform", "reflecting", "keep"),
        (u64::MAX, "3x3x3x3x3", "uniform", "periodic", "redraw"),
    ];
    let mixed = [
        (4, "5x6x7", "each", "periodic,reflecting,open", "keep"),
        (5, "3x4x5", "shuffled", "open,periodic,periodic", "redraw"),
    ];
    let cases = lattices.map(|lattice| (lattice, isotropic));
    for ((seed, shape, source, boundary, self_pairs), kernels) in
        cases.into_iter().chain(mixed.map(|lattice| (lattice, listed)))
    {
        for kernel in kernels {
            let settings = Settings {
                shape: shape.parse()?,
                kernel: kernel.parse()?,
                source: source.parse()?,
                boundary: boundary.parse()?,
                self_pairs: self_pairs.parse()?,
            };
            let pairs = Pairs::new(Key::new(seed), settings)?;
            let width = pairs.coordinates(SWEEP).columns();
            let (mut coordinates, mut sites) = (vec![0; 500 * width as usize], vec![0; 1000]);
            pairs.coordinates(SWEEP).fill(0..500, 0..width, &mut coordinates)?;
            pairs.sites(SWEEP)?.fill(0..500, 0..2, &mut sites)?;
            let quote = if boundary.contains(',') { "\"" } else { "" };
            text += &format!(
                "{seed},{SWEEP},{shape},\"{kernel}\",\"{source}\",{quote}{boundary}{quote},{self_pairs},{},{:016x},{:016x}\n",
                pairs.sites(SWEEP)?.try_get(u64::MAX, 1)?,
                digest(coordinates.into_iter().map(i64::cast_unsigned)),
                digest(sites),
            );
        }
    }
    Ok(text)
}

/// Digests cover the words of the 100 pairs (i, j - k), from k = 0.
fn noise() -> Result<String> {
    let mut text = String::from("seed,sweep,i,j,word_hex,words_hex\n");
    for seed in SEEDS {
        let noise = PairNoise::new(Key::new(seed), SWEEP);
        for (i, j) in [(50, 99), (1 << 32, 100), (u64::MAX, u64::MAX)] {
            let mut words = [0; 100];
            noise.fill(&core::array::from_fn::<_, 100, _>(|k| [i, j - k as u64]), &mut words)?;
            let word: u64 = noise.get(i, j);
            text += &format!("{seed},{SWEEP},{i},{j},{word:016x},{:016x}\n", digest(words));
        }
    }
    Ok(text)
}
