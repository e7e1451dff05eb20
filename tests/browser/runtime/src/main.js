import { Viewport } from "../../../../web/src/board/viewport";
import { assetUrl } from "../../../../web/src/runtime/assets";
import { define } from "../../../../web/src/runtime/definitions";
import { keepOffline } from "../../../../web/src/runtime/offline";
import { watchDownloads } from "../../../../web/src/runtime/progress";
import { Solver } from "../../../../web/src/runtime/solver";

const states = [];
const solver = new Solver({ onState: (state) => states.push(state) });
/** A request's result, or else its failure, or its error as text. */
const ask = (request, options) =>
  solver.ask(request.op, request, options).catch((error) => error.failure ?? String(error));

Object.assign(window, {
  ask,
  assetUrl,
  define,
  keepOffline,
  solver,
  states,
  Viewport,
  watchDownloads,
});
