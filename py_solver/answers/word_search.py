MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def exist(board: list[list[str]], word: str) -> bool:
    rows, cols = len(board), len(board[0])

    def search(r: int, c: int, i: int) -> bool:
        if not (0 <= r < rows and 0 <= c < cols):
            return False
        if board[r][c] != word[i]:
            return False
        if i == len(word) - 1:
            return True
        board[r][c] = ""  # choose
        for dr, dc in MOVES:
            if search(r + dr, c + dc, i + 1):  # explore
                return True
        board[r][c] = word[i]  # un-choose
        return False

    for r in range(rows):
        for c in range(cols):
            if search(r, c, 0):
                return True
    return False
