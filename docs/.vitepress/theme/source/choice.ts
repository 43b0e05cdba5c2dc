import { stages } from "virtual:stages";
import type { SiteStage } from "../../../src/types.ts";
import { stageBefore, stageNumbered } from "./compare.ts";

/** What the diff page shows. All of it is in the page's address, so that it can be shared. */
export interface Choice {
  readonly from?: SiteStage;
  readonly to: SiteStage;
  readonly unified: boolean;
  /** What the address asked for that does not exist. */
  readonly unknown?: string;
}

export const NOTHING = "nothing";

export function readChoice(search: string): Choice {
  const query = new URLSearchParams(search);
  const [from, to, view] = [query.get("from"), query.get("to"), query.get("view")];
  const last = stageNumbered(to) ?? stages[1];
  if (!last) throw new Error("There are not two stages to compare.");
  const named = [from === NOTHING ? null : from, to];
  return {
    from: from === NOTHING ? undefined : (stageNumbered(from) ?? stageBefore(last)),
    to: last,
    unified: view === "unified",
    unknown: named.find((name) => name && !stageNumbered(name)) ?? undefined,
  };
}

export function writeChoice({ from, to, unified }: Choice): string {
  return `?from=${from?.number ?? NOTHING}&to=${to.number}&view=${unified ? "unified" : "split"}`;
}
