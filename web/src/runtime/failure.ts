/** What can go wrong through no fault of the puzzle. The page words each kind for the user. */

export type Failure =
  /** A file of the site's did not come: with no answer, too slowly, or with the wrong size. */
  | { kind: "offline" | "stalled" | "damaged"; file: string }
  /** The server answered with an error. */
  | { kind: "unavailable"; file: string; status: number }
  /** The one kind for which trying again cannot help. */
  | { kind: "old-browser" }
  /** Python raised an exception that nothing expected, or died. */
  | { kind: "crashed"; detail: string }
  /** Python was given up, after saying nothing for so long. */
  | { kind: "hung"; seconds: number };

/** Its message is for a developer. */
export class SolverFailure extends Error {
  name = "SolverFailure";

  constructor(readonly failure: Failure) {
    const { kind, ...parts } = failure;
    const subject = "file" in failure ? "A file could not be fetched" : "Python could not answer";
    super(`${subject} (${[kind, ...Object.values(parts)].join(", ")}).`);
  }
}

/** Bad input. The message names the cause and the place. */
export class PuzzleError extends Error {
  name = "PuzzleError";

  constructor(
    message: string,
    /** The one at fault, if it is an option. */
    readonly option?: string,
  ) {
    super(message);
  }
}

/** Whatever was thrown, as plain data that can be sent from a worker. */
export function failureOf(error: unknown): Failure {
  if (error instanceof SolverFailure) return error.failure;
  // The last line, since a Python error's message is its whole traceback.
  const text = (error instanceof Error ? error.message : String(error)).trim();
  return { kind: "crashed", detail: text.slice(text.lastIndexOf("\n") + 1) };
}
