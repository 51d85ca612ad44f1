"""The layers that docs/architecture.md describes."""

import ast
import graphlib
import re

from support import ROOT

LIBRARY = ROOT / "crates/dicegrid/src"


def test_the_package_has_no_cycle_of_imports():
    imports = {}
    for file in (ROOT / "crates/python/package/dicegrid").glob("*.py"):
        nodes = [one for one in ast.walk(ast.parse(file.read_text())) if getattr(one, "level", 0)]
        imports[file.stem] = {node.module or name.name for node in nodes for name in node.names}
    assert "_read" in imports["_array"]
    graphlib.TopologicalSorter(imports).prepare()


def code_of(file):
    return re.sub(r"//.*|#\[cfg\(doc\)\]\n.*", "", file.read_text())


def names_after(prefix, code):
    """The first names of the paths that go on from a prefix, alone or in braces."""
    for path in re.findall(prefix + r"(\w+|\{[^;]*\};)", code):
        yield from re.findall(r"(?:^|[{,])\s*(\w+)", re.sub(r"::\{[^{}]*\}", "", path))


def test_a_module_of_the_library_imports_only_from_the_layers_above():
    page = (ROOT / "docs/architecture.md").read_text()
    rows = re.findall(r"^\| (`.*?) \|", page.split("## Layers")[1].split("\n## ")[0], re.M)
    layers = {name: depth for depth, row in enumerate(rows) for name in re.findall(r"\w+", row)}
    modules = [path for path in LIBRARY.iterdir() if path.name != "lib.rs"]
    assert sorted(layers) == sorted(path.stem for path in modules)

    root = code_of(LIBRARY / "lib.rs")
    homes = {name: home for home in layers for name in names_after(rf"\b{home}::", root)}
    homes |= {name: name for name in layers} | {"with_table": "record"}
    for module in modules:
        for file in module.rglob("*.rs") if module.is_dir() else [module]:
            for name in names_after(r"\bcrate::", code_of(file)):
                # The root takes the methods' names by a glob.
                home = homes.get(name, "methods")
                assert home == module.stem or layers[home] < layers[module.stem], (file, name)
