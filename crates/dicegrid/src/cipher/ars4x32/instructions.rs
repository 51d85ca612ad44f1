//! The processor's AES instructions. This is the library's only unsafe code.
//!
//! They are written in assembly because an intrinsic cannot be inlined into a caller that was
//! compiled without it, and a call costs about as much as the block.

#![allow(unsafe_code)]

use fearless_simd::prelude::*;

use super::{Block, Cipher, portable};

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
pub(crate) use arm::*;
#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
)))]
pub(crate) use none::*;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
pub(crate) use x86::*;

/// Whether the processor has a feature or, without `std`, whether the build assumes it.
#[allow(unused_macros, reason = "some targets have no AES instructions")]
macro_rules! has {
    ($detect:ident, $feature:tt) => {{
        #[cfg(feature = "std")]
        let found = std::arch::$detect!($feature);
        #[cfg(not(feature = "std"))]
        let found = cfg!(target_feature = $feature);
        found
    }};
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86 {
    use core::arch::{asm, x86_64::*};
    use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

    use bytemuck::cast;

    use super::super::{RoundKeys, round_keys};
    use super::*;
    use crate::simd::level;

    /// Encrypts the register `$state`. The AVX encoding, with the prefix "v", names it twice.
    macro_rules! rounds {
        ($class:ident, $v:literal, $xor:literal, $operands:literal, $state:ident, $keys:ident) => {
            asm!(
                concat!($v, $xor, $operands, "{0}"),
                concat!($v, "aesenc", $operands, "{1}"),
                concat!($v, "aesenc", $operands, "{2}"),
                concat!($v, "aesenc", $operands, "{3}"),
                concat!($v, "aesenc", $operands, "{4}"),
                concat!($v, "aesenc", $operands, "{5}"),
                concat!($v, "aesenc", $operands, "{6}"),
                concat!($v, "aesenclast", $operands, "{7}"),
                in($class) $keys[0], in($class) $keys[1], in($class) $keys[2], in($class) $keys[3],
                in($class) $keys[4], in($class) $keys[5], in($class) $keys[6], in($class) $keys[7],
                state = inout($class) $state,
                options(nomem, nostack, preserves_flags),
            )
        };
    }

    /// Set by the first block, if the processor has AES and AVX. Unlike the older encoding, AVX's
    /// is fast whatever vector instructions the caller uses.
    static HAS_AVX_FORM: AtomicBool = AtomicBool::new(false);

    #[inline(always)]
    fn keys_of(key: Block) -> RoundKeys<__m128i> {
        // SAFETY: This module is compiled only with SSE2.
        round_keys(cast(key), |key, steps| unsafe { _mm_add_epi64(key, cast(steps)) })
    }

    #[inline(always)]
    pub(crate) fn encrypt(key: Block, counter: Block) -> Block {
        let (keys, mut state): (_, __m128i) = (keys_of(key), cast(counter));
        if HAS_AVX_FORM.load(Relaxed) {
            // SAFETY: The flag is set only after AES and AVX have been detected.
            unsafe { rounds!(xmm_reg, "v", "pxor", " {state}, {state}, ", state, keys) };
        } else {
            state = detect_and_encrypt(keys[0], state);
        }
        cast(state)
    }

    /// A cap of `sse2` on the SIMD level also rules out AES, so that tests reach every route. The
    /// C convention passes vectors in registers.
    #[cold]
    #[inline(never)]
    #[allow(improper_ctypes_definitions, reason = "only Rust calls it")]
    extern "C" fn detect_and_encrypt(key: __m128i, mut state: __m128i) -> __m128i {
        if level().as_sse4_2().is_none() || !has!(is_x86_feature_detected, "aes") {
            return cast(portable::encrypt(cast(key), cast(state)));
        }
        let is_capped = level().as_avx2().is_none() && has!(is_x86_feature_detected, "avx2");
        if has!(is_x86_feature_detected, "avx") && !is_capped {
            HAS_AVX_FORM.store(true, Relaxed);
        }
        let keys = keys_of(cast(key));
        // SAFETY: AES has just been detected.
        unsafe { rounds!(xmm_reg, "", "pxor", " {state}, ", state, keys) };
        state
    }

    #[inline(always)]
    pub(in super::super) fn take_whole_registers<S: Simd>(simd: S) -> bool {
        let level = simd.level();
        let has_narrow = level.as_sse4_2().is_some() & has!(is_x86_feature_detected, "aes");
        let has_wide = has!(is_x86_feature_detected, "vaes");
        has_narrow && (has_wide || level.as_avx2().is_none())
    }

    #[inline(always)]
    pub(in super::super) fn encrypt_register<S: Simd>(
        cipher: &Cipher<S>,
        mut counters: S::u64s,
    ) -> Option<S::u64s> {
        macro_rules! in_register {
            ($features:literal, $raw:ty, $($arguments:tt),+) => {{
                #[target_feature(enable = $features)]
                #[inline]
                unsafe fn encrypt(keys: &RoundKeys<$raw>, mut state: $raw) -> $raw {
                    // SAFETY: The caller has detected AES at this width.
                    unsafe { rounds!($($arguments),+, state, keys) };
                    state
                }
                #[inline(always)]
                fn raw(lanes: &[u64]) -> $raw {
                    bytemuck::pod_read_unaligned(bytemuck::cast_slice(lanes))
                }
                let mut keys = [raw(counters.as_slice()); _];
                for (key, lanes) in keys.iter_mut().zip(&cipher.keys) {
                    *key = raw(lanes.as_slice());
                }
                // SAFETY: The level proves the width, and `whole_registers` that AES has it.
                let blocks = [unsafe { encrypt(&keys, raw(counters.as_slice())) }];
                counters.as_mut_slice().copy_from_slice(bytemuck::cast_slice(&blocks));
            }};
        }
        let level = counters.token().level();
        // The AVX-512 level includes AES, and saying so removes the other routes from its kernels.
        if level.as_avx512().is_some() {
            in_register!("avx512f", __m512i, zmm_reg, "v", "pxorq", " {state}, {state}, ");
        } else if !cipher.whole_registers {
            return None;
        } else if level.as_avx2().is_some() {
            in_register!("avx2", __m256i, ymm_reg, "v", "pxor", " {state}, {state}, ");
        } else {
            in_register!("sse2", __m128i, xmm_reg, "", "pxor", " {state}, ");
        }
        Some(counters)
    }
}

#[cfg(all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"))]
mod arm {
    use core::arch::{aarch64::*, asm};

    use bytemuck::cast;

    use super::super::round_keys;
    use super::*;

    /// Arm's `aese` takes the key before a round, and leaves the mixing to `aesmc`.
    ///
    /// # Safety
    /// The processor has AES.
    #[inline(always)]
    unsafe fn rounds(key: Block, counter: Block) -> Block {
        let mut state: uint64x2_t = cast(counter);
        // SAFETY: This module is compiled only with Neon, and the caller vouches for AES.
        unsafe {
            let keys =
                round_keys::<uint64x2_t>(cast(key), |key, steps| vaddq_u64(key, cast(steps)));
            asm!(
                ".arch_extension aes",
                "aese {state:v}.16b, {0:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {1:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {2:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {3:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {4:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {5:v}.16b", "aesmc {state:v}.16b, {state:v}.16b",
                "aese {state:v}.16b, {6:v}.16b", "eor {state:v}.16b, {state:v}.16b, {7:v}.16b",
                in(vreg) keys[0], in(vreg) keys[1], in(vreg) keys[2], in(vreg) keys[3],
                in(vreg) keys[4], in(vreg) keys[5], in(vreg) keys[6], in(vreg) keys[7],
                state = inout(vreg) state,
                options(nomem, nostack, preserves_flags),
            );
        }
        cast(state)
    }

    #[inline(always)]
    pub(crate) fn encrypt(key: Block, counter: Block) -> Block {
        if !has!(is_aarch64_feature_detected, "aes") {
            return portable::encrypt(key, counter);
        }
        // SAFETY: AES has just been detected.
        unsafe { rounds(key, counter) }
    }

    #[inline(always)]
    pub(in super::super) fn take_whole_registers<S: Simd>(_: S) -> bool {
        S::u64s::LEN == 2 && has!(is_aarch64_feature_detected, "aes")
    }

    #[inline(always)]
    pub(in super::super) fn encrypt_register<S: Simd>(
        cipher: &Cipher<S>,
        counters: S::u64s,
    ) -> Option<S::u64s> {
        if !cipher.whole_registers {
            return None;
        }
        // SAFETY: `whole_registers` is set only after AES has been detected.
        let block = unsafe { rounds(cipher.key, [counters[0], counters[1]]) };
        Some(S::u64s::from_slice(counters.token(), &block))
    }
}

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_endian = "little", target_feature = "neon"),
)))]
mod none {
    use super::*;

    #[inline(always)]
    pub(crate) fn encrypt(key: Block, counter: Block) -> Block {
        portable::encrypt(key, counter)
    }

    #[inline(always)]
    pub(in super::super) fn take_whole_registers<S: Simd>(_: S) -> bool {
        false
    }

    #[inline(always)]
    pub(in super::super) fn encrypt_register<S: Simd>(
        _: &Cipher<S>,
        _: S::u64s,
    ) -> Option<S::u64s> {
        None
    }
}
