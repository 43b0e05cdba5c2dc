import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import { calls, hang, respond, type Step, say, use } from "@byhand/practice";
import { scripted } from "@byhand/providers/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { createService } from "../examples/service/server.ts";
import { DONE, write } from "./desk.ts";

const writeC = calls([write("c.txt", "first")]);
const yes = { call: "first", choice: "yes" };

async function start(script: Step[], top = makeFolder()) {
  const { server: model, workspace: _, onEvent: __, ...connection } = await scripted(script);
  const users = ["ada", "bob"].map((name) => {
    const folder = path.join(top, name);
    fs.mkdirSync(path.join(folder, "workspace"), { recursive: true });
    return { name, token: `${name}key`, folder, model: connection, working: new Map() };
  });
  const server = createService(users).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close().closeAllConnections());

  function send(route: string, form?: Record<string, string>, headers = {}) {
    return fetch(`http://127.0.0.1:${server.address().port}${route}`, {
      method: form ? "POST" : "GET",
      body: form && new URLSearchParams(form),
      headers: { authorization: "Bearer adakey", ...headers },
      redirect: "manual",
    });
  }
  const events = async (run: string) =>
    [...(await (await send(`${run}/events`)).text()).matchAll(/^data: (.*)/gm)].map(([, json]) =>
      JSON.parse(json),
    );
  return {
    top,
    model,
    send,
    events,
    ask: async (prompt = "Go.") => (await send("/runs", { prompt })).headers.get("location") ?? "",
    ending: async (run: string) => (await events(run)).at(-1),
    files: (name = "ada") => fs.readdirSync(path.join(top, name, "workspace")),
  };
}

test("a run pauses, outlasts a restart, and goes on after a yes", async () => {
  const first = await start([writeC]);
  const run = await first.ask();
  expect(await first.ending(run)).toMatchObject({ reason: "paused", pending: [{ id: "first" }] });

  const { send, ending, files } = await start(DONE, first.top);
  expect(await (await send("/")).text()).toContain("(paused)");
  expect(await (await send(run)).text()).toContain("wants to create");
  expect((await send(`${run}/answer`, yes)).status).toBe(303);
  expect(await ending(run)).toMatchObject({ reason: "answered", answer: "Done." });
  expect([files(), files("bob")]).toEqual([["c.txt"], []]);
});

test("a double click runs the call once, and does not answer the next question", async () => {
  const { ask, send, events, files } = await start([writeC, calls([write("d.txt")])]);
  const run = await ask();
  await events(run);
  const clicks = await Promise.all([1, 2].map(() => send(`${run}/answer`, yes)));
  expect(clicks.map(({ status }) => status).sort()).toEqual([303, 409]);
  expect((await events(run)).filter(({ type }) => type === "tool_result")).toHaveLength(1);
  expect([(await send(`${run}/answer`, yes)).status, files()]).toEqual([409, ["c.txt"]]);
});

test("a run is followed while it works, and can be cancelled", async () => {
  const { ask, send, events, model } = await start([use("list_files", {}), hang()]);
  const run = await ask();
  const following = events(run);
  await vi.waitFor(() => expect(model.requests).toHaveLength(2));
  await send(`${run}/cancel`, {});
  const types = (await following).map((event) => event.reason ?? event.type);
  expect(types).toEqual(["session", "reply", "tool_call", "tool_result", "interrupted"]);
});

test("cancelling a paused run closes its question, with no request", async () => {
  const { ask, send, ending, model, files } = await start([writeC]);
  const run = await ask();
  await ending(run);
  await send(`${run}/cancel`, {});
  expect((await ending(run)).reason).toBe("interrupted");
  expect((await send(`${run}/answer`, yes)).status).toBe(409);
  expect([model.requests.length, files()]).toEqual([1, []]);
});

test("a request that fails ends the run with its cause", async () => {
  const { ask, ending } = await start([respond(400, { error: { message: "Not today." } })]);
  expect((await ending(await ask())).message).toContain("Not today.");
});

test("only its own user, from its own page, can see or answer a run", async () => {
  const { ask, send, ending, files } = await start([writeC]);
  const run = await ask("Ada's prompt");
  await ending(run);
  for (const [status, headers] of [
    [404, { authorization: "Bearer bobkey" }],
    [401, { authorization: "Bearer evekey" }],
    [401, { authorization: "" }],
    [403, { origin: "http://other.invalid" }],
  ] as const) {
    for (const [route, form] of [[""], ["/events"], ["/answer", yes], ["/cancel", {}]]) {
      expect((await send(run + route, form, headers)).status).toBe(status);
    }
    expect(await (await send("/", undefined, headers)).text()).not.toContain(run);
  }
  expect([(await ending(run)).reason, files()]).toEqual(["paused", []]);
});

test("bad input gets an error that names its cause, and the question stays", async () => {
  const { ask, send, ending } = await start([writeC]);
  const run = await ask();
  await ending(run);
  for (const [route, form, status, cause] of [
    ["/runs", { prompt: " " }, 400, "Give a prompt"],
    ["/runs", { prompt: "a".repeat(200_000) }, 413, "100000 bytes"],
    [`${run}/answer`, { ...yes, choice: "always" }, 400, "yes or no"],
    [`${run}/answer`, { ...yes, call: "other" }, 409, "not waiting"],
    [`${run}/answer`, undefined, 404, "POST to its /answer"],
    [run.slice(0, -1), undefined, 404, "no such run"],
  ] as const) {
    const response = await send(route, form);
    expect([response.status, await response.text()]).toEqual([
      status,
      expect.stringContaining(cause),
    ]);
  }
  expect((await ending(run)).reason).toBe("paused");
});

test("what the user, the model and the files say stays text", async () => {
  const tag = '"><i>';
  const script = [use(tag, { tag }), use("write_file", { path: "c.txt", content: tag }), say(tag)];
  const { ask, send, ending } = await start(script);
  const run = await ask(tag);
  const [{ id }] = (await ending(run)).pending;
  const pages = [await (await send("/")).text(), await (await send(run)).text()];
  await send(`${run}/answer`, { call: id, choice: "no" });
  for (const page of [...pages, await (await send(run)).text()]) {
    expect(page).toContain("&#34;&#62;&#60;i&#62;");
    expect(page).not.toContain("<i>");
  }
});
