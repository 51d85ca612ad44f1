//! dicegrid for C and C++. It converts arguments and calls the library; see `docs/c.md`.
//!
//! The documentation of public items becomes the comments of `include/dicegrid.h`.
//!
//! # Safety
//! Every `unsafe` function relies on *the caller's promises*, which head that file (they are in
//! `cbindgen.toml`): lengths are true, text ends in NUL, handles are live, and no other thread
//! races with a call. The module `pointers` checks the rest. Enumerations arrive as integers.
//!
//! Functions that return a status run inside `status::guard`, which stops panics. The others are
//! arithmetic on values and have no way to panic.

#![expect(non_camel_case_types, reason = "the types have their C names")]

// The header lists the functions in this order.
mod status;

mod key;

mod table;

mod cells;
mod gather;
mod plain;
mod record;
mod region;
mod rows;

mod quantile;

mod rng;

mod sampler;

mod packet;

mod permutation;

mod lattice;

mod about;
mod element;
mod pointers;
