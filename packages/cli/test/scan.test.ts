import { makeFolder } from "@byhand/core/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { byhand, settingsError } from "./support.ts";

test("it needs no model, and gives a reason for each name that is left out", async () => {
  vi.stubEnv("BYHAND_PROVIDER", "nobody");
  onTestFinished(() => void vi.unstubAllEnvs());
  const folder = makeFolder({ "README.md": "", ".env": "", "dist/a.js": "", "src/a.ts": "" });
  const { stdout } = await byhand("scan", folder);
  expect(stdout).toMatch(/2 files.*src\/a\.ts.*private.*\.env.*generated.*dist/s);
  expect(JSON.parse((await byhand("scan", folder, "--json")).stdout)).toMatchObject({
    files: ["README.md", "src/a.ts"],
    leftOut: expect.arrayContaining([{ path: ".env", reason: "private" }]),
    complete: true,
  });
});

test("a long list is shortened, and a walk that is cut says so", async () => {
  const names = Array.from({ length: 400 }, (_, n) => [`data/file-${n}.txt`, `${n}.pem`]).flat();
  const folder = makeFolder(Object.fromEntries(names.map((name) => [name, ""])));
  const { stdout } = await byhand("scan", folder);
  expect(stdout).toMatch(/data\/ \(400 files\).*and 390 more.*--json/s);
  expect((await byhand("scan", folder, "--max-files", "5")).stdout).toContain("stopped early");
});

test.skipIf(process.platform === "win32")(
  "a name cannot move the cursor or add a line",
  async () => {
    const { stdout } = await byhand("scan", makeFolder({ "a\n\x1b[2J\u202eb": "" }));
    expect(stdout).toContain('  "a\\n\\u001b[2J\\u202eb"\n');
  },
);

test.each([
  [["missing"], "does not exist"],
  [[""], "cannot be empty"],
  [["src", "-w", "test"], "named twice"],
])("%j is refused", async (args, words) => {
  await expect(byhand("scan", ...args)).rejects.toMatchObject(settingsError(words));
});
