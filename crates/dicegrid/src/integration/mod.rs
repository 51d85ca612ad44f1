//! Integration with error bars.
