import { readFileSync } from "node:fs";
import path from "node:path";
import { makeFolder } from "@byhand/core/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readEnvFile, updateEnvFile } from "../src/index.ts";

function envFile(content: string | Uint8Array) {
  return path.join(makeFolder({ ".env": content }), ".env");
}

test.each<[string, string | Uint8Array]>([
  ["a BOM and CRLF", "\ufeffA=1\r\nB=two\r\n"],
  ["UTF-16", Buffer.from("\ufeffA=1\r\nB=two\r\n", "utf16le")],
  ["Windows-1252", Buffer.from("# café\nA=1\nB=two", "latin1")],
  ["export, quotes, spaces and comments", "export A = \"1\" # one\n\n  B='two'  "],
])("a file is read and updated when saved with %s", async (_name, content) => {
  const file = envFile(content);
  expect(await readEnvFile(file)).toEqual({ A: "1", B: "two" });
  await updateEnvFile(file, { A: "3" });
  expect(await readEnvFile(file)).toEqual({ A: "3", B: "two" });
});

test("an update keeps comments and other lines, and can remove a variable", async () => {
  const file = envFile("# Mine\nA=1\nB=2\nA=again\n");
  await updateEnvFile(file, { A: undefined, C: "C:\\new models\\", D: "it's #1" });
  expect(readFileSync(file, "utf8")).toBe("# Mine\nB=2\nC=C:\\new models\\\nD=`it's #1`\n");
});

test("any values are read back as they were saved, or refused with the file untouched", async () => {
  const value = fc.string({ unit: fc.constantFrom(..."an #'\"`\\=$é\n"), maxLength: 5 });
  const property = fc.asyncProperty(value, value, async (A, B) => {
    const file = envFile("KEPT='yes'\n");
    const refusal = await updateEnvFile(file, { A, B }).catch((error: unknown) => error);
    if (refusal) expect(A + B).toMatch(/['\n\\]/);
    expect(await readEnvFile(file)).toEqual(refusal ? { KEPT: "yes" } : { KEPT: "yes", A, B });
  });
  await fc.assert(property, { numRuns: 60 });
});
