import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { open } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import path from "node:path";
import { SettingsError } from "@byhand/core";
import { makeFolder } from "@byhand/core/testing";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_WEIGHTS, ensureWeights, hasWeights } from "../src/weights.ts";

const MODEL = "hf:owner/repo/tiny.gguf";
const WEIGHTS = Buffer.from(`GGUF${Array.from({ length: 2000 }, (_, n) => n).join()}`);
const sha256 = (bytes: Buffer) => createHash("sha256").update(bytes).digest("hex");

type Send = (response: ServerResponse, request: IncomingMessage) => void;

/** Like Hugging Face: a redirect that states size and hash, to storage with an ETag of its own. */
async function startHub(file = WEIGHTS, describe?: Send) {
  const hub = {
    file,
    ranges: [] as (string | undefined)[],
    once: [] as Send[],
    tokens: [] as string[],
  };
  const server = createServer((request, response) => {
    hub.tokens.push(`${request.method} ${request.headers.authorization ?? "none"}`);
    if (request.url === "/owner/repo/resolve/main/tiny.gguf") {
      if (describe && request.method === "HEAD") return describe(response, request);
      const facts = { "x-linked-size": hub.file.length, "x-linked-etag": `"${sha256(hub.file)}"` };
      return response.writeHead(302, { location: "/storage", ...facts }).end();
    }
    if (request.url !== "/storage") return response.writeHead(404).end();
    if (request.method === "GET") {
      hub.ranges.push(request.headers.range);
      const send = hub.once.shift();
      if (send) return send(response, request);
    }
    const rest = hub.file.subarray(Number(request.headers.range?.match(/\d+/) ?? 0));
    const headers = { "content-length": rest.length, etag: `"${"0".repeat(64)}"` };
    response.writeHead(request.headers.range ? 206 : 200, headers).end(rest);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

  const home = makeFolder();
  const folder = path.join(home, "models", "owner", "repo");
  return { hub, home, folder };
}

const endEarly: Send = (response) => response.end(WEIGHTS.subarray(0, 1000));
const hang: Send = (response) => response.write(WEIGHTS.subarray(0, 1000));
const fetched = async (home: string) => readFileSync(await ensureWeights(MODEL, { home, fetch }));

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  vi.useRealTimers();
});

describe("a download", () => {
  test("states its size before the body is asked for, and happens once", async () => {
    const { hub, home, folder } = await startHub();
    const seen: object[] = [];
    expect(hasWeights(MODEL, home)).toBe(false);
    await ensureWeights(MODEL, {
      home,
      fetch,
      onProgress: (progress) => seen.push({ ...progress, requests: hub.ranges.length }),
    });

    expect(seen[0]).toEqual({ name: "tiny.gguf", received: 0, total: WEIGHTS.length, requests: 0 });
    expect(seen.at(-1)).toMatchObject({ received: WEIGHTS.length });
    expect(hasWeights(MODEL, home)).toBe(true);
    expect(await fetched(home)).toEqual(WEIGHTS);
    expect(hub.ranges).toHaveLength(1);
    expect(readdirSync(folder)).toEqual(["tiny.gguf"]);
  });

  test("that ends early is not taken for whole, and is resumed", async () => {
    const { hub, home } = await startHub();
    hub.once.push(endEarly);
    await expect(fetched(home)).rejects.toThrow("ended after 1000 of");
    expect(hasWeights(MODEL, home)).toBe(false);

    const onProgress = vi.fn();
    expect(readFileSync(await ensureWeights(MODEL, { home, fetch, onProgress }))).toEqual(WEIGHTS);
    expect(onProgress.mock.calls[0]).toMatchObject([{ received: 1000 }]);
    expect(hub.ranges).toEqual([undefined, "bytes=1000-"]);
  });

  test.each([
    ["is resumed if its process was killed", () => spawnSync(process.execPath, ["-v"]).pid, true],
    ["is left alone while its process runs", () => process.ppid, false],
  ])("of another process %s", async (_name, pid, resumed) => {
    const { hub, home, folder } = await startHub();
    hub.once.push(endEarly);
    await expect(fetched(home)).rejects.toThrow();
    const [part] = readdirSync(folder);
    renameSync(path.join(folder, part), path.join(folder, part.replace(".0-", `.${pid()}-`)));

    expect(await fetched(home)).toEqual(WEIGHTS);
    expect(hub.ranges[1]).toBe(resumed ? "bytes=1000-" : undefined);
    expect(readdirSync(folder)).toHaveLength(resumed ? 1 : 2);
  });

  test("is not garbled by others at the same time", async () => {
    const { hub, home, folder } = await startHub();
    hub.once.push(endEarly);
    await expect(fetched(home)).rejects.toThrow();
    const files = await Promise.all([fetched(home), fetched(home), fetched(home)]);
    expect(files).toEqual([WEIGHTS, WEIGHTS, WEIGHTS]);
    expect(readdirSync(folder)).toEqual(["tiny.gguf"]);
  });

  test("starts again if the server ignores the range", async () => {
    const { hub, home } = await startHub();
    hub.once.push(endEarly, (response) => response.end(WEIGHTS));
    await expect(fetched(home)).rejects.toThrow();
    expect(await fetched(home)).toEqual(WEIGHTS);
  });

  test("starts again if the file has changed on the hub", async () => {
    const { hub, home, folder } = await startHub();
    hub.once.push(endEarly);
    await expect(fetched(home)).rejects.toThrow();
    hub.file = Buffer.from(WEIGHTS).fill("x", 4);
    expect(await fetched(home)).toEqual(hub.file);
    expect(readdirSync(folder)).toEqual(["tiny.gguf"]);
  });

  test.each([
    ["SHA-256", Buffer.from(WEIGHTS).fill("x", 500, 501)],
    ["larger than the hub said", Buffer.concat([WEIGHTS, WEIGHTS])],
    ["not a GGUF", Buffer.alloc(WEIGHTS.length, "<html>")],
  ])("is deleted when it fails a check: %s", async (cause, body) => {
    const { hub, home, folder } = await startHub();
    hub.once.push((response) => response.end(body));
    await expect(fetched(home)).rejects.toThrow(cause);
    expect(readdirSync(folder)).toEqual([]);
  });

  test("is checked against the ETag of a mirror that serves the file itself", async () => {
    const headers = { "content-length": WEIGHTS.length, etag: `"${"1".repeat(64)}"` };
    const { home } = await startHub(WEIGHTS, (response) => response.writeHead(200, headers).end());
    await expect(fetched(home)).rejects.toThrow("SHA-256");
  });

  test("is not checked against the ETag of the storage behind a redirect", async () => {
    const { home } = await startHub(WEIGHTS, (response) =>
      response.writeHead(302, { location: "/storage" }).end(),
    );
    expect(await fetched(home)).toEqual(WEIGHTS);
  });

  test("sends HF_TOKEN to the hub, and never across a redirect", async () => {
    const { hub, home } = await startHub(WEIGHTS, (response) =>
      response.writeHead(302, { location: "/storage" }).end(),
    );
    vi.stubEnv("HF_TOKEN", "made-up\n");
    expect(await fetched(home)).toEqual(WEIGHTS);
    expect(hub.tokens).toEqual([
      "HEAD Bearer made-up",
      "HEAD none",
      "GET Bearer made-up",
      "GET none",
    ]);
  });

  test("does not quote an HF_TOKEN that cannot be sent", async () => {
    const { home } = await startHub();
    vi.stubEnv("HF_TOKEN", "made\nup");
    await expect(fetched(home)).rejects.toThrow(/^HF_TOKEN holds a space[^\n]*$/);
  });

  test("gives up on redirects that never end", async () => {
    const { hub, home } = await startHub();
    const loop: Send = (response) => response.writeHead(302, { location: "/storage" }).end();
    hub.once.push(...Array(20).fill(loop));
    await expect(fetched(home)).rejects.toThrow("HTTP 302");
  });

  test("ends when it stalls", async () => {
    const { hub, home } = await startHub();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    hub.once.push(() => vi.advanceTimersByTime(60_000));
    await expect(fetched(home)).rejects.toThrow("nothing arrived for 60 seconds");
  });

  test("can be interrupted, and keeps what it has", async () => {
    const { hub, home } = await startHub();
    hub.once.push(hang);
    const stop = new AbortController();
    const onProgress = ({ received }: { received: number }) => received === 1000 && stop.abort();
    await expect(
      ensureWeights(MODEL, { home, fetch, signal: stop.signal, onProgress }),
    ).rejects.toMatchObject({ name: "AbortError" });
    expect(await fetched(home)).toEqual(WEIGHTS);
    expect(hub.ranges[1]).toBe("bytes=1000-");
  });

  test("that is refused says so in two lines, with the other ways to get a model", async () => {
    const { home } = await startHub(WEIGHTS, (response) => response.writeHead(403).end());
    await expect(fetched(home)).rejects.toThrow(
      /^Could not download tiny.gguf .*HTTP 403.*HF_TOKEN.*\n.*--model .*--provider ollama.*npm start -- setup.*$/,
    );
  });

  test("of the default suggests smollm3, which names the published file", async () => {
    const { home } = await startHub();
    await expect(ensureWeights(DEFAULT_WEIGHTS, { home, fetch })).rejects.toThrow(
      "try --model smollm3",
    );
    await expect(ensureWeights("smollm3", { home, fetch })).rejects.toThrow(
      /^Could not download SmolLM3-Q4_K_M.gguf(?!.*try --model)/s,
    );
  });

  test("names a full disk", async () => {
    const { home } = await startHub();
    const handle = await open(path.join(home, "any"), "w");
    const full = new Error("ENOSPC: no space left on device, write");
    vi.spyOn(Object.getPrototypeOf(handle), "writeFile").mockRejectedValue(full);
    await handle.close();
    await expect(fetched(home)).rejects.toThrow(`the disk that holds ${home} is full`);
  });
});

describe("a model that is named", () => {
  const home = makeFolder({ "my model.gguf": WEIGHTS, "notes.gguf": "text", "empty.gguf": "" });

  test("by its path is used where it is", async () => {
    const file = path.join(home, "my model.gguf");
    expect(hasWeights(file, home)).toBe(true);
    expect(await ensureWeights(file, { home, fetch })).toBe(file);
  });

  test.each([
    ["missing.gguf", "does not exist"],
    [".", "is a folder"],
    ["notes.gguf", "is not a GGUF file"],
    ["empty.gguf", "is not a GGUF file"],
  ])("%s is a wrong setting: it %s", async (name, cause) => {
    const failure = ensureWeights(path.join(home, name), { home, fetch });
    await expect(failure).rejects.toThrow(SettingsError);
    await expect(failure).rejects.toThrow(cause);
    expect(hasWeights(path.join(home, name), home)).toBe(false);
  });

  test.each(["hf:owner/repo", "hf:a/b/../../../x.gguf", "hf:a/b/c\\..\\x.gguf", "hf:a/b/x.bin"])(
    "%s is refused before any request",
    async (model) => {
      await startHub();
      await expect(ensureWeights(model, { home, fetch })).rejects.toThrow(SettingsError);
    },
  );
});
