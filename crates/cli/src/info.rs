//! `dicegrid info`.

use std::io::{self, Write};

use dicegrid::distributions::{Family, JointFamily};
use dicegrid::lattice::Kernel;
use dicegrid::record::MethodName;

pub fn write(simd_level: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "dicegrid {}\nSIMD level: {simd_level}\n\nMethods:", env!("CARGO_PKG_VERSION"))?;
    for method in MethodName::all(1) {
        writeln!(
            out,
            "  {:<21} version {}  {}",
            method.form(),
            method.version(),
            method.summary()
        )?;
    }
    writeln!(out, "\nDistributions:")?;
    for family in Family::ALL {
        writeln!(out, "  {:<38} {}", family.to_string(), family.description)?;
    }
    writeln!(out, "\nDistributions of whole rows:")?;
    for family in JointFamily::ALL {
        writeln!(out, "  {:<38} {}", family.to_string(), family.description)?;
    }
    writeln!(out, "  {:<38} Any of these side by side", "[a,b,...]")?;
    writeln!(out, "\nKernels of pairs:\n  {}", Kernel::FORMS.join("\n  "))
}
