import { Demo } from "../figures/Demo";
import { Growth } from "../figures/Growth";
import { Tracing } from "../figures/Tracing";

export const Diagonals = () => (
  <>
    <p>
      In Boggle, cells that touch at a corner are neighbours too. The search never knew what a
      neighbour is: it only goes through <code>MOVES</code>. So add four offsets to that list, and
      change nothing else.
    </p>
    <p>CRATE needs one diagonal move, from C to R.</p>
    <Demo
      board="CAT/ORE/DOG"
      words="CRATE"
      versions={[
        { answer: "word_search", title: "Four moves" },
        { answer: "word_search", title: "Eight moves", diagonal: true },
      ]}
    />
    <h3>7 for 3</h3>
    <p>A cell now has up to eight neighbours, and again you came from one of them.</p>
    <Tracing board="AAAAA/AAAAA/AAAAA/AAAAA/AAAAA" words="AAAAAAAA" diagonal showsChoices />
    <p>
      So the bound becomes{" "}
      <b>
        r·c·7<sup>L</sup>
      </b>
      . One line of code has made a great difference: on a 4×4, a word of five letters took 1,617
      steps before, and takes 18,193 now. The chart stops where the next run would keep you waiting.
    </p>
    <Growth diagonal />
  </>
);
