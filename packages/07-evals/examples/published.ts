// Prints the table for one of the saved runs in results/.
import { report } from "../src/evals/report.ts";
import { saved } from "./saved.ts";

console.log(report(saved(process.argv[2] ?? "final")).join("\n"));
