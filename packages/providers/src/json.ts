import { z } from "zod";

export { isObject } from "@byhand/core";

export type Fields = Record<string, unknown>;

/** Checks a value but keeps it as it came, where zod would put its keys in another order. */
export function asItCame<Shape extends z.ZodType>(shape: Shape): z.ZodType<z.output<Shape>> {
  return z.custom<z.output<Shape>>().superRefine((value, context) => {
    for (const { message, path } of shape.safeParse(value).error?.issues ?? []) {
      context.addIssue({ code: "custom", message, path });
    }
  });
}
