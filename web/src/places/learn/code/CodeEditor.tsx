import { useLayoutEffect, useRef } from "preact/hooks";
import { openInLearn, solutionIn } from "../../../entering/leetcode";
import { failureText } from "../../../language/failures";
import { assetUrl } from "../../../runtime/assets";
import { download } from "../../../runtime/downloads";
import { failureOf } from "../../../runtime/failure";
import type { Code } from "../../../state/drafts";
import type { Reply } from "../../../state/python";
import { problemWith, useReply } from "../../../ui/asking";
import { ActionLink } from "../../../ui/Button";
import { useLatest } from "../../../ui/hooks";
import { Listing } from "../stepping/Listing";

type Library = typeof import("./editor");

interface Props {
  code: Code;
  /** The line at fault. */
  blamed?: number | null;
  onChange(source: string): void;
  onRun(): void;
}

const EDITOR = "code/editor.js";

/** Until the editor has come, the code can be read. Give it a key for each draft. */
export function CodeEditor(props: Props) {
  const { result: library, error } = useReply(EDITOR, fetchEditor);
  if (library) return <Mounted library={library} {...props} />;
  return (
    <div>
      <Listing source={props.code.source} />
      <p class={error ? "warning" : "aside"}>
        {error?.message ?? "Fetching the editor…"}{" "}
        <ActionLink action={problemWith(error)?.remedy} />
      </p>
    </div>
  );
}

async function fetchEditor(): Promise<Reply<Library>> {
  try {
    await download(EDITOR); // Browsers remember a failed import, but this can be tried again.
    return [await import(assetUrl(EDITOR)), undefined];
  } catch (error) {
    return [undefined, new Error(failureText(failureOf(error)))];
  }
}

function Mounted({ library, ...props }: Props & { library: Library }) {
  const { code, blamed } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<InstanceType<Library["Editor"]>>(null);
  const latest = useLatest(props);
  useLayoutEffect(() => {
    if (!host.current) return;
    editor.current = new library.Editor(host.current, {
      ...latest.current.code,
      onChange: (source) => latest.current.onChange(source),
      onRun: () => latest.current.onRun(),
    });
    return () => editor.current?.destroy();
  }, [library, latest]);
  useLayoutEffect(() => editor.current?.show(code.source), [code.source]);
  useLayoutEffect(() => editor.current?.blame(blamed ?? 0), [blamed]);

  /** A solution of the other problem, or in the other language, goes to its own draft. */
  function redirect(event: ClipboardEvent) {
    const pasted = solutionIn(event.clipboardData?.getData("text/plain") ?? "");
    if (!pasted || (pasted.language === code.language && pasted.problem === code.problem)) return;
    event.preventDefault();
    event.stopPropagation();
    openInLearn(pasted.source);
  }
  return <div ref={host} class="code-editor" translate={false} onPasteCapture={redirect} />;
}
