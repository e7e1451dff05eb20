import { Tracing } from "../figures/Tracing";

export const TheProblem = () => (
  <>
    <p>
      LeetCode's problem 79, <i>Word Search</i>, gives you a board of letters and a word. Can the
      word be traced on the board? Problem 212, <i>Word Search II</i>, asks it of many words, as
      Boggle does.
    </p>
    <p>
      Each letter must be <b>beside, above or below</b> the one before. Try RATE.
    </p>
    <Tracing board="CAT/ORE/DOG" words="RATE" />
    <p>
      There is one more rule, and it is the one that makes the problem hard:{" "}
      <b>no cell may be used twice</b>. Try ABA. You will not manage it, and here the answer is
      false.
    </p>
    <Tracing board="AB" words="ABA" />
    <h3>Sometimes you must go back</h3>
    <p>
      Trace SEED, and take the E in the top row first. It looks as good as the other E, and only
      trying it can tell them apart.
    </p>
    <Tracing board="SEA/ENT/EDO" words="SEED" />
    <p>
      You took back your last choice, kept the earlier ones, and tried the next. That is{" "}
      <b>backtracking</b>. Expect it in any problem with these three signs:
    </p>
    <ul>
      <li>The answer is built from a row of choices: here, a cell for each letter.</li>
      <li>What you may choose depends on all that you chose before: the cells that are used.</li>
      <li>A bad start can be seen before the end: one wrong letter is enough.</li>
    </ul>
    <p>
      The second sign is why a flood fill, which visits each cell once and for all, will not do. A
      cell that is useless to one path may be just what another needs.
    </p>
    <p class="aside">
      Every board in this lesson is yours to change. Type other letters, with a / between the rows.
    </p>
  </>
);
