//! Source text that gives other processors and languages the same values.

pub mod shader;
