import { type Fields, isObject } from "../json.ts";

/** Fields that arrive whole, and that some servers repeat. Other strings are concatenated. */
const LABELS = new Set(["role", "id", "type", "name", "format", "channel"]);
const TEXT_ITEMS = new Set<unknown>(["text", "reasoning.text", "reasoning.summary"]);

/** Adds a piece to what has come so far. Fields that we have never heard of are kept too. */
export function merge(soFar: Fields, piece: Fields): Fields {
  const merged = { ...soFar };
  for (const [key, value] of Object.entries(piece)) {
    merged[key] = LABELS.has(key) ? soFar[key] || value : join(soFar[key], value);
  }
  return merged;
}

function join(old: unknown, added: unknown): unknown {
  if (typeof old === "string" && typeof added === "string") return old + added;
  const [list, items] = [asList(old), asList(added)];
  if (list && items) return items.reduce(addItem, list);
  if (isObject(old) && isObject(added)) return merge(old, added);
  // In a piece, null and "" mean "nothing new", never "forget it".
  return added === null || added === "" ? (old ?? added) : added;
}

/** Content may be a list of parts in one piece, and plain text in the next. */
function asList(value: unknown): unknown[] | undefined {
  if (typeof value === "string") return value === "" ? [] : [{ type: "text", text: value }];
  return Array.isArray(value) ? value : undefined;
}

/** An item of text arrives in pieces as well, in content or in OpenRouter's `reasoning_details`. */
function addItem(list: unknown[], item: unknown): unknown[] {
  const last = list.at(-1);
  if (!isObject(last) || !isObject(item)) return [...list, item];
  const isText = TEXT_ITEMS.has(item.type);
  const goesOn = isText && item.type === last.type && item.index === last.index && !last.signature;
  return goesOn ? list.with(-1, merge(last, item)) : [...list, item];
}
