import { sourceOf } from "../../answers";
import { Listing } from "../../stepping/Listing";
import { Demo } from "../figures/Demo";

export const Backtracking = () => (
  <>
    <p>
      The whole answer is one function that calls itself. <code>search(r, c, i)</code> answers a
      smaller question: can the word, from its letter <code>i</code> on, be traced from row{" "}
      <code>r</code> and column <code>c</code>?
    </p>
    <p>
      Step through it here. At the top E it meets the dead end that you met, and backs out as you
      did. The double arrow skips to the next mark.
    </p>
    <div class="whole">
      <Demo board="SEA/ENT/EDO" words="SEED" versions={[{ answer: "word_search" }]} />
    </div>
    <h3>First, the ways to stop</h3>
    <p>
      Lines 8 to 11 say no: the cell is off the board, or has the wrong letter. Lines 12 and 13 say
      yes: the letter was right, and it was the last. Their order matters, as each test makes the
      next one safe.
    </p>
    <h3>Then the three moves</h3>
    <ul>
      <li>
        <b>Choose</b>, line 14. Blank the cell. A blank equals no letter, so line 10 now refuses a
        used cell too, with no test of its own.
      </li>
      <li>
        <b>Explore</b>, lines 15 to 17. Ask each neighbour for the rest of the word. One yes is
        enough, and it is handed straight up through all the calls.
      </li>
      <li>
        <b>Un-choose</b>, line 18. All four said no, so put the letter back. A call that fails
        leaves the board exactly as it found it.
      </li>
    </ul>
    <p>
      Lines 21 to 24 try every cell as the start. Change the word to SEEN to see them all fail, and
      each mark taken back.
    </p>
    <p class="aside">
      When the word is found, this code returns with its marks still on the board. LeetCode does not
      mind. If your caller needs the board again, put the letter back before line 17 too.
    </p>
    <details class="fold">
      <summary>The same in JavaScript</summary>
      <Listing source={sourceOf("word_search", false, "javascript")} />
    </details>
  </>
);
