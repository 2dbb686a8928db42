"""The benchmarks take too long to run here, but a renamed function must not break them unseen."""

from importlib import import_module

import pytest

from bootstrap import benchmarks


@pytest.mark.parametrize("name", benchmarks())
def test_a_benchmark_loads(name):
    assert import_module(f"benchmarks.{name}").__doc__
