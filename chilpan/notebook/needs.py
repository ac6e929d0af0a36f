"""Which of a module's statements must have run before others can run, or be called."""

from collections.abc import Iterable, Sequence

from chilpan.code.modules import Module
from chilpan.code.project import Project
from chilpan.code.reach import Reach
from chilpan.code.statements import Statement


class Needs:
    """Names each statement once, so that a page's steps together cost one walk of its module.

    Of the `ordered` statements, each needs all those before it.
    """

    def __init__(self, project: Project, module: Module, ordered: Sequence[Statement]) -> None:
        self.module, self.ordered, self.reach = module, ordered, Reach(project)
        self._numbers = {statement: number for number, statement in enumerate(ordered, 1)}
        self._importing = [statement for statement in ordered if statement.imports]
        self._taken = 0  # how many of the ordered ones are needed so far

    def more_for(self, statements: Iterable[Statement]) -> set[Statement]:
        """These, and what they need beyond what the earlier ones did."""
        needs, waiting = set[Statement](), list(statements)
        while waiting:
            known_imports = len(self.reach.imports)
            followed = self.reach.add(self.module, *waiting).followed
            found = [each for home, each in followed if home is self.module]
            needs.update(each for each in found if each in self.module.places)
            if len(self.reach.imports) > known_imports:
                imported = {each for home, each in self.reach.imports if home is self.module}
                found += (each for each in self._importing if not imported.isdisjoint(each.imports))
            last = max([self._taken, *(self._numbers.get(each, 0) for each in found)])
            waiting, self._taken = list(self.ordered[self._taken : last]), last
        return needs
