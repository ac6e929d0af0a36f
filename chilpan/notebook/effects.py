"""Which steps a notebook may leave out: those that the source shows to change nothing."""

import ast
import builtins
import re

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.statements import Statement, as_statement

_STATELESS_LIBRARIES = {"math", "numpy", "statistics"}
_STATEFUL_WORD = re.compile(r"random|next|exec|eval|__\w+__|(set|save|del)\w*|tofile")


def may_have_effects(project: Project, module: Module, code: str, writes_files: bool) -> bool:
    """False only if it calls nothing, or nothing but plain functions of constants.

    `writes_files` tells whether the page's run wrote any.
    """
    step = as_statement(code)
    if any(isinstance(node, ast.NamedExpr) for node in step.nodes):
        return True
    if not step.may_act:
        return False
    reach = Reach(project, is_minimal=True).add(module, step)
    pages_own = {chain[0] for chain in step.uses} - module.names - step.binds - set(vars(builtins))
    imported = {found.target[0] for _, found in reach.imports if found.target}
    return (
        bool(pages_own)
        or any(not project.is_local(top) for top in imported - _STATELESS_LIBRARIES)
        or any(_STATEFUL_WORD.fullmatch(word) for _, s in reach.statements for word in s.words)
        or (writes_files and any("open" in each.words for _, each in reach.statements))
        or not all(each is step or _holds_no_state(each) for _, each in reach.statements)
    )


def _holds_no_state(statement: Statement) -> bool:
    match statement.node:
        case ast.FunctionDef(decorator_list=[], args=arguments):
            defaults = [*arguments.defaults, *filter(None, arguments.kw_defaults)]
            reaches_out = statement.imports or any(
                isinstance(node, ast.Global) for node in statement.nodes
            )
            return not reaches_out and all(map(_is_constant, defaults))
        case ast.Assign(value=value) | ast.AnnAssign(value=ast.expr() as value):
            return _is_constant(value)
    return False


def _is_constant(value: ast.expr) -> bool:
    unchanging = (ast.Constant, ast.Tuple, ast.UnaryOp, ast.BinOp, ast.Name)
    parts = (part for part in ast.walk(value) if isinstance(part, ast.expr))
    return all(isinstance(part, unchanging) for part in parts)
