"""The names that a kernel gives a notebook and a module lacks, such as `_` for the last value."""

import ast
import re
import symtable
import warnings

from chilpan.code.statements import parse
from chilpan.importing.cell import Report
from chilpan.importing.magics import AS_A_PAGE

_KEEP = '''\
def _keep(value):
    """As in a notebook, `_` is the last value that a cell has shown."""
    global _
    if value is not None:
        _ = value
    return value'''
_ONLY_IN_A_KERNEL = re.compile(r"get_ipython|In|Out|___?|_i{1,3}|_i?\d+|_[iod]h|_exit_code")
_NEVER_NONE = (ast.BinOp, ast.Compare, ast.JoinedStr, ast.List, ast.Tuple, ast.Dict, ast.ListComp)


class Namespace:
    """Takes a notebook's cells in their order, and notes what its module must add for them."""

    def __init__(self) -> None:
        self.variables: set[str] = set()  # that the cells so far have set
        self.opening: list[str] = []  # what must stand above the first cell
        self.kept: set[str] = set()  # the cells whose value a later one may read as `_`
        self._latest: list[str] = []  # those whose value may be the last

    def take(self, cell: str, code: str, report: Report) -> None:
        tree = parse(code)
        own, read = _set_and_read(code)
        for name in sorted(read - self.variables):
            if name == "_" and self._latest:
                self.kept.update(self._latest)
                self.opening.append(_KEEP)
            elif name in ("__builtins__", "__builtin__"):  # in a module the first is a dict
                self.opening.append(f"import builtins as {name}")
            elif _ONLY_IN_A_KERNEL.fullmatch(name):
                report(f"only IPython has {name}; {AS_A_PAGE}")
        self.variables |= own
        if last := _shown(tree, code):
            is_literal = isinstance(last, ast.Constant) and last.value is not None
            if is_literal or isinstance(last, _NEVER_NONE):
                self._latest.clear()
            self._latest.append(cell)


def keeping_its_value(code: str) -> str:
    """The cell with its last expression within `_keep(...)`, which sets `_`."""
    last = _shown(parse(code), code)
    if last is None:
        return code
    lines = [line.encode() for line in code.split("\n")]  # the tree's columns count bytes
    end, column = (last.end_lineno or 0) - 1, last.end_col_offset
    closing, opening = (b"))", b"_keep((") if isinstance(last, ast.Tuple) else (b")", b"_keep(")
    lines[end] = lines[end][:column] + closing + lines[end][column:]
    first = lines[last.lineno - 1]
    lines[last.lineno - 1] = first[: last.col_offset] + opening + first[last.col_offset :]
    return b"\n".join(lines).decode()


def _shown(tree: ast.Module, code: str) -> ast.expr | None:
    """The expression whose value the cell shows."""
    match tree.body[-1:]:
        case [ast.Expr(ast.Call(ast.Name("print" | "display")))]:
            return None
        case [ast.Expr(value)] if not re.search(r";\s*(#.*)?\Z", code):
            return value
    return None


def _set_and_read(code: str) -> tuple[set[str], set[str]]:
    """The global names that the code sets, and those that it or a function in it reads."""
    with warnings.catch_warnings(action="ignore"):
        tables = [top := symtable.symtable(code, "<cell>", "exec")]
    for table in tables:
        tables += table.get_children()
    own = {
        each.get_name() for each in top.get_symbols() if each.is_assigned() or each.is_imported()
    }
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    read = {each.get_name() for each in symbols if each.is_global() and each.is_referenced()}
    return own, read - own
