import { type Approver, type Listener, messageOf, tally, type Usage } from "@byhand/core";
import { practiceFetch } from "@byhand/practice";
import { createFetch, explainFailure } from "@byhand/providers/fetch";
import { drawQuestion } from "@byhand/terminal/question";
import OpenAI from "openai";
import { heldWorkspace } from "./held-workspace.ts";
import { createLockstep } from "./lockstep.ts";
import { Message, type Moment } from "./moment.ts";
import { PAGE } from "./question.ts";
import type { Format, Stage } from "./stages.ts";

// Nothing is sent to this reserved name: `practiceFetch` answers inside the page.
const baseUrl = "http://practice.invalid/v1";

// A reader may pause a request for as long as they like, so this is all that a timer allows.
const TIMEOUT_SECONDS = 2_000_000;

export interface LiveConversation {
  messages(): Message[];
  ask(prompt: string): void;
  /** Lets the run go on to its next moment. The last is a `done` or an `error`. */
  next(): Promise<Moment>;
}

/** A conversation with a stage's own code, on the practice model. */
export function startConversation(stage: Stage, format: Format, root: string): LiveConversation {
  const { put, hold, take } = createLockstep<Moment>();
  let replies: Usage[] = [];

  const messages = (): Message[] => Message.array().parse(conversation.messages);
  const tell = (event: Moment["event"]): void => put({ event, messages: messages() });

  const onEvent: Listener = (event) => {
    if (event.type === "reply") replies.push(event.usage);
    tell(event);
  };

  const approve: Approver = async (question) => {
    const drawn = drawQuestion(question, PAGE);
    return new Promise((answer) => tell({ type: "question", drawn, answer }));
  };

  const send: typeof fetch = async (url, init) => {
    await hold();
    return practiceFetch(url, init);
  };
  const target = {
    provider: "practice",
    baseUrl,
    keyName: "",
    wire: format,
    timeout: TIMEOUT_SECONDS,
  };

  const conversation = stage.create({
    model: "practice",
    client: new OpenAI({
      baseURL: baseUrl,
      fetch: createFetch(target, send, { onTraffic: tell }),
      timeout: TIMEOUT_SECONDS * 1000,
      maxRetries: 0,
      // By default the SDK refuses a browser, where anyone could read the key. There is no key here.
      apiKey: "none",
      dangerouslyAllowBrowser: true,
    }),
    workspace: heldWorkspace(root, hold),
    onEvent,
    approve,
  });

  function ask(prompt: string): void {
    replies = [];
    conversation.ask(prompt).then(
      (outcome) => tell({ type: "done", ...outcome, ...tally(replies) }),
      (error: unknown) => tell({ type: "error", message: messageOf(explainFailure(error)) }),
    );
    tell({ type: "prompt", text: prompt });
  }
  return { messages, ask, next: take };
}
