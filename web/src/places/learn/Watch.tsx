import { useEffect, useMemo } from "preact/hooks";
import type { Case } from "../../../generated/bridge";
import { problem as linkProblem } from "../../puzzle/status";
import { go } from "../../state/address";
import { draftOf, type Problem } from "../../state/drafts";
import { placeOf } from "../../state/fragment";
import { isWatchable, savedPuzzles, watchLink } from "../../state/saved";
import { Alert } from "../../ui/Alert";
import { problemWith, useReportedState } from "../../ui/asking";
import { Button } from "../../ui/Button";
import { Select, Toggle } from "../../ui/fields";
import { Menu } from "../../ui/Menu";
import { ANSWERS, ANY_BOARD, type Answer, problemOf, sourceOf, TITLES } from "./answers";
import { CaseFields, caseParts, changeCase, movesDiagonally, useCase } from "./case";
import { ClosedPython } from "./closed/closed";
import { givenTo } from "./code/judging";
import { type Search, Stepper } from "./stepping/Stepper";

/** Code that can be watched. A link names it by `code`. */
interface Choice {
  name: string;
  title: string;
  search: Search;
  isOwn?: boolean;
}

/** Steps through a model answer, or the learner's own Python, on any board. */
export function Watch() {
  const parts = caseParts();
  const asked = useCase();
  useReportedState(asked);
  const closed = useMemo(() => new ClosedPython(), []);
  useEffect(() => () => closed.close(), [closed]);

  const read = asked.result;
  const choices = read ? choicesFor(read, read.request) : [];
  const usual = read?.words.length === 1 ? "word_search" : "by_trie";
  const named = (name: string) => choices.find((choice) => choice.name === name);
  const chosen = named(parts.code) ?? named(usual) ?? choices[0];
  return (
    <main class="learn watch" lang="en">
      <div class="watch-controls">
        <CaseFields
          parts={parts}
          placeholder={read?.words.join(", ") || "Every word"}
          onChange={changeCase}
        />
        <div class="row">
          <Select
            label="Code"
            choices={choices.map(({ name, title }) => [name, title])}
            value={chosen?.name}
            onChoose={(code) => changeCase({ code })}
          />
          {!chosen?.isOwn && (
            <Toggle
              label="Diagonals"
              isOn={movesDiagonally()}
              onSwitch={(isOn) => changeCase({ diagonal: isOn ? "1" : "0" })}
            />
          )}
          <SolveBoards />
        </div>
      </div>
      <Alert problem={linkProblem.value ?? problemWith(asked.error)} />
      <p role="status" class={read ? "unseen" : "aside"}>
        {asked.isWaiting ? "Reading the board…" : chosen?.title}
      </p>
      {chosen && (
        <Stepper
          search={chosen.search}
          closed={chosen.isOwn ? closed : undefined}
          boardId="board"
        />
      )}
    </main>
  );
}

/** What can take the case. A search for one word is offered only if there is one. */
function choicesFor(read: Case, puzzle: Search["puzzle"]): Choice[] {
  const [{ board, words, isPlain }, diagonal] = [read, movesDiagonally()];
  const problems: Problem[] = words.length === 1 ? ["exist", "findWords"] : ["findWords"];
  const model = (answer: Answer): Choice => ({
    name: answer,
    title: TITLES[answer],
    search: { source: sourceOf(answer, diagonal), problem: problemOf(answer), board, words },
  });
  const own = (problem: Problem): Choice[] => {
    const source = draftOf(problem, "python");
    if (!source) return [];
    const search = { source, problem, ...givenTo(problem, read) };
    return [{ name: problem, title: `Your ${problem}`, search, isOwn: true }];
  };
  const anyBoard: Choice = {
    name: "any_board",
    title: "A trie, any board",
    search: { source: ANY_BOARD, problem: "findWords", board, words, puzzle },
  };
  if (!isPlain) return [anyBoard];
  return [...problems.flatMap((each) => ANSWERS[each].map(model)), ...problems.flatMap(own)];
}

const SolveBoards = () => (
  <Menu icon="recent" label="Open a board from Solve">
    <SavedBoards />
  </Menu>
);

/** Apart from its menu, so that the saved puzzles are read only once that is open. */
function SavedBoards() {
  const links = savedPuzzles().filter(({ link }) => placeOf(link) === "solve" && isWatchable(link));
  return (
    <>
      {!links.length && <p class="aside">Boards that you enter in Solve are listed here.</p>}
      {links.map(({ id, link, glance }) => (
        <Button key={id} class="quiet" onClick={() => go(watchLink(link))}>
          {(glance ?? link.board).replaceAll("\n", "/").slice(0, 24)}
        </Button>
      ))}
    </>
  );
}
