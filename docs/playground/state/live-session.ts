import { shallowReactive } from "vue";
import { z } from "zod";
import { Action, withoutLastRun, withoutRuns } from "../run/actions.ts";
import type { DiskFile } from "../run/disk.ts";
import { type LiveTimeline, openTimeline } from "../run/live.ts";
import { Format, type Stage } from "../run/stages.ts";
import { createPlayer, type Player } from "./player.ts";
import { keepSaved, load } from "./storage.ts";

const Saved = z.object({
  format: Format,
  actions: z.array(Action).readonly(),
  position: z.int(),
  prompt: z.string(),
  openFile: z.string(),
});
type Saved = z.output<typeof Saved>;

/** All that the reader has done on one stage. No two stages share any of it. */
export interface LiveSession {
  readonly stage: Stage;
  readonly player: Player;
  timeline: LiveTimeline;
  prompt: string;
  /** The name of the file in the editor. */
  openFile: string;
  /** Starts a run on the prompt. It replaces a run that has not ended, but not its writes. */
  ask(): Promise<void>;
  answer(typed: string): Promise<void>;
  /** Drops the conversation and what it wrote, and keeps the reader's edits. */
  restart(): Promise<void>;
  /** Starts a new conversation, on the files as they are. */
  changeFormat(format: Format): Promise<void>;
}

export async function openLiveSession(stage: Stage): Promise<LiveSession> {
  const name = `stage-${stage.number}`;
  const [prompt] = stage.prompts;
  const fresh: Saved = { format: "chat", actions: [], position: 0, prompt, openFile: "README.md" };
  // Damaged actions can have the right shape and still fail, such as an edit to a folder.
  const session = await restore(stage, load(name, Saved) ?? fresh).catch(() =>
    restore(stage, fresh),
  );
  keepSaved(name, (): Saved => {
    const { timeline, player, prompt, openFile } = session;
    const { format, actions } = timeline;
    return { format, actions, position: player.position, prompt, openFile };
  });
  return session;
}

async function restore(stage: Stage, saved: Saved): Promise<LiveSession> {
  const player = createPlayer(() => session.timeline);

  /** Swaps the conversation for one made of `actions`, in which the files are as in `files`. */
  async function reopen(
    format: Format,
    actions: readonly Action[],
    files: readonly DiskFile[],
  ): Promise<void> {
    player.pause();
    const timeline = await openTimeline(stage, format, actions);
    for (const { name, text } of files) {
      const isThere = timeline.files.some((file) => file.name === name && file.text === text);
      if (!isThere) await timeline.perform({ type: "written", name, text });
    }
    session.timeline = timeline;
    player.showLatest();
  }

  const session: LiveSession = shallowReactive({
    stage,
    player,
    timeline: await openTimeline(stage, saved.format, saved.actions),
    prompt: saved.prompt,
    openFile: saved.openFile,
    async ask(): Promise<void> {
      const prompt = session.prompt.trim();
      session.prompt = "";
      const { status, format, actions, files } = session.timeline;
      // A run cannot just be left: a server refuses a history in which a call has no result.
      if (status !== "idle") await reopen(format, withoutLastRun(actions), files);
      player.showLatest();
      await session.timeline.perform({ type: "ask", prompt });
    },
    async answer(typed): Promise<void> {
      await session.timeline.perform({ type: "answer", typed });
      await player.step();
    },
    async restart(): Promise<void> {
      session.prompt = stage.prompts[0];
      await reopen(session.timeline.format, withoutRuns(session.timeline.actions), []);
    },
    async changeFormat(format): Promise<void> {
      session.prompt = stage.prompts[0];
      await reopen(format, withoutRuns(session.timeline.actions), session.timeline.files);
    },
  });
  player.show(saved.position);
  return session;
}
