import { expect, test } from "vitest";
import { coerce } from "../src/mcp/coerce.ts";

const schema = {
  properties: {
    id: { type: "integer" },
    word: { type: "string" },
    either: { type: ["string", "number"] },
    on: { anyOf: [{ type: "boolean" }, { type: "null" }] },
    ids: { type: "array", items: { type: "integer" } },
    pen: { $ref: "#/$defs/pen" },
    loop: { $ref: "#/properties/loop" },
  },
  $defs: { pen: { type: "object", properties: { size: { type: "number" } } } },
};

test.each([
  [
    { id: "7", word: 404, on: "false" },
    { id: 7, word: "404", on: false },
  ],
  [{ ids: '[1,"2"]' }, { ids: [1, 2] }],
  [{ pen: '{"size":"1.5"}' }, { pen: { size: 1.5 } }],
])("%j is repaired", (given, sent) => expect(coerce(given, [schema])).toEqual(sent));

test.each([
  { word: "[1]", either: "7", unknown: "7", loop: "7", on: null },
  { id: "1.5", on: "no", ids: "1, 2" },
  { id: "7300112233445566771" },
])("%j is left for the server to judge", (given) => expect(coerce(given, [schema])).toEqual(given));
