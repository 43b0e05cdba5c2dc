// Run by output.test.ts. Peak memory says something only in a process that has done nothing else.
import { Workspace } from "@byhand/core";
import { execute } from "../src/commands/sandbox.ts";

const peak = () => process.resourceUsage().maxRSS * 1024;
const before = peak();
const options = { workspace: new Workspace("."), sandbox: undefined, writable: true, seconds: 50 };
const { text, leftOut } = await execute(process.argv[2], options);
console.log(JSON.stringify({ kept: text.length, leftOut, growth: peak() - before }));
