//! Matchings and pair noise.

use dicegrid::Key;
use dicegrid::distributions::Normal;
use dicegrid::lattice::{Matching, PairNoise};

use crate::statistics::assert_even;
use crate::support::on_threads;

#[test]
fn simd_no_site_appears_twice_and_partners_agree() {
    for sites in [0, 1, 2, 7, 64, 65, 1000, 70_001] {
        let matching = Matching::new(Key::new(1), 3, sites);
        let mut pairs = vec![[0u64; 2]; sites as usize / 2];
        matching.fill(0..matching.len(), &mut pairs).unwrap();
        let mut threaded = vec![[0; 2]; pairs.len()];
        on_threads(2, || matching.par_fill(0..matching.len(), &mut threaded)).unwrap();
        assert!(threaded == pairs);
        let mut expected = Vec::from_iter(0..sites);
        for (pair, &[i, j]) in (0..).zip(&pairs) {
            assert!(i != j && expected[i as usize] == i && expected[j as usize] == j);
            expected.swap(i as usize, j as usize);
            assert_eq!((matching.get(pair), matching.partner(i)), (Ok([i, j]), Ok(j)));
        }
        let mut partners = vec![0; sites as usize];
        matching.fill_partners(0..sites, &mut partners).unwrap();
        assert!(partners == expected);
        matching.look_up_partners(&mut partners).unwrap();
        assert!(
            partners.into_iter().eq(0..sites) && matching.look_up_partners(&mut [sites]).is_err()
        );
        assert!(matching.get(sites / 2).is_err() && matching.partner(sites).is_err());
    }
}

#[test]
fn every_partner_is_equally_likely() {
    for sites in [5, 101] {
        let mut counts = vec![0; sites as usize];
        for sweep in 0..50_000 {
            counts[Matching::new(Key::new(1), sweep, sites).partner(0).unwrap() as usize] += 1;
        }
        assert_even(&counts, "partners");
    }
}

#[test]
fn simd_noise_belongs_to_the_unordered_pair() {
    let noise = PairNoise::new(Key::new(1), 4);
    let items = Vec::from_iter((0..60).flat_map(|i| [i, i + (1 << 32), u64::MAX - i]));
    let pairs = Vec::from_iter(items.iter().flat_map(|&i| items.iter().map(move |&j| [i, j])));
    let (mut uniforms, mut normals) = (vec![0.0f64; pairs.len()], vec![0.0f32; pairs.len()]);
    noise.fill(&pairs, &mut uniforms).unwrap();
    noise.fill_samples(&Normal::STANDARD, &pairs, &mut normals).unwrap();
    for ((&[i, j], &uniform), normal) in pairs.iter().zip(&uniforms).zip(normals) {
        assert_eq!((noise.get(j, i), noise.sample(&Normal::STANDARD, j, i)), (uniform, Ok(normal)));
    }
    for len in 0..40 {
        let mut few = vec![0.0; len];
        noise.fill(&pairs[170..][..len], &mut few).unwrap();
        assert_eq!(few, uniforms[170..][..len]);
    }
    uniforms.sort_by(f64::total_cmp);
    uniforms.dedup();
    assert_eq!(uniforms.len(), 180 * 181 / 2);
    let mut counts = [0; 64];
    uniforms.iter().for_each(|u| counts[(u * 64.0) as usize] += 1);
    assert_even(&counts, "noise");
    assert_ne!(noise.get::<u64>(1, 2), PairNoise::new(Key::new(1), 5).get::<u64>(1, 2));
    assert!(noise.fill(&pairs, &mut [0u32]).is_err());
}
