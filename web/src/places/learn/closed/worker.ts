/** Answers requests that run a learner's code. It can fetch nothing, so it is given its files. */

import { load } from "../../../../../py_solver/judging/languages/javascript.mjs";
import type { Bytes } from "../../../runtime/downloads";
import { type Failure, failureOf } from "../../../runtime/failure";
import { startPythonFrom } from "../../../runtime/python";

/** A reply of `py_solver.bridge`, or why there will be none. */
export type Report = { json: string } | { failure: Failure };

const report = (message: Report) => self.postMessage(message);

// The first message has the files, and each later one a request.
self.onmessage = ({ data: files }: MessageEvent<Record<string, Bytes>>) => {
  const starting = startPythonFrom(files);
  self.onmessage = async ({ data: request }: MessageEvent<string>) => {
    try {
      const python = await starting;
      python.useJavaScript(load);
      report({ json: '{"progress":0}' });
      const replies = python.replies(request);
      for (let next = replies.next(); !next.done; next = replies.next())
        report({ json: next.value });
    } catch (error) {
      report({ failure: failureOf(error) });
    }
  };
};
