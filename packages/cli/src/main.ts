import { runProgram } from "@byhand/terminal";
import { buildProgram } from "./program.ts";

await runProgram(await buildProgram(process.argv.slice(2)));
