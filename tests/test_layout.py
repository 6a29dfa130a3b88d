"""Imports point one way: a package uses only those in the layers below it."""

import ast
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[1] / "src" / "lookcoder"
LAYERS = [
    {"cli"},
    {"review"},
    {"study"},
    {"jobs"},
    {"report"},
    {"looks", "contact"},
    {"analysis"},
    {"vision"},
    {"devices", "coding"},
    {"simulation"},
    {"core"},
]
PACKAGES = sorted(path.parent.name for path in SOURCE.glob("*/__init__.py"))


def imports(path):
    """Yield the line and the name under `lookcoder` of each import, also those inside functions."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{path}:{node.lineno}: write the import in full"
            names = [f"{node.module}.{alias.name}" for alias in node.names]
        else:
            continue
        for top, *below in (name.split(".") for name in names):
            if top == "lookcoder":
                yield node.lineno, below[0] if below else top


def test_every_package_has_a_layer():
    assert sorted(set().union(*LAYERS)) == PACKAGES


@pytest.mark.parametrize("package", PACKAGES)
def test_imports_point_down(package):
    depth = next(depth for depth, layer in enumerate(LAYERS) if package in layer)
    allowed = {package}.union(*LAYERS[depth + 1 :])
    wrong = [
        f"{path.relative_to(SOURCE)}:{line} imports {imported}"
        for path in sorted((SOURCE / package).rglob("*.py"))
        for line, imported in imports(path)
        if imported not in allowed
    ]
    assert not wrong
