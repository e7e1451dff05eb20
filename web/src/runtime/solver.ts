/** The page's side of Python: promises for requests, and care of the worker that answers them. */

import type { Ops } from "../../generated/bridge";
import { assetUrl } from "./assets";
import { download } from "./downloads";
import { type Failure, failureOf, PuzzleError, SolverFailure } from "./failure";
import { reloadIfRedeployed } from "./offline";
import type { Order, Report } from "./worker";

export type Op = keyof Ops;
export type RequestOf<Name extends Op> = Ops[Name]["request"];
export type ResultOf<Name extends Op> = Ops[Name]["result"];

export interface State {
  phase: "loading" | "ready" | "failed";
  /** Of the loading, from 0 to 1. */
  progress: number;
  failure?: Failure;
}

export interface AskOptions<Result = unknown> {
  /** Called now and then during long work. Only `solve` sends a `partial` result. */
  onProgress?(reply: { progress: number; partial?: Result }): void;
  /** Cancels: the promise rejects with an AbortError. */
  signal?: AbortSignal;
  /** Asks Python to finish now, with what it has. */
  stop?: AbortSignal;
  /** The language of errors, warnings and reasons, if it is not English. */
  locale?: string;
  /** The user's own, by name. */
  files?: Record<string, () => Promise<Uint8Array>>;
}

interface Request extends AskOptions {
  json: string;
  supplied: Set<string>;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

type Reply =
  | { progress: number; partial?: unknown }
  | { result: unknown }
  | { error: string; option?: string }
  | { need: string };

const WORKER = "worker.js";
// Seconds of silence to bear from the worker. One step may have to load millions of words, so it
// gets long, unless the user has moved on or pressed Stop.
const PATIENCE = { loading: 30, working: 120, interrupted: 10 };

export class Solver {
  #onState;
  #phase: State["phase"] = "loading";
  #worker: Worker | null = null;
  /** By the id of their current attempt. */
  #requests = new Map<number, Request>();
  #lastId = 0;
  /** Whether a step may be running, even for a request that was cancelled. */
  #busy = false;
  #interrupted = false;
  #failedToStart = false;
  #silence = 0;
  #watchdog = 0;

  /** Starts loading Python at once. */
  constructor({ onState = () => {} }: { onState?: (state: State) => void } = {}) {
    this.#onState = onState;
    this.#start();
  }

  /** After any failure. Loads Python again if need be, or the page if its files are gone. */
  retry() {
    this.#revive();
    reloadIfRedeployed();
  }

  /** Rejects with a PuzzleError, a SolverFailure or an AbortError. */
  ask<Name extends Op>(
    op: Name,
    request: RequestOf<Name>,
    options: AskOptions<ResultOf<Name>> = {},
  ): Promise<ResultOf<Name>> {
    const { signal, stop, locale } = options;
    const listening = new AbortController();
    return new Promise<ResultOf<Name>>((resolve, reject) => {
      if (signal?.aborted) return reject(cancellation());
      const json = JSON.stringify({ ...request, op, locale });
      const asked: Request = { ...options, json, supplied: new Set(), resolve, reject };
      const untilSettled = { signal: listening.signal };
      signal?.addEventListener("abort", () => this.#cancel(asked), untilSettled);
      stop?.addEventListener("abort", () => this.#interrupt(asked, "stop"), untilSettled);
      this.#send(asked);
    }).finally(() => listening.abort());
  }

  #revive() {
    if (!this.#worker) this.#start();
  }

  #start() {
    // The browser's cache may hold the very script that failed.
    const query = this.#failedToStart ? `?${Date.now()}` : "";
    const { worker, events } = globalThis.headStart ?? {
      worker: new Worker(assetUrl(WORKER) + query, { type: "module" }),
      events: [],
    };
    globalThis.headStart = undefined;
    const listener = (event: Event) => worker === this.#worker && this.#onEvent(event);
    worker.onmessage = worker.onerror = (event: Event) => {
      event.preventDefault();
      listener(event);
    };
    this.#worker = worker;
    this.#silence = 0;
    // Counting ticks, not time, forgives a phone that put the whole page to sleep.
    this.#watchdog = self.setInterval(() => this.#tick(), 1000);
    this.#enter({ phase: "loading", progress: 0 });
    events.forEach(listener);
  }

  #onEvent(event: Event) {
    if (event instanceof MessageEvent) this.#hear(event.data);
    else if (event instanceof ErrorEvent && event.message) this.#fail(failureOf(event.message));
    else this.#fail({ kind: "offline", file: WORKER });
  }

  /** Returns the requests that the worker had not finished. */
  #terminate(): Request[] {
    const unfinished = [...this.#requests.values()];
    this.#requests.clear();
    this.#worker?.terminate();
    this.#worker = null;
    this.#busy = this.#interrupted = false;
    clearInterval(this.#watchdog);
    return unfinished;
  }

  #fail(failure: Failure) {
    this.#failedToStart = this.#phase === "loading";
    for (const request of this.#terminate()) request.reject(new SolverFailure(failure));
    this.#enter({ phase: "failed", progress: 0, failure });
  }

  #enter(state: State) {
    this.#phase = state.phase;
    this.#onState(state);
  }

  #tick() {
    const loading = this.#phase === "loading";
    this.#silence = loading || this.#busy ? this.#silence + 1 : 0;
    if (this.#silence >= (loading ? PATIENCE.loading : PATIENCE.working)) {
      this.#fail(
        loading ? { kind: "stalled", file: WORKER } : { kind: "hung", seconds: this.#silence },
      );
    } else if (!loading && this.#interrupted && this.#silence >= PATIENCE.interrupted) {
      this.#replaceStuckWorker();
    }
  }

  #replaceStuckWorker() {
    const hung = new SolverFailure({ kind: "hung", seconds: this.#silence });
    const unfinished = this.#terminate();
    this.#start();
    for (const request of unfinished) {
      request.supplied.clear();
      if (request.stop?.aborted) request.reject(hung);
      else this.#send(request);
    }
  }

  #send(request: Request) {
    this.#revive();
    const id = ++this.#lastId;
    this.#requests.set(id, request);
    this.#order({ type: "ask", id, json: request.json });
    if (request.stop?.aborted) this.#order({ type: "stop", id });
  }

  #cancel(request: Request) {
    const id = this.#interrupt(request, "cancel");
    if (id) this.#requests.delete(id);
    request.reject(cancellation());
  }

  #interrupt(request: Request, type: "stop" | "cancel") {
    const [id] = [...this.#requests].find(([, other]) => other === request) ?? [];
    if (id) {
      this.#order({ type, id });
      this.#interrupted = true;
    }
    return id;
  }

  #order(order: Order) {
    this.#busy = true;
    this.#worker?.postMessage(order);
  }

  #hear(report: Report) {
    this.#silence = 0;
    this.#interrupted = false;
    if (report.type === "idle") {
      this.#busy = this.#requests.size > 0; // A request may have crossed this report.
    } else if (report.type === "loading" && this.#phase === "loading") {
      this.#enter({ phase: "loading", progress: report.progress });
    } else if (report.type === "ready") {
      this.#enter({ phase: "ready", progress: 1 });
    } else if (report.type === "died") {
      this.#fail(report.failure);
    } else if (report.type === "reply") {
      this.#receive(report.id, report.json);
    } else if (report.type === "ended") {
      this.#requests.get(report.id)?.reject(new SolverFailure(report.failure));
      this.#requests.delete(report.id);
    }
  }

  #receive(id: number, json: string) {
    const request = this.#requests.get(id);
    if (!request) return;
    const reply: Reply = JSON.parse(json);
    if ("result" in reply) request.resolve(reply.result);
    else if ("error" in reply) request.reject(new PuzzleError(reply.error, reply.option));
    else if ("need" in reply) this.#supply(request, reply.need);
    else return request.onProgress?.(reply);
    this.#requests.delete(id);
  }

  /** Hand Python a file that it lacks, and ask again. */
  async #supply(request: Request, name: string) {
    try {
      if (request.supplied.has(name)) throw new Error(`Python could not open ${name}.`);
      request.supplied.add(name);
      const bytes = await (request.files?.[name]?.() ?? download(`data/${name}`));
      if (request.signal?.aborted) return;
      this.#revive();
      this.#order({ type: "file", name, bytes });
      this.#send(request);
    } catch (error) {
      request.reject(error instanceof PuzzleError ? error : new SolverFailure(failureOf(error)));
    }
  }
}

function cancellation() {
  return new DOMException("The request was cancelled.", "AbortError");
}
