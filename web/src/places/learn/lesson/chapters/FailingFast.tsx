import { Demo } from "../figures/Demo";

export const FailingFast = () => (
  <>
    <p>
      The search is slowest when the answer is false, since it must try everything before it can say
      so. LeetCode follows up by asking how to prune it. Two cheap checks, made before the search
      starts, deal with many of the slow boards.
    </p>
    <h3>Count the letters</h3>
    <p>
      This word needs a B, and the board has none. You can see that at a glance, but the plain
      search finds it out again at the end of every path of six A's. So count first: if the word
      needs more of any letter than the board has, the answer is false.
    </p>
    <Demo
      board="AAAA/AAAA/AAAA/AAAA"
      words="AAAAAABA"
      versions={[{ answer: "word_search" }, { answer: "count_letters" }]}
    />
    <p class="aside">
      Tap a version to step through it; new lines have an orange edge. The count itself reads each
      cell once, which is not a step.
    </p>
    <h3>Start from the rarer end</h3>
    <p>
      Now the board has a B, walled in by C's, so counting does not help. But a path read backwards
      is still a path. There are twelve A's to start from and only one B, so look for the word in
      reverse, and it fails at its second letter.
    </p>
    <Demo
      board="AAAA/AAAA/AACC/AACB"
      words="AAAAAAAB"
      versions={[{ answer: "count_letters" }, { answer: "rarer_end" }]}
    />
    <p>
      Neither check changes the worst case. Look for AAAAAABA on that last board: both its ends are
      common, there are enough of its letters, and the saving is gone.
    </p>
  </>
);
