//! `dicegrid info`.

use std::io::{self, Write};

use dicegrid::distributions::Family;
use dicegrid::lattice::Kernel;
use dicegrid::record::MethodName;

pub fn write(simd_level: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "dicegrid {}\nSIMD level: {simd_level}\n\nMethods:", env!("CARGO_PKG_VERSION"))?;
    for method in MethodName::ALL {
        writeln!(out, "  {method:<19} version {}  {}", method.version(), method.summary())?;
    }
    writeln!(out, "\nDistributions:")?;
    for family in Family::ALL {
        writeln!(out, "  {:<38} {}", family.to_string(), family.description)?;
    }
    writeln!(out, "\nKernels of pairs:\n  {}", Kernel::FORMS.join("\n  "))
}
