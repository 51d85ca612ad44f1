//! Brownian paths.
