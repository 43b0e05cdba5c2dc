import { makeFolder } from "@byhand/core/testing";
import { expect, test } from "vitest";
import { listChapters } from "../src/chapters.ts";
import { listGuides } from "../src/guides.ts";

test("chapters are the numbered files, in order, by their first heading", () => {
  const folder = makeFolder({ "10-b.md": "# 10. Ten\r\n", "02-a.md": "# Two", "notes.md": "# No" });
  expect(listChapters(folder)).toEqual([
    { number: "02", title: "Two", page: "chapters/02-a" },
    { number: "10", title: "Ten", page: "chapters/10-b" },
  ]);
  expect(() => listChapters(makeFolder({ "01-a.md": "Text" }))).toThrow("has no title");
});

test("guides are all the pages of their folder, by their first heading", () => {
  const folder = makeFolder({ "b.md": "# Other `APIs`\r\n", "a.md": "# 3 ways", "logo.svg": "" });
  expect(listGuides(folder)).toEqual([
    { title: "3 ways", page: "guides/a" },
    { title: "Other APIs", page: "guides/b" },
  ]);
});
