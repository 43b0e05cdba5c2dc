import type { Agent } from "../agent.ts";
import type { Chapter } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import type { Stream } from "../model.ts";

export const chapter: Chapter = {
  contract: `
- The agent asks for a stream, and prints text on standard output as it comes, even into a pipe.
- It joins each call from its pieces, by their \`index\`.
- It never runs half a call, such as one whose stream broke off.`,
  checks: [
    {
      id: "11.live",
      anchor: "join-the-chunks",
      behaviour: "It asks for a stream, and prints text as it comes",
      mistake:
        "Send stream: true, and write each delta's content to standard output at once. Flush it, if your language buffers output.",
      async run(lab): Promise<void> {
        const agent = lab.start();
        const stream = await streamTo(agent, "the first line of an answer, and then a pause");
        stream.send({ content: "The first line comes early.\n" });
        const isShown = await agent.until(() => agent.stdout.includes("The first line"), 5);
        expect(isShown, "that line on standard output during the pause", quote(agent.stdout));
        for (const content of ["The rest", " comes la", "ter."]) stream.send({ content });
        stream.end("stop");
        expect(!(await agent.requestOrEnd()), "the agent's end", "another request");
        expectIn(agent.stdout, "The rest comes later.", "standard output");
      },
    },
    {
      id: "11.pieces",
      anchor: "join-the-chunks",
      behaviour: "A call is joined from its pieces",
      mistake:
        "Only a call's first piece has its id and name. Add each later piece's arguments to the call with the same index, and read the stream by whole lines.",
      async run(lab): Promise<void> {
        lab.write({ "a.txt": "Apples are red.", "b.txt": "Bananas are long." });
        const agent = lab.start();
        const stream = await streamTo(agent, "read_file for a.txt and for b.txt, in pieces");
        stream.send(opening(0, "read_file"));
        stream.send(piece(0, '{"pa'));
        stream.send(opening(1, "read_file"));
        stream.send(piece(1, '{"path":"b'));
        await stream.sendTorn(piece(0, 'th":"a.txt"}'));
        stream.send(piece(1, '.txt"}'));
        stream.end("tool_calls");

        const next = await agent.request();
        expectIn(next.resultOf("call_a") ?? "", "Apples are red.", "the result of call_a");
        expectIn(next.resultOf("call_b") ?? "", "Bananas are long.", "the result of call_b");
      },
    },
    {
      id: "11.half",
      anchor: "check-that-the-stream-finished",
      behaviour: "Half a call is never run",
      mistake:
        "A stream can stop early with no error. A reply is whole only once a chunk has a finish_reason: without one, run nothing, and ask again or fail.",
      async run(lab): Promise<void> {
        const writer = lab.start(["--allow-write"]);
        await breakOff(writer, "write_file", '{"path":"plan.txt","content":"First, ');
        lab.expectFile("plan.txt", undefined);

        // No arguments at all are valid for this tool, so bad JSON does not give the break away.
        lab.write({ "notes.txt": "Notes.\n" });
        const lister = lab.start();
        await breakOff(lister, "list_files", "");
        const ran = lister.requests.some((next) => next.resultOf("call_a")?.includes("notes.txt"));
        expect(!ran, "no result of list_files, whose stream broke off after the name", "a listing");
      },
    },
  ],
};

async function streamTo(agent: Agent, description: string): Promise<Stream> {
  const request = await agent.request();
  expect(request.body.stream, '"stream": true in the request', "a request for a plain reply");
  return request.stream(description);
}

function opening(index: number, name: string): object {
  const id = index === 0 ? "call_a" : "call_b";
  return { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] };
}

function piece(index: number, text: string): object {
  return { tool_calls: [{ index, function: { arguments: text } }] };
}

/** Sends the start of a call. The agent may then ask again, or give up. */
async function breakOff(agent: Agent, name: string, start: string): Promise<void> {
  const stream = await streamTo(agent, `${name} ${start}, in a stream that stops there`);
  stream.send(opening(0, name));
  stream.send(piece(0, start));
  stream.end();
  await agent.requestOrEnd();
  await agent.process.kill();
}
