/**
 * The build puts this inside the page, so that Python loads while the page's own script does.
 * The first `Solver` takes the worker over, with all that it has said by then.
 */

const worker = new Worker(WORKER_ADDRESS, { type: "module" });
const events: Event[] = [];
worker.onmessage = worker.onerror = (event: Event) => {
  event.preventDefault();
  events.push(event);
};
globalThis.headStart = { worker, events };

export {};
