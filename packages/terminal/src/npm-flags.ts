import { readFileSync } from "node:fs";
import path from "node:path";
import { SettingsError } from "@byhand/core";
import type { Command, Option } from "commander";
import ini from "ini";

// These flags are npm's own too, so their variables prove nothing. Nor is losing one a danger: npm
// objects to our values for --include and --workspace, and without --yes we only ask first.
const NPM_OWN = ["include", "workspace", "yes"];

/**
 * npm keeps any flag that comes before `--`, and PowerShell drops that `--`. All that reaches us is
 * a variable such as `npm_config_read_only`, and to go on would be to run without `--read-only`.
 */
export function refuseKeptFlags(
  program: Command,
  args: readonly string[],
  env: NodeJS.ProcessEnv,
): void {
  if (env.npm_package_name !== "byhand" || env.npm_config_user_agent?.startsWith("pnpm/")) return;
  const given = args.map((arg) => arg.split("=")[0]);
  const kept = [program, ...program.commands]
    .flatMap((command) => command.options)
    .filter((option) => !given.includes(option.long) && isKept(option, env))
    .map((option) => option.long);
  if (kept.length === 0) return;

  const script = env.npm_lifecycle_event ?? "start";
  const npm = script === "start" ? "npm start" : `npm run ${script}`;
  throw new SettingsError(
    `npm kept ${kept.join(", ")} for itself, so nothing was run.\n` +
      `Put "--", with its quotes, before the rest: ${npm} "--" …`,
  );
}

function isKept(option: Option, env: NodeJS.ProcessEnv): boolean {
  const name = option.name().replace(/^no-/, "");
  const variable = `npm_config_${name.replaceAll("-", "_")}`;
  // npm writes lower case. Windows would also find a user's own NPM_CONFIG_…, by either name.
  if (NPM_OWN.includes(name) || !Object.keys(env).includes(variable)) return false;

  // --no-tools leaves "", --model=x leaves "x", and both --trace and `--model x` leave "true".
  const value = env[variable];
  const takesValue = option.required || option.optional;
  const fits = takesValue ? value !== "" : value === (option.negate ? "" : "true");
  return fits && !savedValues(variable, env).includes(value);
}

/** npm hands on what its .npmrc files say in the same variables, and in the same form. */
function savedValues(variable: string, env: NodeJS.ProcessEnv): (string | undefined)[] {
  const project = path.join(env.npm_config_local_prefix ?? ".", ".npmrc");
  return [project, env.npm_config_userconfig, env.npm_config_globalconfig]
    .flatMap((file) => Object.entries(readSettings(file)))
    .filter(([key]) => `npm_config_${key.replaceAll("-", "_").toLowerCase()}` === variable)
    .map(([, value]) => (value === false ? "" : String(value)))
    .map((value) => value.replace(/\$\{(\w+)\??\}/g, (_all, name: string) => env[name] ?? ""));
}

function readSettings(file: string | undefined): Record<string, unknown> {
  try {
    return file ? ini.parse(readFileSync(file, "utf8")) : {};
  } catch {
    return {};
  }
}
