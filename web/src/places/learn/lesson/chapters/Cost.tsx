import { Demo } from "../figures/Demo";
import { Growth } from "../figures/Growth";
import { Tracing } from "../figures/Tracing";

export const Cost = () => (
  <>
    <p>
      On a board of r rows and c columns, a word of L letters takes at worst{" "}
      <b>
        r·c·3<sup>L</sup>
      </b>{" "}
      steps. A step is one call.
    </p>
    <h3>Why 3, and not 4</h3>
    <p>
      The worst board is one where every letter fits. Start in the middle of this one, and count the
      ways to go on.
    </p>
    <Tracing board="AAAAA/AAAAA/AAAAA/AAAAA/AAAAA" words="AAAAAAAA" showsChoices />
    <p>
      The first cell has four. Every later one has at most three, because you came from one of its
      neighbours, and that is marked. The code still calls it, but the call ends at once and has no
      calls of its own. So there are r·c starts, and after the first move each letter at most
      triples the paths.
    </p>
    <h3>Measured</h3>
    <p>
      Your device is running the code now, on words like AAAB that fail only at their last letter.
      Each grid line is ten times the one below, so a straight climb is exponential growth.
    </p>
    <Growth />
    <p>
      The real count stays under the bound and bends away from it, since paths run into the edges
      and into themselves. A larger board bends later. At LeetCode's limits, 6×6 and 15 letters, the
      bound is 516,560,652.
    </p>
    <h3>Memory is small</h3>
    <p>
      Only one path exists at a time. It has one call of <code>search</code> for each letter, so the
      stack is at most <b>L</b> deep. The marks are written on the board itself and take no room. A
      set of visited cells would add up to L entries, and a grid of flags r·c.
    </p>
    <Demo board="STA/SKC" words="STACKS" versions={[{ answer: "word_search" }]} />
    <p>
      In an interview: “O(r·c·3<sup>L</sup>) time, and O(L) space for the stack.”
    </p>
  </>
);
