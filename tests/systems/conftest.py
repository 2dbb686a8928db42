import pytest

from tests.systems import qemu, wine
from tests.systems.computer import from_conda_forge, with_python

VERSIONS = ("3.10", "3.11", "3.12", "3.13", "3.14")


def _set_up(computer):
    first = computer.run("odds", "lagoon")
    assert "89.6%" in first.stdout
    return computer


@pytest.fixture(scope="session")
def windows():
    with wine.windows() as computer:
        yield _set_up(computer)


@pytest.fixture(
    scope="session",
    params=["native", "wine", "raspberry_pi", "old_laptop", *(f"python{v}" for v in VERSIONS)],
)
def computer(request):
    """Each has been through a first start, by its own launcher."""
    name = request.param
    if name == "wine":
        return request.getfixturevalue("windows")
    if name == "native":
        return _set_up(with_python(name))
    if name.startswith("python"):
        folder = from_conda_forge(f"conda-{name}", name.replace("python", "python="))
        return _set_up(with_python(name, folder / "bin" / "python"))
    return _set_up(getattr(qemu, name)())
