import { Trie } from "../../stepping/Trie";
import { Demo } from "../figures/Demo";
import { PathCount } from "../figures/PathCount";

const CASE = { board: "CAT/ORE/DOG", words: "CAT, CAR, CORE, COG, ROD" };

export const ManyWords = () => (
  <>
    <p>
      Problem 212 gives you up to 30,000 words, and Boggle a whole dictionary. A search for each
      would walk the same paths over and over. So turn it round: walk the board once, and ask of
      each path whether it spells a word.
    </p>
    <h3>Try every path</h3>
    <p>
      Put the words in a set, and each look-up is quick. It is tempting to think that an n×n board
      then takes about n² steps, or some power of that. Count the paths.
    </p>
    <PathCount />
    <p>
      A 4×4 Boggle board has 16 cells and <b>12,029,640</b> paths. Nearly all are nonsense after two
      or three letters, but a set of whole words cannot tell you so.
    </p>
    <h3>Stop at a dead prefix</h3>
    <p>
      If no word begins with TE, no path that begins so is worth another step. Keep a second set, of
      every beginning of every word, and turn back as soon as the path is not in it. This is the
      idea that matters most.
    </p>
    <Demo {...CASE} versions={[{ answer: "by_set" }, { answer: "by_prefix" }]} />
    <h3>Keep the prefixes in a trie</h3>
    <p>
      A <b>trie</b> is the same prefixes as a tree, with a letter on each node, so CAT and CAR share
      their C and A. The search moves down the tree as it moves over the board. A ringed node ends a
      word.
    </p>
    <Trie
      branches={CASE.words
        .split(", ")
        .sort()
        .map((word) => [word, true])}
      spelled="CA"
    />
    <p>Step forward to see it built, or skip to the first mark.</p>
    <Demo {...CASE} versions={[{ answer: "by_prefix" }, { answer: "by_whole_trie" }]} />
    <p>
      The steps are the same, as it turns back at the same places. But each is cheaper: one look-up
      of one letter, with no string to build and hash. And a tree can do something that the set
      cannot easily do.
    </p>
    <h3>Drop the words that you find</h3>
    <p>
      A word need be found only once. When a node has no words left below it, cut it off. The trie
      shrinks as the search goes on, and later paths die sooner.
    </p>
    <Demo
      board="AAAA/AAAA/AAAA/AAAA"
      words="A, AA, AAA, AAAA, AAAAA, AAAAAA"
      versions={[{ answer: "by_whole_trie" }, { answer: "by_trie" }]}
    />
    <p>
      That is the answer to problem 212. The trie takes time and room in proportion to all the
      words' letters. The search is still O(r·c·3<sup>L</sup>) at worst, where L is now the longest
      word, but the number of words is no longer a factor. For Boggle, add the diagonals.
    </p>
  </>
);
