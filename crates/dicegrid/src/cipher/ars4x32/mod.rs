//! The ARS4x32-7 block function of Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as easy
//! as 1, 2, 3" (2011), unmodified: seven rounds of AES, with round keys that are made by addition.

mod instructions;
mod portable;

use fearless_simd::prelude::*;

pub(crate) use instructions::encrypt;

/// A key, a counter or its encryption: the low 64 bits, then the high.
pub(crate) type Block = [u64; 2];

const ROUNDS: usize = 7;
/// Each half of the key gains its step before each round.
const KEY_STEPS: Block = [0x9e37_79b9_7f4a_7c15, 0xbb67_ae85_84ca_a73b];

/// What is XORed in before the first round, and then after each.
type RoundKeys<K> = [K; ROUNDS + 1];

#[inline(always)]
fn round_keys<K: Copy>(key: K, add: impl Fn(K, Block) -> K) -> RoundKeys<K> {
    let mut keys = [key; ROUNDS + 1];
    for round in 0..ROUNDS {
        keys[round + 1] = add(keys[round], KEY_STEPS);
    }
    keys
}

/// A register filled with copies of this block.
#[inline(always)]
pub(crate) fn repeated<S: Simd>(simd: S, block: Block) -> S::u64s {
    S::u64s::from_fn(
        simd,
        #[inline(always)]
        |lane| block[lane % 2],
    )
}

/// The cipher on a register of blocks.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "each kind of processor uses only some fields")]
pub(crate) struct Cipher<S: Simd> {
    key: Block,
    keys: RoundKeys<S::u64s>,
    whole_registers: bool,
}

impl<S: Simd> Cipher<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S, key: Block) -> Self {
        let keys = round_keys(
            repeated(simd, key),
            #[inline(always)]
            |key, steps| key + repeated(simd, steps),
        );
        Self { key, keys, whole_registers: instructions::take_whole_registers(simd) }
    }

    #[inline(always)]
    pub(crate) fn encrypt(&self, mut counters: S::u64s) -> S::u64s {
        if let Some(blocks) = instructions::encrypt_register(self, counters) {
            return blocks;
        }
        for block in counters.as_mut_slice().as_chunks_mut().0 {
            *block = encrypt(self.key, *block);
        }
        counters
    }
}

#[test]
fn it_equals_random123() {
    // From `ars4x32_R(7, counter, key)` of Random123 1.14.0, with the first word lowest.
    let halves = |bits: u128| [bits as u64, (bits >> 64) as u64];
    for (counter, key, block) in [
        (0, 0, 0x101e27f3_113c7eeb_c45798f3_dacf61ff),
        (!0, !0, 0x7aaa969b_13d8cd78_bb547ef9_fbaaff1f),
        (
            0x03707344_13198a2e_85a308d3_243f6a88,
            0xec4e6c89_082efa98_299f31d0_a4093822,
            0x393dcb2d_4f66afdb_f67d43ba_d1df87af,
        ),
    ] {
        assert_eq!(portable::encrypt(halves(key), halves(counter)), halves(block));
        assert_eq!(encrypt(halves(key), halves(counter)), halves(block));
    }
}
