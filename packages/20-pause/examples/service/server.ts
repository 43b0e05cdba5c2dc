import { timingSafeEqual } from "node:crypto";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { messageOf } from "@byhand/core";
import { InUse } from "@byhand/core/storage";
import * as pages from "./pages.ts";
import { findRun, follow, listRuns, type Run, type User, work } from "./runs.ts";

const MOST_BYTES = 100_000;
// A second guard, behind the escaping: the page runs no script, loads nothing, and is never framed.
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; frame-ancestors 'none'";

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export function createService(users: readonly User[]): Server {
  return createServer(async (request, response) => {
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.setHeader("content-security-policy", POLICY).setHeader("cache-control", "no-store");
    const [path = "", query] = (request.url ?? "").split("?");
    const linked = new URLSearchParams(query).get("token");
    const user = userWith(linked ?? tokenOf(request), users);
    try {
      if (!user) throw new Refusal(401, "Open the link that the service printed for you.");
      // A browser sends its cookie with another site's form too, but it says whose form that was.
      const { origin, host } = request.headers;
      if (origin && origin !== `http://${host}`) throw new Refusal(403, "That is another site.");
      if (!linked) return await route(user, `${request.method} ${path}`, request, response);
      response.setHeader("set-cookie", `token=${user.token}; Path=/; HttpOnly; SameSite=Strict`);
      redirect(response, "/");
    } catch (error) {
      const status = error instanceof Refusal ? error.status : error instanceof InUse ? 409 : 500;
      if (!response.headersSent) response.writeHead(status);
      const back = (status === 409 && /^\/runs\/\w+/.exec(path)?.[0]) || "/";
      response.end(
        (user ? pages.top(user).source : "") + pages.problem(messageOf(error), back).source,
      );
    }
  });
}

async function route(
  user: User,
  line: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const form = await readForm(request);
  if (line === "GET /") {
    return void response.end(pages.top(user).source + pages.home(listRuns(user)).source);
  }
  if (line === "POST /runs") {
    const prompt = form.get("prompt")?.replaceAll("\r\n", "\n").trim();
    if (!prompt) throw new Refusal(400, "Give a prompt, in the form field `prompt`.");
    const id = await work(user, undefined, ({ ask }, { signal }) => ask(prompt, signal));
    return redirect(response, `/runs/${id}`);
  }

  const [, method, id = "", action] = /^(\w+) \/runs\/(\w+)(.*)$/.exec(line) ?? [];
  const run = findRun(user, id);
  if (!run) throw new Refusal(404, "You have no such run.");
  if (method === "GET" && action === "") return sendPage(user, run, response);
  if (method === "GET" && action === "/events") return sendEvents(user, run, response);
  if (method === "POST" && action === "/answer") await answerRun(user, run, form);
  else if (method === "POST" && action === "/cancel") await cancelRun(user, run);
  else throw new Refusal(404, "GET a run or its /events, or POST to its /answer or /cancel.");
  redirect(response, `/runs/${id}`);
}

async function answerRun(user: User, { id, pending }: Run, form: URLSearchParams): Promise<void> {
  const choice = form.get("choice");
  if (choice !== "yes" && choice !== "no") throw new Refusal(400, "`choice` must be yes or no.");
  // A page that is out of date must not answer a question that it never showed.
  if (!pending || pending.id !== form.get("call")) {
    throw new Refusal(409, "That call is not waiting. It may have been answered already.");
  }
  await work(user, id, ({ answer }, { signal }) => answer(pending.id, { choice }, signal));
}

async function cancelRun(user: User, { id, pending }: Run): Promise<void> {
  if (!pending) return user.working.get(id)?.stop.abort();
  // A no that is interrupted at once: the question is closed, and the model is not asked again.
  await work(user, id, ({ answer }, stop) => {
    stop.abort();
    return answer(pending.id, { choice: "no" }, stop.signal);
  });
}

async function sendPage(user: User, run: Run, response: ServerResponse): Promise<void> {
  response.write(pages.top(user).source + pages.heading(run).source);
  for await (const event of follow(user, run.id)) response.write(pages.step(event).source);
  response.end(pages.ending(run.id, findRun(user, run.id)?.pending).source);
}

/** Server-sent events, as in chapter 11, but now we are the server. */
async function sendEvents(user: User, { id }: Run, response: ServerResponse): Promise<void> {
  response.writeHead(200, { "content-type": "text/event-stream" });
  for await (const event of follow(user, id)) response.write(`data: ${JSON.stringify(event)}\n\n`);
  response.end();
}

function redirect(response: ServerResponse, location: string): void {
  response.writeHead(303, { location }).end();
}

function tokenOf({ headers: { authorization, cookie = "" } }: IncomingMessage): string {
  return authorization?.replace(/^Bearer /i, "") ?? /(?:^|; )token=(\w+)/.exec(cookie)?.[1] ?? "";
}

function userWith(token: string, users: readonly User[]): User | undefined {
  const given = Buffer.from(token);
  return users.find(
    (user) => user.token.length === given.length && timingSafeEqual(Buffer.from(user.token), given),
  );
}

async function readForm(request: IncomingMessage): Promise<URLSearchParams> {
  let body = "";
  // All of it is read, or the sender would not get the refusal, but only so much is kept.
  for await (const text of request.setEncoding("utf8")) if (body.length <= MOST_BYTES) body += text;
  if (body.length > MOST_BYTES) throw new Refusal(413, `A form may have ${MOST_BYTES} bytes.`);
  return new URLSearchParams(body);
}
