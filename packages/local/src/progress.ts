// The entry point `@byhand/local/progress`. It needs nothing of Node, so it runs in a browser.

/** `fetch`, plus a callback that the in-process model calls whenever it makes progress. */
export type Sender = (
  input: string | URL | Request,
  init?: RequestInit,
  onProgress?: () => void,
) => Promise<Response>;

/** Marks a reply whose keep-alives mean progress. Other servers send them even when stuck. */
export const PROGRESS_HEADER = "byhand-progress";
