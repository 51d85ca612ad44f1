"""Runs the docstrings' examples, and the Python blocks of the pages."""

import doctest
import pydoc
import re
import subprocess
import sys
import typing

import numpy as np
import pytest
from support import ROOT

import dicegrid as dg

PUBLIC = [one for name, one in vars(dg).items() if callable(one) and not name.startswith("_")]
PUBLIC += [getattr(module, name) for module in (dg.reference, dg.qmc) for name in module.__all__]
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
PAGES = [page for page in PAGES if "```python" in page.read_text("utf-8")]


def test_docstrings():
    owners = {base for one in PUBLIC for base in getattr(one, "__mro__", [one])}
    owners = {one for one in owners if one.__module__.startswith("dicegrid")}
    finder, runner, names = doctest.DocTestFinder(), doctest.DocTestRunner(), {"dg": dg, "np": np}
    # The classes are published under another module than their methods, so none is filtered by.
    tests = [test for one in owners for test in finder.find(one, module=False, globs=names)]
    for test in tests + doctest.DocTestFinder(recurse=False).find(dg, globs=names):
        runner.run(test)
    assert runner.failures == 0
    assert runner.tries > 50
    assert all(one.__doc__ for one in PUBLIC)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_pages(page, tmp_path):
    script = tmp_path / "page.py"
    blocks = re.findall(r"^```python\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)
    script.write_text("\n".join(blocks), "utf-8")
    subprocess.run([sys.executable, script], cwd=tmp_path, check=True)


def test_help_spells_out_no_alias():
    for one in PUBLIC:
        text = pydoc.render_doc(one, renderer=pydoc.plaintext)
        assert "numpy._typing" not in text, one
    assert "integrate(f, dimensions=None, *, seed," in pydoc.plain(pydoc.render_doc(dg.integrate))
    assert typing.get_type_hints(dg.integrate)["return"] is dg.Estimate


def test_a_mistyped_method_is_told_of_those_that_would_work():
    with pytest.raises(ValueError, match="'atuo'; they are auto, ars, latin-hypercube, philox"):
        dg.integrate(np.sin, 1, seed=7, method="atuo")
    with pytest.raises(ValueError, match="'auto'; they are ars, "):
        dg.sensitivity(np.sin, 1, seed=7, method="auto")
    assert dg.integrate(np.sin, 1, seed=7, method="Auto").plan is not None


def test_an_estimate_prints_its_interval_and_plan():
    r = dg.integrate(lambda x: x[:, 0] ** 2, 1, seed=7, method="auto", rel_tol=1e-3)
    assert str(r) == f"{r.value} ± {r.half_width:.1e} (converged, 16,384 values; Sobol points)"
    assert re.fullmatch(r"\[.*\] ± \[\S+ \S+\] \(fixed, .*", str(dg.integrate(np.exp, 2, seed=7)))
