import { parseAnswer } from "@byhand/terminal/question";
import { shallowReactive } from "vue";
import { type Action, withAction } from "./actions.ts";
import { type Card, createNarrator } from "./cards.ts";
import { startConversation } from "./conversation.ts";
import { createDisk, type DiskFile } from "./disk.ts";
import type { Asking, Message } from "./moment.ts";
import type { Format, Stage } from "./stages.ts";
import type { Step, Timeline } from "./timeline.ts";

export interface LiveTimeline extends Timeline {
  readonly format: Format;
  steps: readonly Step[];
  status: Timeline["status"];
  question: Asking | undefined;
  /** The files as they are now. The reader may have edited them since the last step. */
  files: readonly DiskFile[];
  /** All that has been done to it. */
  actions: readonly Action[];
  /** Ignores an action that makes no sense now, such as an answer when nothing was asked. */
  perform(action: Action): Promise<void>;
}

/** A new conversation on fresh files, in which `actions` have been done. */
export async function openTimeline(
  stage: Stage,
  format: Format,
  actions: readonly Action[],
): Promise<LiveTimeline> {
  const timeline = createTimeline(stage, format);
  for (const action of actions) await timeline.perform(action);
  return timeline;
}

function createTimeline(stage: Stage, format: Format): LiveTimeline {
  const disk = createDisk();
  const conversation = startConversation(stage, format, disk.root);
  const narrate = createNarrator();
  let isStepping = false;

  function add(card: Card, messages: readonly Message[]): void {
    timeline.files = disk.read();
    timeline.steps = [...timeline.steps, { card, messages, files: timeline.files }];
  }

  async function takeStep(): Promise<void> {
    const moment = await conversation.next();
    const card = narrate(moment);
    if (!card) return takeStep();
    const { event, messages } = moment;
    add(card, messages);
    if (event.type === "done" || event.type === "error") timeline.status = "idle";
    if (event.type === "question") {
      timeline.status = "asking";
      timeline.question = event;
    }
  }

  function answer(typed: string): void {
    const given = parseAnswer(typed.trim()) ?? { choice: "no" };
    const { messages } = timeline.steps.at(-1) ?? timeline.start;
    add({ kind: "you", title: `You answer ${given.choice}`, text: given.reason }, messages);
    timeline.question?.answer(given);
    timeline.question = undefined;
    timeline.status = "running";
  }

  function isPossible({ type }: Action): boolean {
    if (type === "ask") return timeline.status === "idle";
    if (type === "step") return timeline.status === "running" && !isStepping;
    return type !== "answer" || timeline.status === "asking";
  }

  async function perform(action: Action): Promise<void> {
    if (!isPossible(action)) return;
    timeline.actions = withAction(timeline.actions, action);
    switch (action.type) {
      case "ask":
        timeline.status = "running";
        return conversation.ask(action.prompt);
      case "step":
        isStepping = true;
        await takeStep();
        isStepping = false;
        return;
      case "answer":
        return answer(action.typed);
      case "edit":
      case "written":
        disk.save(action.name, action.text);
        timeline.files = disk.read();
        return;
      case "reset_files":
        disk.reset();
        timeline.files = disk.read();
    }
  }

  const timeline: LiveTimeline = shallowReactive({
    format,
    start: { messages: conversation.messages(), files: disk.read() },
    steps: [],
    status: "idle",
    question: undefined,
    files: disk.read(),
    actions: [],
    perform,
    advance: () => perform({ type: "step" }),
  });
  return timeline;
}
