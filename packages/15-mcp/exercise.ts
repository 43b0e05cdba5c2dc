import type { Exercise } from "@byhand/core";

export const exercise: Exercise = {
  task: `
Write both ends. First the server's answer, which gives a request's result:

- for server/discover, \`about\`; for tools/list, a list of \`tools\` that holds \`tool\`;
- for tools/call, text \`content\` that puts Thunderbolt's appointment at 10:40. For any other pet,
  add \`isError: true\`;
- for any other method, undefined.

Then the client. receive takes one message from the server:

- a reply settles the request that is waiting under its id, with its result or else an RpcError;
- a request, which has a method and an id, is answered: ping with an empty result, and any other
  with the error -32601. A notification has no id, and gets no answer.

listTools follows nextCursor until it is missing or null. After MOST_PAGES pages, it throws an error
that says "100 pages".`,
  tryWith:
    '--mcp-config packages/15-mcp/examples/vet.json "When is the vet appointment for Thunderbolt?"',
  holes: [
    {
      file: "examples/vet-server.ts",
      at: "function answer",
      write: "Give the result for server/discover, tools/list and tools/call, or else undefined.",
    },
    {
      file: "src/mcp/rpc.ts",
      at: "function receive",
      write: "Hand a reply to the request that waits for it. Answer a request of the server's own.",
    },
    {
      file: "src/mcp/tools.ts",
      at: "export async function listTools",
      write: "Ask for tools/list, page after page, and gather the tools.",
    },
  ],
  tests: ["test/vet-server.test.ts", "test/rpc.test.ts", "test/tools.test.ts"],
  only: ["serving", "receiving", "listing"],
  hints: [
    'answer: a call\'s result is `{ content: [{ type: "text", text }], isError }`. packages/15-mcp/examples/talk.ts prints all three.',
    "receive: only a reply has no `method`. `waiting.get(id)` has its `resolve` and `reject`, unless nobody is waiting.",
    "receive: 0 is a valid id, so compare with `undefined`. Answer with `send({ id, result: {} })`.",
    'listTools: `parseReply(Page, await session.request("tools/list", { cursor }, { signal }))` gives one page. An empty string is a cursor too.',
  ],
  advice: {
    "which revision": "For server/discover, give `about`.",
    "lists its tool": "For tools/list, give an object whose `tools` is a list that holds `tool`.",
    "as text": "For tools/call, give a `content` list with one item of the type text.",
    "any other pet": "A tool's failure is a result with isError, and not a JSON-RPC error.",
    "does not know": "For any other method, give undefined.",
    "whatever order":
      "Look the reply's id up in `waiting`, and resolve that entry with its result.",
    "makes its request throw": "If a reply has an error, reject its entry with an RpcError.",
    "not taken for a reply":
      "A message with a method is never a reply. Answer it with error -32601.",
    "a ping": "Answer ping with an empty result. A message with no id gets no answer.",
    "passed over": "A reply's id may not be in `waiting`. Then do nothing.",
    "every page":
      "Send each page's nextCursor as the next request's cursor, and keep all the tools.",
    "an empty cursor": "Only null or undefined ends the list. An empty string is a cursor.",
    "no end": "After MOST_PAGES pages, throw.",
  },
  mistakes: [
    {
      name: "reporting a failed call as a success",
      file: "examples/vet-server.ts",
      find: ", isError: !isBooked",
      replace: "",
      caughtBy: "a result that has isError",
    },
    {
      name: "taking any message with a known id for a reply",
      file: "src/mcp/rpc.ts",
      find: "method === undefined",
      replace: "waiting.has(id)",
      caughtBy: "not taken for a reply",
    },
    {
      name: "taking an id of 0 for none",
      file: "src/mcp/rpc.ts",
      find: "id !== undefined",
      replace: "id",
      caughtBy: "a ping gets an empty result",
    },
    {
      name: "stopping at an empty cursor",
      file: "src/mcp/tools.ts",
      find: "cursor === undefined",
      replace: "!cursor",
      caughtBy: "an empty cursor is a cursor",
    },
  ],
};
