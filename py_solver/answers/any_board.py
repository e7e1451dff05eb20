from py_solver.board import Cell
from py_solver.trie import Node, Trie


def find_words(
    tiles: dict[Cell, tuple[str, ...]],  # the ways to read each
    neighbours: dict[Cell, list[Cell]],
    trie: Trie,
    shortest: int,
    prune: bool = True,
) -> list[str]:
    path: list[Cell] = []
    found: list[str] = []

    def search(cells: list[Cell], before: str, parent: Node | None) -> None:
        for cell in cells:
            if cell in path:
                continue  # refuse
            for letters in tiles[cell]:
                prefix = before + letters
                node = parent and parent.descend(letters)
                if prune and not node:
                    continue  # refuse
                path.append(cell)  # choose
                is_word = node and node.word and len(prefix) >= shortest
                if is_word and prefix not in found:
                    found.append(prefix)  # found
                goes_on = node and node.expand()
                if goes_on or (not prune and len(prefix) < trie.longest):
                    search(neighbours[cell], prefix, node)  # explore
                path.pop()  # un-choose

    search(list(tiles), "", trie.root)
    return found
