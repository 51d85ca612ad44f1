//! The `dicegrid` command.

fn main() -> anyhow::Result<()> {
    println!("dicegrid {}\nSIMD level: {}", env!("CARGO_PKG_VERSION"), dicegrid::simd_level()?);
    Ok(())
}
