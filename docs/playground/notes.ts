// What the playground says of each recording of a real model. A note describes what was asked, and
// not how it went, so it stays true when its scene is recorded again.
import type { RunRecording } from "../src/recorder/recording.ts";
import { judge } from "../src/recorder/takes.ts";

interface Note {
  readonly title: string;
  /** Follows "Look for". */
  readonly lookFor: string;
  /**
   * What a good run does, in words and as a pattern for the outline that `recorder/takes.ts` makes.
   * A scene with `pick` needs none, as its recording has passed such a test already.
   */
  readonly goal?: { readonly that: string; readonly shows: RegExp };
}

const ADMITS_IT = {
  that: "says that it cannot see the project, and does not guess",
  shows: /(not|n't) (have access|see|know)/,
};
const READS_FIRST = {
  that: "reads a file before it answers",
  shows: /call: read_file.*answered: /,
};
const GREETS = { that: "says hello", shows: /answered: .*hello/ };
const FINDS_IT = { that: "names care/diet.md", shows: /answered: .*diet\.md/ };

export const NOTES: Record<string, Note> = {
  "01-guess": {
    title: "Asked about a project that it cannot see",
    lookFor: "any word about the project in the request. The model has only its name to go on.",
    goal: ADMITS_IT,
  },
  "cost-chat": {
    title: "A vague question, with no tools",
    lookFor: "how few tokens go in when no tools are offered.",
    goal: ADMITS_IT,
  },
  "02-read": {
    title: "Reading a file before answering",
    lookFor: "the call and its result, which both join the list before the second request.",
  },
  "cost-one-tool": {
    title: "A vague question, with one tool on offer",
    lookFor: "the tool's description in the request. It costs tokens even if it is not used.",
    goal: READS_FIRST,
  },
  "03-follow": {
    title: "Following one file to another",
    lookFor: "the second call. The model learns that file's name from the first result.",
  },
  "04-summarise": {
    title: "Summarising notes into a new file",
    lookFor: "a read, and only then a write. A small model often copies where it should shorten.",
    goal: {
      that: "reads the notes, and then writes what they say",
      shows: /call: read_file.*call: write_file[^\n]*(1200|lamp|gate)[^\n]*\nsuccess: /,
    },
  },
  "04-search": {
    title: "Searching for a word",
    lookFor: "which of the four tools the model picks. One search is enough.",
    goal: FINDS_IT,
  },
  "04-list": {
    title: "Listing the files",
    lookFor: "the four tools' descriptions in the request. They are all that the model chooses by.",
    goal: { that: "lists the folder", shows: /call: list_files.*answered: .*notes\.txt/ },
  },
  "04-two-files": {
    title: "Reading two files",
    lookFor: "whether each file is really read, and whether the two calls share a reply.",
    goal: {
      that: "reads both files",
      shows: /^(?=.*success: [^\n]*he weighs)(?=.*success: [^\n]*escaped twice).*answered: /,
    },
  },
  "04-unread": {
    title: "Copying a file",
    lookFor:
      "whether the model reads before it writes. Compare what it writes with what it claims.",
    goal: {
      that: "reads summary.txt, and writes that text to the new file",
      shows: /call: write_file[^\n]*escaped twice[^\n]*\nsuccess: /,
    },
  },
  "04-sum": {
    title: "A sum that needs no tool",
    lookFor: "whether the model leaves the tools alone, though all four are offered.",
    goal: { that: "answers 42 with no call", shows: /^answered: .*42/ },
  },
  "cost-four-tools": {
    title: "A vague question, with four tools on offer",
    lookFor: "the tokens in. Every request carries all four descriptions again.",
    goal: READS_FIRST,
  },
  "06-nobody": {
    title: "A write with nobody there to allow it",
    lookFor: "the refusal, which reaches the model as a result like any other.",
  },
  "08-edit": {
    title: "Editing one line",
    lookFor: "the call to edit_file, which has only the old text and the new.",
  },
  "09-green": {
    title: "Fixing a bug, then running the tests",
    lookFor: "the tests' output, which tells the model whether its edit worked.",
  },
  "09-tests": {
    title: "Finding the test that fails",
    lookFor: "the failing command's result. It is a success, because the command did run.",
  },
  "11-before": {
    title: "A greeting, sent whole",
    lookFor: "the reply as received. It is one piece of JSON, and nothing comes before it.",
    goal: GREETS,
  },
  "11-real": {
    title: "A greeting, streamed",
    lookFor: "the chunks. Each is shown as it arrives, and together they make one message.",
    goal: GREETS,
  },
  "13-read": {
    title: "Three files, in a small context",
    lookFor: "the context filling up, and then the step that shortens old results in the list.",
    goal: { that: "names the snail", shows: /answered: .*Mungo/ },
  },
  "14-skill": {
    title: "A question that a skill answers",
    lookFor: "the skill. The system message only describes it, and a call brings in its text.",
  },
  "15-vet": {
    title: "Asking an MCP server",
    lookFor: "the server starting before the first request, and then a call to its tool.",
  },
  "16-explore": {
    title: "Sending a subagent to search",
    lookFor: "the indented steps. The subagent has its own list, and only its answer comes back.",
  },
  "16-direct": {
    title: "Searching with no subagent",
    lookFor: "the requests and tokens at the end, to compare with the run that sends a subagent.",
    goal: FINDS_IT,
  },
  "17-told": {
    title: "Asked about a file, after the note of an undo",
    lookFor: "the note of the undo, in the last user message before the prompt's own words.",
  },
  "17-untold": {
    title: "Asked about a file that was put back with no note",
    lookFor: "the old write in the list. Nothing tells the model that it was taken back.",
    goal: {
      that: "gives the restored text, and not what was taken back",
      shows: /answered: (?!.*All is well).*healthy/,
    },
  },
  "18-real": {
    title: "Answering with a value that fits a schema",
    lookFor: "the call to submit_answer. Its arguments are checked, and become the answer.",
  },
  "19-fix": {
    title: "Fixing a failing test, with code in charge",
    lookFor: "who makes the calls. The program does, and asks the model only for the new code.",
  },
  "20-real": {
    title: "An edit that waits for a yes",
    lookFor: "the process ending at the question, and a new one taking up the same call.",
  },
};

/** A real recording's note. `missed` is what a good run does, if this one did not. */
export function noteOn({ scene, events }: Pick<RunRecording, "scene" | "events">): {
  title: string;
  lookFor: string;
  missed?: string;
} {
  const note = NOTES[scene.name];
  if (!note || !(note.goal ?? scene.pick)) {
    throw new Error(`In docs/playground/notes.ts, ${scene.name} needs a note with a goal.`);
  }
  const { title, lookFor, goal } = note;
  if (!goal) return { title, lookFor };
  const { isGood } = judge(events, { of: 1, that: goal.that, shows: goal.shows.source });
  return { title, lookFor, missed: isGood ? undefined : goal.that };
}
