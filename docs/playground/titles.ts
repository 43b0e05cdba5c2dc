/**
 * The titles of the real model's recordings. One that is not here goes by its prompt.
 * A title says what was asked, not how it went, so that it stays true of a new recording.
 */
export const TITLES = new Map([
  ["01-guess", "Asked about a project that it cannot see"],
  ["cost-chat", "A vague question, with no tools"],
  ["02-read", "Reading a file before answering"],
  ["cost-one-tool", "A vague question, with one tool on offer"],
  ["03-follow", "Following one file to another"],
  ["04-summarise", "Summarising notes into a new file"],
  ["04-search", "Searching for a word"],
  ["04-list", "Listing the files"],
  ["04-two-files", "Reading two files"],
  ["04-unread", "Copying a file"],
  ["04-sum", "A sum that needs no tool"],
  ["cost-four-tools", "A vague question, with four tools on offer"],
  ["06-nobody", "A write with nobody there to allow it"],
  ["08-edit", "Editing one line"],
  ["09-green", "Fixing a bug, then running the tests"],
  ["09-tests", "Finding the test that fails"],
  ["11-before", "A greeting, sent whole"],
  ["11-real", "A greeting, streamed"],
  ["13-read", "Three files, in a small context"],
  ["14-skill", "A question that a skill answers"],
  ["15-vet", "Asking an MCP server"],
  ["16-explore", "Sending a subagent to search"],
  ["16-direct", "Searching with no subagent"],
  ["17-told", "Asked about a file, after the note of an undo"],
  ["17-untold", "Asked about a file that was put back with no note"],
  ["18-real", "Answering with a value that fits a schema"],
  ["19-fix", "Fixing a failing test, with code in charge"],
  ["20-real", "An edit that waits for a yes"],
]);
