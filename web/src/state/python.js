/** Asking Python. Importing this sets it loading, before anything is drawn. */

import { signal } from "@preact/signals-core";
import { PuzzleError, Solver, SolverFailure } from "../runtime/solver.js";
import { bytesOfList } from "./lists.js";

export const python = signal({ phase: "loading", progress: 0, message: "" });
export const solver = new Solver({
  onState(state) {
    python.value = {
      ...state,
      message: state.failure ? new SolverFailure(state.failure).message : "",
    };
  },
});

/** Whether trying again may help, as opposed to mending the input. @param {Error} error */
export const isOutage = (error) => !(error instanceof PuzzleError);

/**
 * @param {string} op
 * @param {{list?: {id: string, name: string} | null} & Record<string, unknown>} request
 * @param {import("../runtime/solver.js").AskOptions<any>} [options]
 * @returns {Promise<[result: any, error: (Error & {option?: string}) | null]>}
 */
export async function ask(op, request, options = {}) {
  const { list } = request;
  const files = list ? { [list.id]: () => bytesOfList(list) } : {};
  try {
    return [await solver.ask(/** @type {any} */ (op), request, { files, ...options }), null];
  } catch (error) {
    return [null, /** @type {Error} */ (error)];
  }
}
