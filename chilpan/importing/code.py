"""A cell in IPython's dialect, as plain Python."""

import ast
import io
import re
import symtable
import tokenize
import warnings
from collections.abc import Collection

from chilpan.code.source import indented
from chilpan.code.statements import parse
from chilpan.importing.cell import Report, with_magic_first
from chilpan.importing.magics import AS_A_PAGE, Magic, equivalent

_WRAPPERS = ("time", "prun", "capture")  # they run their code once, in the notebook's namespace
_BARE_MAGIC = re.compile(r"(?:pip|conda|cd|ls|cat|mkdir|matplotlib|env|run) +[-\w./~].*|ls|pwd")
# What the page shows is the same without these.
_IDLE = re.compile(r"%(matplotlib|config|(re)?load_ext|autoreload|autosave)\b|.*\b(pip3?|conda) ")
_COLAB = re.compile(
    r"(?:from|import) google\.colab\b|from google import colab"
    r"|(?:\w+ = )?(?:drive\.(?:mount|flush_and_unmount)|files\.(?:up|down)load"
    r"|auth\.authenticate_user)\("
)
_MARKER = re.compile(r"#\s*(?:%%+(?:\s|$)|<codecell>|In\[[\d ]*\])")


def plain_python(source: str, report: Report, variables: Collection[str] = ()) -> str:
    """Raises SyntaxError if a kernel would. `variables` are those that earlier cells have set."""
    # A magic may also expand one that its own cell sets.
    own = re.findall(r"^\s*(?:for )?(\w+)(?: *=(?!=)| in )", source, re.MULTILINE)
    code = _without_magics(source, report, {*variables, *own})
    try:
        _compile(code)
    except SyntaxError:
        _compile(code, ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
        report("it awaits outside a function, so it is wrapped in one that asyncio.run calls")
        _compile(code := _awaited(code))
    return _without_markers(code)


def commented(source: str) -> str:
    return _without_markers("\n".join(f"# {line}".rstrip() for line in source.split("\n")))


def _compile(code: str, flags: int = 0) -> None:
    with warnings.catch_warnings(action="ignore"):
        compile(code, "<cell>", "exec", flags, dont_inherit=True)


def _without_magics(source: str, report: Report, variables: Collection[str]) -> str:
    if _BARE_MAGIC.fullmatch(source) and source.split()[0] not in variables:
        source = f"%{source}"
    try:
        tree = parse(source)
    except SyntaxError:
        from IPython.core.inputtransformer2 import TransformerManager  # which loads slowly

        source = TransformerManager().transform_cell(with_magic_first(source)).rstrip()
        tree = parse(source)
    lines = source.split("\n")
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    edits, ends_unshown = [], False
    for node in sorted(statements, key=lambda node: node.lineno):
        indent = lines[node.lineno - 1][: node.col_offset]
        if (magic := _magic(node)) and not indent.strip():
            kept, code = _replacement(magic, report, variables)
            if not kept:
                code += "\npass" * bool(indent)
                ends_unshown = node is tree.body[-1]
            edits.append((node, indented(code, indent)))
    for node, code in reversed(edits):
        lines[node.lineno - 1 : node.end_lineno] = [code]
    code = "\n".join(lines)
    # The expression before a magic must not become the cell's value.
    if ends_unshown and (body := parse(code).body) and isinstance(body[-1], ast.Expr):
        code += "\npass"
    return code


def _magic(node: ast.stmt) -> Magic | None:
    """IPython has made each a call, such as `get_ipython().system("ls")`."""
    if isinstance(node, ast.Global) and not node.col_offset:  # idle in a cell, an error in a module
        return Magic(ast.unparse(node))
    if not isinstance(node, ast.Expr | ast.Assign | ast.Import | ast.ImportFrom):
        return None
    # An import within `try` or `if` is the author's own test for Colab.
    is_guarded = isinstance(node, ast.Import | ast.ImportFrom) and node.col_offset
    if _COLAB.match(written := ast.unparse(node)) and not is_guarded:
        return Magic(written)
    target = ast.unparse(node.targets[0]) if isinstance(node, ast.Assign) else ""
    assigned = f"{target} = " if target else ""
    match getattr(node, "value", None):
        case ast.Call(ast.Attribute(ast.Call(ast.Name("get_ipython")), method), arguments):
            match method, *(getattr(argument, "value", None) for argument in arguments):
                case "system" | "getoutput", str(command):
                    return Magic(f"{assigned}!{command}", "!", command, target=target)
                case "run_line_magic", "pinfo" | "pinfo2", str(subject):
                    return Magic(f"{subject}?")
                case "run_line_magic", str(name), str(argument):
                    return Magic(
                        f"{assigned}%{name} {argument}".strip(), name, argument, "", target
                    )
                case "run_cell_magic", str(name), str(argument), str(body):
                    return Magic(f"%%{name} {argument}".strip(), name, argument, body)
    return None


def _replacement(magic: Magic, report: Report, variables: Collection[str]) -> tuple[bool, str]:
    """Whether any code stands in for the magic, and the lines that do."""
    comment, words = f"# {magic.written}", magic.argument.split()
    operand = " ".join(word for word in words if not word.startswith("-")).strip("'\"")
    if magic.name == "time" and not magic.body:
        report("%time is taken out, and the code that it timed is kept")
        timed = f"{magic.target} = " * bool(magic.target) + magic.argument
        code = _without_magics(timed, report, variables)
        return bool(parse(code).body), code
    if magic.name in _WRAPPERS and magic.body:
        report(f"{magic.written} is commented out, and the code below it is kept")
        body = _without_magics(magic.body.rstrip(), report, variables)
        if magic.name == "capture" and operand:
            opening = f"with capture_output(display=False) as {operand}:"
            body = indented(body if parse(body).body else f"{body}\npass")
            body = f"from IPython.utils.capture import capture_output\n\n{opening}\n{body}"
        return True, f"{comment}\n{body}"
    if magic.name in ("writefile", "file") and magic.body:
        report(f"{magic.written} is now Python that writes {operand} beside mkdocs.yml")
        mode = "a" if {"-a", "--append"} & set(words) else "w"
        text = magic.body.replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
        opening = f'with open({operand!r}, {mode!r}, encoding="utf-8") as _file:'
        return True, f'{comment}\n{opening}\n    _file.write("""\\\n{text}""")'
    if code := equivalent(magic, variables):
        report(f"{magic.written} is now Python that does the same")
        return True, f"{comment}\n{code}"
    advice = f"; {AS_A_PAGE}" if magic.name and not _IDLE.match(magic.written) else ""
    if magic.target:
        empty = "[]" if magic.name in ("!", "sx") else "None"
        report(
            f"{magic.written} is commented out, and {magic.target} is {empty} in its place{advice}"
        )
        return True, f"{comment}\n{magic.target} = {empty}"
    rest = ", with the rest of its cell" * bool(magic.body)
    report(f"{magic.written} is commented out{rest}{advice}")
    return False, commented(f"{magic.written}\n{magic.body}".rstrip())


def _awaited(code: str) -> str:
    """The cell as the body of a coroutine whose names are the module's."""
    lines, last = code.split("\n"), parse(code).body[-1]
    if isinstance(last, ast.Expr) and not last.col_offset and not code.endswith(";"):
        lines[last.lineno - 1] = f"return {lines[last.lineno - 1]}"
    opening, body = "async def _cell():\n", indented("\n".join(lines))
    scope = symtable.symtable(opening + body, "<cell>", "exec").get_children()[-1]
    names = [symbol.get_name() for symbol in scope.get_symbols() if symbol.is_local()]
    declared = f"    global {', '.join(names)}\n" if names else ""
    return f"import asyncio\n\n\n{opening}{declared}{body}\n\n\nasyncio.run(_cell())"


def _without_markers(code: str) -> str:
    """A comment that would start a cell gets a second #."""
    lines = code.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(code).readline):
        if token.type == tokenize.COMMENT and _MARKER.match(token.line.lstrip()):
            lines[token.start[0] - 1] = lines[token.start[0] - 1].replace("#", "# #", 1)
    return "\n".join(lines)
