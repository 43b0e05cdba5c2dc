import picomatch from "picomatch";
import { messageOf, ToolError } from "../shared/errors.ts";
import { quote } from "../text/text.ts";

// With `posix`, [!a] means "not a". Our paths have forward slashes on Windows too.
const OPTIONS = { dot: true, noext: true, posix: true, strictBrackets: true, windows: false };

/** Tests a path as ripgrep's `--glob` does. A glob may start at the root, or at the folder `start`. */
export function makeGlob(glob: string, start: string): (path: string) => boolean {
  const excludes = glob.startsWith("!");
  const body = glob.normalize().replace(/^!|\/$/g, "");
  const anchored = body.includes("/") ? body.replace(/^\.?\//, "") : `**/${body}`;
  try {
    // To exclude a folder is to exclude all that is in it.
    const matches = picomatch(excludes ? [anchored, `${anchored}/**`] : anchored, OPTIONS);
    return (path) => {
      const below = path.startsWith(`${start}/`) ? path.slice(start.length + 1) : path;
      return [path, below].some((each) => matches(each.normalize())) !== excludes;
    };
  } catch (thrown) {
    throw new ToolError("INVALID_PARAM", `The glob ${quote(glob)} is wrong. ${messageOf(thrown)}`);
  }
}
