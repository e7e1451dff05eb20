MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


class Node:
    def __init__(self) -> None:
        self.children: dict[str, Node] = {}
        self.word = ""


def findWords(board: list[list[str]], words: list[str]) -> list[str]:
    rows, cols = len(board), len(board[0])
    root, found = Node(), []
    for word in words:
        node = root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = Node()
            node = node.children[letter]
        node.word = word

    def search(r: int, c: int, parent: Node) -> None:
        if not (0 <= r < rows and 0 <= c < cols):
            return
        letter = board[r][c]
        if letter not in parent.children:
            return
        node = parent.children[letter]
        board[r][c] = ""  # choose
        if node.word:
            found.append(node.word)
            node.word = ""
        for dr, dc in MOVES:
            search(r + dr, c + dc, node)  # explore
        board[r][c] = letter  # un-choose
        if not node.children:  # all its words are found
            del parent.children[letter]

    for r in range(rows):
        for c in range(cols):
            search(r, c, root)
    return found
