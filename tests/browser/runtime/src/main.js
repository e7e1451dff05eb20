import { assetUrl } from "../../../../web/src/runtime/assets.js";
import { define } from "../../../../web/src/runtime/definitions.js";
import { keepOffline } from "../../../../web/src/runtime/offline.js";
import { Solver } from "../../../../web/src/runtime/solver.js";

const states = [];
const solver = new Solver({ onState: (state) => states.push(state) });
/** A request's result, or its error as text. */
const ask = (request, options) => solver.ask(request, options).catch(String);

Object.assign(window, { ask, assetUrl, define, keepOffline, solver, states });
