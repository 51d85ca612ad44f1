#!/bin/sh
# Builds the Python package in .venv and runs pytest with these arguments.
# With --lint it runs ruff and mypy instead.
set -eu
cd "$(dirname "$0")/.."

[ -x .venv/bin/python ] || python3 -m venv .venv
export VIRTUAL_ENV="$PWD/.venv" PATH="$PWD/.venv/bin:$PATH"
# Dependency groups need pip 25.1.
python -m pip install --quiet 'pip>=25.1'
python -m pip install --quiet --group test

if [ "${1-}" = --lint ]; then
    ruff check
    ruff format --check
    exec mypy
fi
maturin develop --quiet --release --locked
exec python -m pytest "$@"
