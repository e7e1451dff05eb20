"""The baseline: a trie of dicts, and a recursive search with bounds checks and a visited set."""

END = ""


def make_trie(words):
    trie = {}
    for word in words:
        node = trie
        for letter in word:
            node = node.setdefault(letter, {})
        node[END] = word
    return trie


def find_all(rows, trie):
    """Each word on the board, with a path."""
    found, visited, path = {}, set(), []

    def search(row, column, parent):
        inside = 0 <= row < len(rows) and 0 <= column < len(rows[0])
        if not inside or (row, column) in visited or rows[row][column] not in parent:
            return
        node = parent[rows[row][column]]
        visited.add((row, column))
        path.append((row, column))
        if END in node and node[END] not in found:
            found[node[END]] = tuple(path)
        for down in -1, 0, 1:
            for across in -1, 0, 1:
                if down or across:
                    search(row + down, column + across, node)
        path.pop()
        visited.remove((row, column))

    for row in range(len(rows)):
        for column in range(len(rows[0])):
            search(row, column, trie)
    return found
