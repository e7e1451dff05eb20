import { sourceOf } from "../../answers";
import { Listing } from "../../stepping/Listing";
import { Demo } from "../figures/Demo";

const SOURCE = sourceOf("word_search");

export const Backtracking = () => (
  <>
    <p>
      The whole answer is one function that calls itself. <code>search(r, c, i)</code> answers a
      smaller question: can the word, from its letter <code>i</code> on, be traced from row{" "}
      <code>r</code> and column <code>c</code>?
    </p>
    <h3>First, the ways to stop</h3>
    <Listing source={SOURCE} span={[7, 13]} />
    <p>
      No, if the cell is off the board or has the wrong letter. Yes, if the letter was right and was
      the last. The order matters: each test relies on those before it.
    </p>
    <h3>Then the three moves</h3>
    <Listing source={SOURCE} span={[14, 19]} />
    <ul>
      <li>
        <b>Choose.</b> Mark the cell by blanking it. A blank equals no letter, so line 10 now
        refuses a used cell too, with no test of its own.
      </li>
      <li>
        <b>Explore.</b> Ask each neighbour for the rest of the word. One yes is enough, and it is
        handed straight up through all the calls.
      </li>
      <li>
        <b>Un-choose.</b> All four said no, so put the letter back. A call that fails leaves the
        board exactly as it found it.
      </li>
    </ul>
    <h3>Start anywhere</h3>
    <Listing source={SOURCE} span={[21, 25]} />
    <p>
      Now step through it. At the top E it meets the dead end that you met, and backs out as you
      did. The double arrow skips to the next change of the marks.
    </p>
    <Demo board="SEA/ENT/EDO" words="SEED" versions={[{ answer: "word_search" }]} />
    <p>Change the word to SEEN to see every start fail, and every mark taken back.</p>
    <p class="aside">
      When the word is found, this code returns with its marks still on the board. LeetCode does not
      mind. If your caller needs the board again, put the letter back before line 17 too.
    </p>
    <details class="fold">
      <summary>The whole answer in Python</summary>
      <Listing source={SOURCE} />
    </details>
    <details class="fold">
      <summary>The same in JavaScript</summary>
      <Listing source={sourceOf("word_search", false, "javascript")} />
    </details>
  </>
);
