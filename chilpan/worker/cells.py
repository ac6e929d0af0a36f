"""Runs a module's cells one by one, under the module's own file name and line numbers."""

import __future__

import ast
import sys
from types import CodeType
from typing import Any

from chilpan.code.cells import first_cell_line
from chilpan.code.depth import deep_recursion
from chilpan.code.modules import Module
from chilpan.read.steps import CellCode


def compiled(tree: ast.Module | ast.Expression, filename: str, flags: int = 0) -> CodeType:
    mode = "exec" if isinstance(tree, ast.Module) else "eval"
    with deep_recursion():
        return compile(tree, filename, mode, flags, dont_inherit=True)


def above_the_cells(module: Module, filename: str) -> CodeType:
    body = [node for node in module.tree.body if node.lineno < first_cell_line(module)]
    return compiled(ast.Module(body, []), filename)


def become_main(name: str) -> None:
    """Make the lesson the module `__main__`, as a kernel's cells are.

    A process pool is then sent functions whole, and need not run the cells.
    """
    sys.modules["__main__"] = sys.modules[name]
    sys.modules[name].__name__ = "__main__"


def run_cell(code: CellCode, module: Module, namespace: dict[str, Any]) -> Any:
    """The value of a last expression, unless a semicolon hides it."""
    if module.is_notebook:
        return sys.modules["IPython"].get_ipython().take_cell(code.written)
    body, hides_value = module.tree.body[code.first : code.end], code.source.endswith(";")
    return run_statements(body, namespace["__file__"], namespace, hides_value, _flags(module))


def run_again(module: Module, line: int, namespace: dict[str, Any]) -> None:
    """For a preview, run the statement at this line of a module that is imported already."""
    body = [node for node in module.tree.body if node.lineno == line]
    run_statements(body, namespace["__file__"], namespace, True, _flags(module))


def _flags(module: Module) -> int:
    is_postponed = any(found.loads == ("__future__", "annotations") for found in module.imports)
    return __future__.annotations.compiler_flag if is_postponed else 0


def run_statements(
    body: list[ast.stmt],
    filename: str,
    namespace: dict[str, Any],
    hides_value: bool,
    flags: int = 0,
) -> Any:
    last = None
    if body and isinstance(body[-1], ast.Expr) and not hides_value:
        last = compiled(ast.Expression(body[-1].value), filename, flags)
        body = body[:-1]
    exec(compiled(ast.Module(body, []), filename, flags), namespace)
    return eval(last, namespace) if last else None
