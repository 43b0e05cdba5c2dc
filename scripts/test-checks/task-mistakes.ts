// Each is a change to the solution of a new task, under the id of the check that must catch it.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these strings are pieces of source code.
import type { Mistake } from "./mistakes.ts";

// biome-ignore format: a table reads best with one mistake to a line.
export const TASK_MISTAKES: readonly Mistake[] = [
  ["1.new-history", "leaving the history out", "messages.push(...newestTurns", "Array.of(...newestTurns"],
  ["1.new-fit", "taking exactly N for too much", "size > maxChars", "size >= maxChars"],
  ["1.new-whole", "cutting inside a turn", 'if (role === "user") start', "start"],

  ["2.new-value", "sending [object Object]", "JSON.stringify(json[key])", "String(json[key])"],
  ["2.new-value", "taking false for a missing key", "!Object.hasOwn(json, key)", "!json[key]"],
  ["2.new-keys", "taking an inherited name for a key", "!Object.hasOwn(json, key)", "json[key] === undefined"],
  ["2.new-inside", "no path check", "checked(path)", "path"],

  ["3.new-limit", "one call too many", "successes >= limit", "successes > limit"],
  ["3.new-failed", "counting before the call", "const result = await tool.run(args);", "successes++; const result = await tool.run(args); successes--;"],
  ["3.new-others", "taking 0 for no limit", "Number(limit)", "Number(limit) || Infinity"],

  ["4.new-count", "counting the last newline as a line", '.replace(/\\r?\\n$/, "")', ""],
  ["4.new-long", "cutting the file first", "const lines = text", "const lines = text.slice(0, MAX_RESULT_LENGTH)"],
  ["4.new-inside", "no path check", "const text = fs.readFileSync(checked(args.path)", "const text = fs.readFileSync(args.path"],

  ["5.new-fallback", "dropping the tools", "model: fallback }", "model: fallback, tools: undefined }"],
  ["5.new-fallback", "staying on the other model", "create(body)", "create({ ...body, model: globalThis.spare ?? model }).catch((error) => { globalThis.spare = flags['fallback-model']; throw error; })"],
  ["5.new-refused", "falling back after any error", " && error.status >= 500", ""],

  ["6.new-inside", "only the top of the folder", 'route.split(path.sep)[0] !== ".."', "!route.includes(path.sep)"],
  ["6.new-outside", "comparing the start of two paths", 'route.split(path.sep)[0] !== ".."', "file.startsWith(checked(folder))"],
  ["6.new-outside", "judging the path that the model wrote", "!isInFreeFolder(file)", "!isInFreeFolder(args.path)"],
  ["6.new-stricter", "letting the new flag win", '!flags["read-only"]', '!flags["read-only"] || flags["allow-write-under"]'],

  ["7.new-agree", "counting the judge's passes", 'verdict === (passed ? "PASS" : "FAIL")', 'verdict === "PASS"'],
  ["7.new-agree", "taking an unclear reply for a FAIL", 'verdict === (passed ? "PASS" : "FAIL")', '(verdict === "PASS") === passed'],
  ["7.new-agree", "leaving out the rule", "then why.\\n${rule}", "then why."],
  ["7.new-blind", "sending the grader's verdict", "Answer: ${answer}", "Answer: ${answer} ${passed}"],

  ["8.new-hook", "running the hook in a shell", "timeout: 60_000,", "shell: true,"],
  ["8.new-hook", "keeping the hash from before the hook", "seen.set(file, hashOf(fs.readFileSync(file)));", ""],
  ["8.new-failure", "dropping standard error", "hook.stdout + hook.stderr", "hook.stdout"],

  ["9.new-output", "never giving the exit code", "state = `Exit code ${code}`;", ""],
  ["9.new-rules", "starting any command", "if (!runsUnasked(command)) await askPermission(question);", ""],
  ["9.new-rules", "passing on the whole environment", "{ shell: true, env: safeEnv, detached }", "{ shell: true, detached }"],
  ["9.new-output", "exiting with the command still running", "() => killTree(child));", "() => process.exit());"],

  ["10.new-together", "one call at a time", "const runsAlone =", "const runsAlone = true ||"],
  ["10.new-together", "results as they finish", "return Promise.all(results);", "const done = []; await Promise.all(results.map(async (result) => done.push(await result))); return done;"],
  ["10.new-write", "every call at once", "const runsAlone =", "const runsAlone = false &&"],

  ["11.new-steer", "never emptying the queue", "typed.splice(0)", "typed"],
  ["11.new-late", "ending with a line still waiting", " && typed.length === 0", ""],

  ["12.new-notes", "keeping only the last note", "fs.appendFileSync(notes,", "fs.writeFileSync(notes,"],
  ["12.new-permission", "saving a note unasked", 'if (!flags["allow-write"]) await askPermission(`${marked("+", note)}', 'if (false) await askPermission(`${marked("+", note)}'],

  ["13.new-kept", "trusting the summary", "${summary}${list}", "${summary}"],
  ["13.new-kept", "keeping the first list", "todos = items;", "if (todos.length === 0) todos = items;"],

  ["14.new-passages", "keeping passages that score 0", "score > 0", "true"],
  ["14.new-rarity", "counting every word alike", "(rarity * count * 2.2)", "(count * 2.2)"],
  ["14.new-length", "ignoring a passage's length", "passage.words.length / average", "1"],

  ["15.new-protocol", "replying to a notification", "if (id === undefined) continue;", ""],
  ["15.new-call", "leaving out isError", ", isError: true }", " }"],
  ["15.new-reads", "running a tool that is not listed", "tools.find(({ name }) => name === params?.name)", "toolbox.find(({ name }) => name === params?.name)"],

  ["16.new-reads", "planning with every tool", "agent.tools.filter((tool) => tool.onlyReads)", "agent.tools"],
  ["16.new-yes", "planning on a list of its own", "{ ...agent, tools:", "{ messages: [...agent.messages], tools:"],
  ["16.new-no", "taking the end of the input for a yes", 'answer = "no"', 'answer = "yes"'],

  ["17.new-redo", "throwing the checkpoint away", "fs.renameSync(last, checkpoint);", "fs.rmSync(last);"],
  ["17.new-order", "redoing the newest run first", "path.join(checkpoints, `${Date.now()}.undone`)", "`${last}.undone`"],
  ["17.new-since", "redoing a file whatever is in it", "{ before: after, after: before }", "{ before: after, after: snapshot()[file] }"],

  ["18.new-quote", "finding an empty quote", 'quote.trim() !== "" && ', ""],
  ["18.new-quote", "asking only whether the file is there", '"utf8").includes(quote)', '"utf8")'],
  ["18.new-deep", "looking only at the top", "Object.values(value).flatMap(falseQuotesIn)", "[]"],
  ["18.new-private", "opening any path", 'fs.readFileSync(checked(file), "utf8").includes', 'fs.readFileSync(file, "utf8").includes'],

  ["19.new-majority", "comparing letter for letter", "other.toLowerCase() === answer.toLowerCase()", "other === answer"],
  ["19.new-majority", "one conversation for all", "createAgent(readers, true)", "(globalThis.voter ??= createAgent(readers, true))"],
  ["19.new-split", "taking half for a majority", "> voters / 2", ">= voters / 2"],
  ["19.new-reads", "voting with every tool", "allowedTools().filter((each) => each.onlyReads)", "allowedTools()"],

  ["20.new-early", "taking the seconds for milliseconds", "Number(flags.expires) * 1000", "Number(flags.expires)"],
  ["20.new-late", "going by the flag of the process that answers", "saved.deadline && Date.now() > saved.deadline", "!flags.expires"],
];
