// Each is a change to the one-file agent of chapter 16, under the id of the check that must catch it.
export type Mistake = readonly [check: string, name: string, find: string, replace: string];

const ROUTE = "const route = path.relative(root, file);";
const CHECKED = "const file = path.resolve(root, asked);";
const UNSEEN = "seen.get(file) !== hashOf(fs.readFileSync(file))";
const CALLS = "for (const call of message.tool_calls ?? []) {";
const STEPS = "step <= maxSteps";
const MAKE_ROOM = "await makeRoom(agent);";
const WRITE = 'if (!flags["allow-write"]) await askPermission(question);';
const FIND_TOOL = "const tool = tools.find(({ name }) => name === call.function.name);";
const TEMPORARY = "if (!(error instanceof OpenAI.APIError)) return false;";
const ALLOWED = "return toolbox.filter((tool) => tool.onlyReads ||";

// biome-ignore format: Windows has no link to a file, and starts no program by a path with a slash.
const NOT_ON_WINDOWS: readonly Mistake[] = process.platform === "win32" ? [] : [
  ["4.env", "asking of a link only whether it stays inside", "!isAllowed(realPath(file))", 'path.relative(root, realPath(file)).startsWith("..")'],
  ["9.program", "matching the end of a path", "allowed === program", "allowed === path.basename(program)"],
];

// biome-ignore format: a table reads best with one mistake to a line.
export const MISTAKES: readonly Mistake[] = [
  ["1.answer", "printing on standard error", "process.stdout.write(plain(", "process.stderr.write(plain("],
  ["1.answer", "sending a fixed prompt", 'positionals.join(" ")', '"Hello"'],
  ["1.settings", "a fixed model", "process.env.OPENAI_MODEL ||", ""],
  ["1.settings", "a fixed key", "process.env.OPENAI_API_KEY ||", ""],
  ["1.error", "exiting with 0 after an error", "\n  process.exitCode = 1;", ""],

  ["2.read", "a result under another id", "tool_call_id: call.id", 'tool_call_id: "1"'],
  ["2.read", "cutting a small file", "bytes.toString() ||", "bytes.toString().slice(0, 500) ||"],
  ["2.read", "dropping the model's message", "add(agent, message);", ""],
  ["2.message", "keeping only the calls", "add(agent, message);", "add(agent, message.tool_calls ? { ...message, content: null } : message);"],
  ["2.dots", "comparing the start of two paths", ROUTE, `if (file.startsWith(root + "-")) return true; ${ROUTE}`],
  ["2.absolute", "trusting an absolute path", CHECKED, `if (path.isAbsolute(asked)) return asked; ${CHECKED}`],
  ["2.link", "not following links", " || !isAllowed(realPath(file))", ""],

  ["3.loop", "only two requests", STEPS, "step <= 2"],
  ["3.list", "needing a path", 'args.path ?? "."', "args.path"],
  ["3.calls", "answering only the first call", CALLS, "for (const call of message.tool_calls.slice(0, 1)) {"],
  ["3.calls", "results in another order", CALLS, "for (const call of message.tool_calls.toReversed()) {"],
  ["3.errors", "letting every error end the run", "return String(error);", "throw error;"],
  ["3.errors", "letting bad JSON end the run", "return String(error);", "if (error instanceof SyntaxError) throw error; return String(error);"],
  ["3.errors", "letting a missing file end the run", "return String(error);", "if (error.code) throw error; return String(error);"],
  ["3.cap", "no cap", STEPS, "true"],
  ["3.cap", "a step too few", STEPS, "step < maxSteps"],
  ["3.cap", "taking the cap for an answer", "throw new Error(`No answer after", "return String(`No answer after"],

  ["4.search", "searching only the top folder", "if (entry.isDirectory()) return search(file, pattern);", ""],
  ["4.write", "making no folders", "fs.mkdirSync(path.dirname(file), { recursive: true });\n      save(", "save("],
  ["4.write", "not checking a new file's path", CHECKED, `${CHECKED} if (!fs.existsSync(file)) return file;`],
  ["4.write", "not following a new file's links", "return path.join(realPath(path.dirname(file)), path.basename(file));", "return file;"],
  ["4.huge", "no limit on a result", "if (result.length <= MAX_RESULT_LENGTH) return", "return"],
  ["4.env", "reading hidden files", 'name.startsWith("."));', 'name === "..");'],
  ["4.env", "searching hidden files", '!name.startsWith(".") &&', ""],

  ["6.unasked", "writing with nobody to ask", WRITE, ""],
  ["6.unasked", "pretending to have written", WRITE, 'if (!flags["allow-write"]) return "Wrote " + file + ".";'],
  ["6.offered", "offering every tool", ALLOWED, `${ALLOWED} true ||`],
  ["6.denied", "trusting that a hidden tool is never called", FIND_TOOL, FIND_TOOL.replace("tools", "toolbox")],

  ["8.edit", "letting String.replace act on new_text", "Buffer.from(newText)", "Buffer.from(oldText.replace(oldText, newText))"],
  ["8.edit", "changing the line endings", "replaceOnce(fs.readFileSync(file),", 'replaceOnce(Buffer.from(fs.readFileSync(file, "utf8").replaceAll("\\r", "")),'],
  ["8.unique", "editing the first of two matches", "bytes.includes(oldText, start + 1)", "false"],
  ["8.unread", "checking only files that were read", UNSEEN, `seen.has(file) && ${UNSEEN}`],
  ["8.unread", "no lock on write_file", "save(file, args.content);", "fs.writeFileSync(file, args.content);"],
  ["8.changed", "asking only whether it was ever read", UNSEEN, "!seen.has(file)"],
  ["8.changed", "comparing only the size", "function hashOf(content: string | Buffer): string {", "function hashOf(content: string | Buffer): string { return String(Buffer.byteLength(content));"],
  ["8.permission", "editing unasked", 'if (!flags["allow-write"]) await askPermission(`', "if (false) await askPermission(`"],

  ["9.output", "no standard error", "[child.stdout, child.stderr]", "[child.stdout]"],
  ["9.output", "no exit code", 'const [code] = await once(child, "close");', 'await once(child, "close"); const code = 0;'],
  ["9.program", "matching the start of a name", "allowed === program", "program.startsWith(allowed)"],
  ["9.chain", "looking only at the first word", ".test(command)) return false;", ".test(command)) {}"],
  ["9.key", "passing on the whole environment", "env: safeEnv,", ""],
  ["9.timeout", "no time limit", 'Number(flags["command-timeout"]) * 1000', "1e9"],
  ["9.timeout", "giving up, and leaving the command running", 'await once(child, "close")', 'await Promise.race([once(child, "close"), sleep(Number(flags["command-timeout"]) * 900, [null])])'],

  ["10.retry", "retrying only a 429", "error.status >= 500", "false"],
  ["10.wait", "ignoring Retry-After", 'Number(error.headers?.get("retry-after")) ||', ""],
  ["10.refused", "retrying every failure", TEMPORARY, "return true;"],
  ["10.once", "running the last calls again", "withRetries(() => request(agent));", "withRetries(() => request(agent).catch(async (error) => { for (const call of agent.messages.at(-2).tool_calls ?? []) await run(agent, call); throw error; }));"],

  ["11.live", "printing only at the end", "for await (const chunk of stream) {", "const chunks = []; for await (const chunk of stream) chunks.push(chunk); for (const chunk of chunks) {"],
  ["11.pieces", "keeping only the last piece", "function.arguments +=", "function.arguments ="],
  ["11.pieces", "adding every piece to the latest call", "calls[index].function.arguments +=", "calls.at(-1).function.arguments +="],
  ["11.half", "taking the end of the stream for the end of the reply", "if (!finishReason) throw", 'for (const call of calls) call.function.arguments ||= "{}"; if (false) throw'],

  ["12.continue", "not saving the answer", "if (agent.isSubagent) return;", 'if (agent.isSubagent || (message.role === "assistant" && !message.tool_calls)) return;'],
  ["12.continue", "always going on", "const latest =", "flags.continue = fs.readdirSync(sessions).length > 0; const latest ="],
  ["12.killed", "leaving a call with no result", "calls.slice(results.length)", "[]"],

  ["13.fits", "never making room", MAKE_ROOM, ""],
  ["13.fits", "parting a call from its result", MAKE_ROOM, "if (isFull(agent) && agent.messages.length > 5) agent.messages.splice(2, agent.messages.length - 5);"],
  ["13.prompt", "dropping the oldest messages", MAKE_ROOM, "if (isFull(agent) && agent.messages.length > 4) agent.messages.splice(1, agent.messages.length - 3);"],

  ["14.instructions", "not reading AGENTS.md", 'readInstructions("AGENTS.md"),', ""],
  ["14.catalog", "sending every body at the start", "/^description: *(.*)/m.exec(text)?.[1]", "text"],
  ["14.load", "loading the first skill", "name === args.name", "true"],

  ["15.tools", "offering a tool by its own name", "    name: `", "    name, unused: `"],
  ["15.tools", "dropping the arguments", "arguments: args,", "arguments: {},"],
  ["15.allow", "calling any tool unasked", '!flags["allow-tool"].some(', '[].some('],
  ["15.end", "leaving the server running", 'process.once("exit", () => killTree(child));', ""],

  ["16.answer", "returning the subagent's whole list", "const answer = await ask(createAgent(tools, true),", "const helper = createAgent(tools, true); const answer = await ((...args) => ask(...args).then(() => JSON.stringify(helper.messages)))(helper,"],
  ["16.write", "giving the subagent every tool", 'onlyReads && name !== "explore"', 'name !== "explore"'],
  ["16.fits", "making room only for the parent", MAKE_ROOM, `if (!agent.isSubagent) ${MAKE_ROOM}`],

  ["17.undo", "undoing the same checkpoint again", "fs.renameSync(last,", "fs.copyFileSync(last,"],
  ["17.command", "looking only at the files that are there afterwards", "Object.keys({ ...before, ...after })", "Object.keys(after)"],
  ["17.yours", "removing each file that the checkpoint lacks", "function takeBack(made: Changes): void {", "function takeBack(made: Changes): void { for (const file in snapshot()) if (!made[file]) restore(file, undefined);"],
  ["17.since", "restoring a file whatever is in it", "const isAsLeft = now[file] === after;", "const isAsLeft = true;"],

  ["18.value", "printing the model's text too", "!isSubagent && !outputSchema", "!isSubagent"],
  ["18.wrong", "trusting the model's value", "problemsIn(args, outputSchema)", "[]"],
  ["18.wrong", "forgetting enum", "schema.enum?.includes(value) === false", "false"],
  ["18.wrong", "not naming the field", 'problems.join(" ")', '"That does not fit."'],
  ["18.prose", "taking prose for the answer", "!outputSchema || agent.isSubagent", "true"],
  ["18.tries", "asking for ever", "mistakes >= 3", "false"],

  ["19.fix", "not sending the failure", "failure.slice(0, 2000)", '""'],
  ["19.fix", "taking back the change that passed", 'process.off("exit", discard);', ""],
  ["19.undo", "keeping a change that failed", "takeBack(changes);", ""],
  ["19.undo", "building on a change that failed", "    discard();", ""],
  ["19.undo", "a try too many", "turn < Number(flags.tries)", "turn <= Number(flags.tries)"],
  ["19.test", "taking the test for a suspect", "!tests.includes(file)", "true"],
  ["19.permission", "writing with no tool", 'await use(agent, "write_file", { path: file, content });', "fs.writeFileSync(file, content);"],

  ["20.approve", "taking the pause for an error of the tool", "if (error instanceof Paused) pause(call.id, error.message);", ""],
  ["20.approve", "leaving out the reply's later calls", "const next of rest", "const next of []"],
  ["20.deny", "leaving a no to the permission check", 'flags.deny ? "The user said no, so nothing was done." :', ""],
  ["20.once", "a yes for the whole process", "if (isApproved) return;", "if (flags.approve) return;"],
  ["20.once", "taking any id", "waiting.id !== answeredId ||", ""],
  ["20.lock", "losing the lock", "of saved.seen", "of []"],
  ["20.lock", "hashing the files afresh", "seen.set(file, hash);", "seen.set(file, hashOf(fs.readFileSync(file)));"],

  ...NOT_ON_WINDOWS,
];
