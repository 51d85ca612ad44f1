//! Random pairs of lattice sites.
