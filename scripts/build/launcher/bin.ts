#!/usr/bin/env node
// This becomes dist/byhand.cjs, the `byhand` command. As CommonJS, it starts a little sooner.
import { importFrom, loadAsk } from "./code-cache.ts";

const [command, ...args] = process.argv.slice(2);
// The bundle for `ask` leaves out the compiler that --from needs.
const isPlainAsk = command === "ask" && !args.some((arg) => arg.startsWith("--from"));

if (isPlainAsk) void loadAsk(__dirname).main();
else void importFrom(__dirname, "cli/main.js");
