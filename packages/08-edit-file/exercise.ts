import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
First write replaceOnce. It returns the new text, and the line on which the match began. It must:

- match exactly, but take LF, CRLF and CR as the same, and keep every character outside the match;
- give the new text the ending of the line where the match begins, or else the file's first, or LF;
- throw INVALID_PARAM if the two texts differ in nothing but line endings, or not at all;
- throw NO_MATCH, with what explainMiss says, if the text is not there;
- throw AMBIGUOUS, naming the first two lines, if it is there twice, even where the two overlap.

Then write checkLock. It must:

- do nothing unless the tool is a writer and the file exists;
- throw CONFLICT for a file that "has not been read", or "has changed" since, in those words;
- keep the file's text as its entry's "original", unless the entry has one already;
- for write_file, throw CONFLICT if firstUnseenLine finds a line of the original, saying that the
  model had "not seen line N of" the file.

Last, write updateLock, which runs after a call that worked. It must:

- after a read, note the hash that the file had before it, add the result to the file's reads, and
  drop the original;
- after a write, note the file's new hash;
- make the original "" if the model wrote the whole file, by write_file or by creating it.`,
  tryWith: `"Replace 'Monday' with 'Tuesday' in notes.txt"`,
  holes: [
    {
      file: "src/editing/replace.ts",
      at: "function replaceOnce",
      write: "Find the one match, whatever the line endings, and put the new text in its place.",
    },
    {
      file: "src/lock.ts",
      at: "function checkLock",
      write:
        "Throw CONFLICT if the file is not as the model last saw it, or unseen lines would be lost.",
    },
    {
      file: "src/lock.ts",
      at: "function updateLock",
      write: "Note the file's hash, and what the model has read of it or written to it.",
    },
  ],
  tests: ["test/edit.test.ts", "test/lock.test.ts", "test/bytes.test.ts"],
  hints: [
    "replaceOnce: search in copies of both texts that have only LF. Look for a second match from one character after the first.",
    "replaceOnce: an index in the copy is not an index in the original. `skip` turns one into the other.",
    "replaceOnce: join what is before the match, the new text and what is after it. `firstEnding(text.slice(start))` is the ending of the edited line.",
    "checkLock: `workspace.fingerprint` gives the real path and a hash. Look in `lock.files` under that path, not under what the model wrote.",
    "checkLock: `seen.original ??= (await lock.workspace.read(path)).text`. Give that, `seen.reads` and `lock.messages` to `firstUnseenLine`.",
    "updateLock: after a read, the hash is `file.hash`. After a write, take a new fingerprint. An edit keeps the rest of the entry.",
  ],
  advice: {
    "in new_text literally":
      "String.replace gives $& and $1 a meaning. Join the three pieces yourself.",
    "old_text literally": "Search for old_text as plain text, and not as a regular expression.",
    overlapping:
      "Look for a second match from one character after the start of the first, and not from its end.",
    "as AMBIGUOUS": "If the text is there twice, whatever its line endings, throw AMBIGUOUS.",
    "as NO_MATCH": "If the text is not there exactly, letter case included, throw NO_MATCH.",
    "equal to new_text": "If the two texts are the same, throw INVALID_PARAM.",
    "only to line endings":
      "Compare the two texts with their line endings made alike, and throw INVALID_PARAM if they are then the same.",
    "an edit must match":
      "Search in copies that have only LF. Then turn the match's place back into a place in the original.",
    "mixed endings":
      "Every line ending outside the match must stay as it was. Cut the original text, and not the copy.",
    "end new lines":
      "New lines take the ending of the line where the match begins, and no other line's ending changes.",
    "a last line with none": "If the edited line has no ending, use the file's first.",
    "on which line": "Return the line on which the match begins, counted from 1.",
    "the first two matches":
      "The AMBIGUOUS error must give the line numbers of the first two matches, in order.",
    "only the bytes of its match":
      "Only the match may change. Put new_text in literally, and keep each character around it, line endings too.",
    "a failed match must":
      "When the text is not there, throw NO_MATCH with what explainMiss says, unchanged.",
    "an edit must":
      "Return the text before the match, the new text and the text after it, with nothing else changed. A read must count for the lock first.",
    "two runs change":
      "Compare the file's hash with the one last seen. Another run's write makes it a CONFLICT.",
    "was not read":
      'A file that exists and is not in lock.files is a CONFLICT. Say that it "has not been read".',
    "a changed file":
      'Having read a file once is not enough. If its hash is not the one last seen, say that it "has changed". A new read notes the new hash.',
    "while the question was open":
      "checkLock runs again after the question. Take a fresh fingerprint each time, and throw CONFLICT if it differs.",
    "not ask the user":
      "Throw CONFLICT for a file that was not read, so that the user is never asked.",
    "a new file": "A file that does not exist needs no read. Once it is written, note its hash.",
    "changed no byte": "Compare hashes only. The same bytes saved again are no change.",
    "for an edit, even":
      "An edit needs only the right hash. Look for unseen lines only before an overwrite.",
    "two edits in one reply":
      "An edit needs only the right hash. Look for unseen lines only before an overwrite.",
    "a failed read": "Note a read only in updateLock, which a failed call never reaches.",
    "another spelling":
      "Key lock.files by the real path, which the fingerprint gives, and not by what the model wrote.",
    "through a link":
      "Key lock.files by the real path, which the fingerprint gives, and not by what the model wrote.",
    "the lock must not count":
      "Only a read_file of this very path, by this lock, counts. Key lock.files by the real path.",
    "the lock must":
      "An overwrite is a CONFLICT just when firstUnseenLine finds a line of the original. Give it the result of every read of the file.",
  },
  mistakes: [
    {
      name: "letting String.replace act on the new text",
      file: "src/editing/replace.ts",
      find: "text.slice(0, start) + newText.replace(ENDING, ending) + text.slice(end)",
      replace: "text.replace(text.slice(start, end), newText.replace(ENDING, ending))",
      caughtBy: "in new_text literally",
    },
    {
      name: "missing a match that overlaps the first",
      file: "src/editing/replace.ts",
      find: "first + 1",
      replace: "first + wanted.length",
      caughtBy: "overlapping matches",
    },
    {
      name: "letting the sandbox choose the line endings",
      file: "src/tools/edit-file.ts",
      find: "exact: true",
      replace: "exact: false",
      caughtBy: "only the bytes of its match",
    },
    {
      name: "keying the lock by the path as the model spelled it",
      file: "src/lock.ts",
      find: "const seen = lock.files.get(path);\n  if (!seen)",
      replace: "const seen = lock.files.get(String(input.path));\n  if (!seen)",
      caughtBy: "another spelling",
    },
    {
      name: "asking only whether the file was ever read",
      file: "src/lock.ts",
      find: "seen.hash !== hash",
      replace: "false",
      caughtBy: "until it is read again",
    },
    {
      name: "letting one page do for an overwrite",
      file: "src/lock.ts",
      find: "if (line)",
      replace: "if (false)",
      caughtBy: "cover the file",
    },
  ],
};
