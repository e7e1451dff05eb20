MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def findWords(board: list[list[str]], words: list[str]) -> list[str]:
    rows, cols = len(board), len(board[0])
    wanted, found = set(words), set()
    prefixes = {w[: i + 1] for w in words for i in range(len(w))}

    def search(r: int, c: int, prefix: str) -> None:
        if not (0 <= r < rows and 0 <= c < cols):
            return
        letter = board[r][c]
        if not letter:
            return
        prefix += letter
        if prefix not in prefixes:
            return
        if prefix in wanted:
            found.add(prefix)
        board[r][c] = ""  # choose
        for dr, dc in MOVES:
            search(r + dr, c + dc, prefix)  # explore
        board[r][c] = letter  # un-choose

    for r in range(rows):
        for c in range(cols):
            search(r, c, "")
    return sorted(found)
