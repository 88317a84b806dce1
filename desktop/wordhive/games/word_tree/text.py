"""The tree as lines of text."""

from collections.abc import Iterator

from wordhive.games.word_tree.graph import Graph

BOXES = ("├── ", "└── ", "│   ", "    ")
ASCII = ("|-- ", "`-- ", "|   ", "    ")


def tree_lines(
    graph: Graph,
    *,
    full: bool = False,
    depth: int | None = None,
    dead_ends: bool = True,
    marks: tuple[str, str, str, str] = BOXES,
) -> Iterator[str]:
    """Unless `full`, a word's steps are given once, and its later lines say so."""
    branch, last_branch, trunk, gap = marks
    expanded: set[str] = set()

    def below(key: str, indent: str, level: int) -> Iterator[str]:
        steps = [step for step in graph.steps(key) if dead_ends or graph.chains(step.key)]
        for step in steps:
            last = step is steps[-1]
            line = f"{indent}{last_branch if last else branch}{step.word}"
            if not graph.chains(step.key):
                line += " (dead end)"
            if step.key in expanded:
                yield f"{line} (see above)"
                continue
            yield line
            if level != depth:
                if not full and graph.steps(step.key):
                    expanded.add(step.key)
                yield from below(step.key, indent + (gap if last else trunk), level + 1)

    yield graph.root.word
    if depth != 0:
        yield from below(graph.root.key, "", 1)
