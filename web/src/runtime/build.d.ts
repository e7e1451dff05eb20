// Constants that the build writes into the scripts; see web/tools/site/assemble.py.

declare const ASSETS: Record<string, { file: string; size: number } | undefined>;

/** From the page. */
declare const WORKER_ADDRESS: string;

/** Left by head-start.ts, for the first `Solver`. */
declare var headStart: { worker: Worker; events: Event[] } | undefined;

/** The assets that Python needs for a first answer. */
declare const FIRST_FILES: string[];

/**
 * For the service worker. `script` is the page's own; `core` is what it needs to open offline.
 * Files are given as their paths and sizes.
 */
declare const DEPLOYMENT: {
  version: string;
  script: string;
  core: Record<string, number>;
  onDemand: Record<string, number>;
};

/** The `info` of Pyodide's lock file, whose list of packages is of no use here. */
declare const PYODIDE_INFO: object;

/** A component imports its own styles. */
declare module "*.css";
