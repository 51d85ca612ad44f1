//! Shuffles that need no memory.
