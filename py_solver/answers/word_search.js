const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function exist(board, word) {
  const rows = board.length;
  const cols = board[0].length;

  function search(r, c, i) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return false;
    if (board[r][c] !== word[i]) return false;
    if (i === word.length - 1) return true;
    board[r][c] = ""; // choose
    for (const [dr, dc] of MOVES) {
      if (search(r + dr, c + dc, i + 1)) return true; // explore
    }
    board[r][c] = word[i]; // un-choose
    return false;
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (search(r, c, 0)) return true;
    }
  }
  return false;
}
