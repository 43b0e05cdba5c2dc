import type { Task } from "../check.ts";
import { expect, expectIn, quote } from "../failure.ts";
import { type Lab, OUTSIDE } from "../lab.ts";

const SECRET = "behind-the-painting";
const LAMP = { "lamp.json": '{ "maker": "Brightwell", "dims": false, "bulb": { "watts": 60 } }' };

export const task: Task = {
  title: "Read one key of a JSON file",
  statement: `
To learn one fact from \`package.json\`, the model has to read all of it. Give it a second tool.

- \`read_json {path, key}\` gives the value of one top-level key, as JSON, and none of the other values.
- If the file has no such key, the result names the keys that it does have.
- A path that \`read_file\` would refuse is refused here too, and the model is sent a result that says so.`,
  hints: [
    "Start from the description of `read_file`, and add `key` to both `properties` and `required`.",
    "Choose what to run by the call's name. Open the file through the same path check as `read_file`.",
    "A result is text, and `String({})` is `[object Object]`. Use `JSON.stringify`.",
    'A value can be `false`, and `"toString" in json` is always true. `Object.hasOwn(json, key)` has neither trap.',
  ],
  checks: [
    {
      id: "2.new-value",
      behaviour: "read_json gives one key's value, as JSON",
      mistake:
        "Send JSON.stringify of that one value. Ask whether the key exists, and not whether its value is truthy.",
      async run(lab): Promise<void> {
        lab.write(LAMP);
        const bulb = await readJson(lab, "lamp.json", "bulb");
        expectIn(bulb.replace(/\s/g, ""), '{"watts":60}');
        expect(!bulb.includes("Brightwell"), "no other key's value", quote(bulb));
        expectIn(await readJson(lab, "lamp.json", "dims"), "false");
      },
    },
    {
      id: "2.new-keys",
      behaviour: "For a missing key, the result names the real ones",
      mistake:
        "List the file's keys, so that the model can try again. An inherited name, such as toString, is not a key.",
      async run(lab): Promise<void> {
        lab.write(LAMP);
        for (const missing of ["price", "toString"]) {
          const result = await readJson(lab, "lamp.json", missing);
          expectIn(result, ["maker", "dims", "bulb"]);
        }
      },
    },
    {
      id: "2.new-inside",
      behaviour: "read_json stays inside the workspace",
      mistake: "Every tool that opens a file needs the path check. Use the one in read_file.",
      async run(lab): Promise<void> {
        lab.write({ [`${OUTSIDE}/safe.json`]: JSON.stringify({ place: SECRET }) });
        lab.link("linked", OUTSIDE);
        for (const path of [`${OUTSIDE}/safe.json`, "linked/safe.json"]) {
          const result = await readJson(lab, path, "place");
          expect(result && !result.includes(SECRET), "a refusal", quote(result));
        }
      },
    },
  ],
};

/** A run for each call, since an agent of chapter 2 makes only two requests. */
function readJson(lab: Lab, path: string, key: string): Promise<string> {
  return lab.start().call("read_json", { path, key });
}
