//! Other libraries' generators, bit for bit.
