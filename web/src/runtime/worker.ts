/**
 * Runs Python's jobs. Each request is a generator from `py_solver.bridge`; they take turns, one
 * step at a time, with messages read in between.
 */

import { type Failure, failureOf } from "./failure";
import { watchDownloads } from "./progress";
import { type Python, type Replies, startPython } from "./python";

export type Order =
  | { type: "ask"; id: number; json: string }
  | { type: "stop" | "cancel"; id: number }
  | { type: "file"; name: string; bytes: Uint8Array };

export type Report =
  | { type: "loading"; progress: number }
  | { type: "ready" | "idle" }
  | { type: "died"; failure: Failure }
  | { type: "reply"; id: number; json: string }
  | { type: "ended"; id: number; failure: Failure };

interface Job {
  replies: Replies;
  started: boolean;
  stopping: boolean;
}

const DOWNLOAD_SHARE = 0.9; // The rest of the progress bar stands for starting Python.

/** In the order of their next turns. */
const jobs = new Map<number, Job>();
const turns = new MessageChannel(); // Unlike a timer, it is not delayed or throttled.
let turnWaiting = false;

watchDownloads((progress) => {
  const share = progress ? progress.received / progress.total : 1;
  report({ type: "loading", progress: share * DOWNLOAD_SHARE });
});
const python = startPython();
python.then(() => report({ type: "ready" }), die);
self.onunhandledrejection = (event: PromiseRejectionEvent) => {
  event.preventDefault(); // Pyodide leaves a failed download unhandled, and the page is told of it.
  die(event.reason);
};
self.onmessage = ({ data }: MessageEvent<Order>) =>
  python.then((started) => obey(data, started)).catch(die);
turns.port1.onmessage = takeTurn;

function obey(order: Order, { replies, write }: Python) {
  if (order.type === "file") {
    write(order.name, order.bytes);
  } else if (order.type === "ask") {
    jobs.set(order.id, { replies: replies(order.json), started: false, stopping: false });
  } else if (order.type === "stop") {
    const job = jobs.get(order.id);
    if (job) job.stopping = true;
  } else {
    jobs.get(order.id)?.replies.destroy();
    jobs.delete(order.id);
  }
  queueTurn();
}

function queueTurn() {
  if (!turnWaiting) turns.port2.postMessage(null);
  turnWaiting = true;
}

function takeTurn() {
  turnWaiting = false;
  const [first] = jobs;
  if (!first) return report({ type: "idle" });
  const [id, job] = first;
  jobs.delete(id);
  const outcome = step(id, job);
  report(outcome);
  if (outcome.type === "died") return;
  if (outcome.type === "reply") jobs.set(id, job);
  else job.replies.destroy();
  queueTurn();
}

function step(id: number, job: Job): Report {
  try {
    // A generator that has not started can be sent nothing but None.
    const { done, value } = job.replies.next((job.started && job.stopping) || undefined);
    job.started = true;
    if (done) return { type: "ended", id, failure: { kind: "crashed", detail: "no answer" } };
    return { type: "reply", id, json: value };
  } catch (error) {
    console.error(error);
    // An exception spoils one request; anything else leaves the interpreter unusable.
    const exception = error instanceof Error && error.name === "PythonError";
    return { type: exception ? "ended" : "died", id, failure: failureOf(error) };
  }
}

function die(error: unknown) {
  report({ type: "died", failure: failureOf(error) });
}

function report(message: Report) {
  self.postMessage(message);
}
