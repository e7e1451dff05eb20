const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

function findWords(board, words) {
  const rows = board.length;
  const cols = board[0].length;
  const wanted = new Set(words);
  const found = new Set();
  const prefixes = new Set();
  for (const word of words) {
    for (let i = 1; i <= word.length; i++) prefixes.add(word.slice(0, i));
  }

  function search(r, c, before) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return;
    const letter = board[r][c];
    if (!letter) return;
    const prefix = before + letter;
    if (!prefixes.has(prefix)) return;
    if (wanted.has(prefix)) found.add(prefix);
    board[r][c] = ""; // choose
    for (const [dr, dc] of MOVES) {
      search(r + dr, c + dc, prefix); // explore
    }
    board[r][c] = letter; // un-choose
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) search(r, c, "");
  }
  return [...found];
}
