// The agent as a web service, for several users on one machine.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { SettingsError } from "@byhand/core";
import { writePrivate } from "@byhand/core/storage";
import { type Connection, connect, findPlaces } from "@byhand/providers";
import { addFlags, createProgram, type Flags, runProgram } from "@byhand/terminal";
import type { User } from "./runs.ts";
import { createService } from "./server.ts";

/** A new user gets a copy of the sample, and a token. Both outlast a restart. */
function openUser(name: string, model: Connection): User {
  // It becomes a folder's name, and some disks take Ada and ada for one.
  if (!/^[a-z\d]{1,32}$/.test(name)) {
    throw new SettingsError(
      `A user's name has up to 32 small letters or digits, unlike "${name}".`,
    );
  }
  const { work, course } = findPlaces();
  const folder = path.join(work, "service", name);
  const file = path.join(folder, "token");
  const workspace = path.join(folder, "workspace");
  let token = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  if (!/^[\da-f]{48}$/.test(token)) {
    token = randomBytes(24).toString("hex");
    writePrivate(file, token);
  }
  if (!fs.existsSync(workspace))
    fs.cpSync(path.join(course, "sample"), workspace, { recursive: true });
  return { name, token, folder, model, working: new Map() };
}

async function main(names: string[], flags: Flags & { port: string }): Promise<void> {
  const port = Number(flags.port);
  if (!/^\d+$/.test(flags.port) || port > 65_535) {
    throw new SettingsError(`--port takes a number from 0 to 65535, and not "${flags.port}".`);
  }
  const model = await connect(flags);
  const users = [...new Set(names)].map((name) => openUser(name, model));
  const server = createService(users).listen(port, "127.0.0.1");
  await once(server, "listening");

  const address = server.address();
  const url = `http://127.0.0.1:${typeof address === "object" ? address?.port : port}`;
  const label = model.model === "practice" ? ", which is not a language model" : "";
  console.log(`The model is ${model.model}${label}. Each link is one user's key:`);
  for (const { name, token } of users) console.log(`${name}  ${url}/?token=${token}`);
}

const program = addFlags(createProgram("service"), ["model"])
  .argument("[users...]", "who gets a link", ["me"])
  .option("--port <n>", "0 picks a free one", "8720");
await runProgram(program.action(main));
