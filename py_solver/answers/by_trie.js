const MOVES = [[0, 1], [1, 0], [0, -1], [-1, 0]];

class Node {
  children = new Map();
  word = "";
}

function findWords(board, words) {
  const rows = board.length;
  const cols = board[0].length;
  const root = new Node();
  const found = [];
  for (const word of words) {
    let node = root;
    for (const letter of word) {
      if (!node.children.has(letter)) node.children.set(letter, new Node());
      node = node.children.get(letter);
    }
    node.word = word;
  }

  function search(r, c, parent) {
    if (r < 0 || r >= rows || c < 0 || c >= cols) return;
    const letter = board[r][c];
    const node = parent.children.get(letter);
    if (!node) return;
    board[r][c] = ""; // choose
    if (node.word) found.push(node.word);
    node.word = "";
    for (const [dr, dc] of MOVES) {
      search(r + dr, c + dc, node); // explore
    }
    board[r][c] = letter; // un-choose
    if (node.children.size === 0) parent.children.delete(letter);
  }

  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) search(r, c, root);
  }
  return found;
}
