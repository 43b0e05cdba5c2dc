// The tables of events, made from their schemas.
import { AgentEvent, StopReason } from "@byhand/core/events";
import { z } from "zod";
import { codeList, markdownTable, mergedRows } from "./markdown-table.ts";

const [ownEvent, subagentEvent] = AgentEvent.options;
const EVENTS = [...ownEvent.options, subagentEvent];

export function events(): string {
  const rows = EVENTS.map((event) => {
    const types = codeList([...event.shape.type.values]);
    return [types, meaningOf(event, types), namesIn(event)];
  });
  return markdownTable(["Event", "Meaning", "Fields"], rows);
}

/** The fields that have a description of their own. */
export function eventFields(): string {
  const uses = EVENTS.flatMap((event) =>
    fieldsOf(event)
      .filter(([, field]) => field.description)
      .map(([name, field]) => ({
        name: codeList([name]),
        owner: [...event.shape.type.values].join(" and "),
        text: `${field.description} ${contentsOf(field)}`.trim(),
      })),
  );
  return markdownTable(["Field", "Event", "Meaning"], mergedRows(uses));
}

export function reasons(): string {
  const rows = StopReason.options.map((reason) => [
    codeList([reason.value]),
    meaningOf(reason, reason.value),
  ]);
  return markdownTable(["Reason", "Meaning"], rows);
}

function meaningOf({ description }: z.ZodType, name: string): string {
  if (!description) throw new Error(`In core's events.ts, ${name} needs a describe().`);
  return description;
}

function fieldsOf({ shape }: z.ZodObject): [string, z.ZodType][] {
  return Object.entries<z.ZodType>(shape).filter(([name]) => name !== "type");
}

function namesIn(object: z.ZodObject): string {
  return codeList(
    fieldsOf(object).map(([name, field]) => (field instanceof z.ZodOptional ? `${name}?` : name)),
  );
}

function contentsOf(field: z.core.$ZodType): string {
  if (field instanceof z.ZodOptional) return contentsOf(field.unwrap());
  if (field instanceof z.ZodEnum) return `It is one of ${codeList(field.options.map(String))}.`;
  if (field instanceof z.ZodObject) return `It has ${namesIn(field)}.`;
  if (field instanceof z.ZodArray && field.element instanceof z.ZodObject) {
    return `It is a list, and each item has ${namesIn(field.element)}.`;
  }
  return "";
}
