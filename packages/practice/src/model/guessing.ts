import type { Rule } from "./turn.ts";
import { pathsIn } from "./words.ts";

const ASKS_FOR_CODE = /\b(corrected|faulty|completed) (function|source|code)\b/i;
const COMMENT = /^\s*(\/\/|\/?\*|#)/;
const PAIRS = [
  ["+", "-"],
  ["*", "/"],
  ["<", ">="],
  [">", "<="],
  ["===", "!=="],
  ["==", "!="],
];

/** Swaps the first operator that it has not been shown swapped. It never looks at the failure. */
export const swapOperator: Rule = ({ prompt, attached, tools }) => {
  if (tools.length > 0 || !ASKS_FOR_CODE.test(prompt)) return undefined;
  const shown = new Set(attached.flatMap(({ lines }) => lines));
  const files = attached.filter(({ title }) => pathsIn(title).length > 0);
  for (const pair of PAIRS) {
    for (const { lines } of files) {
      for (const [at, line] of lines.entries()) {
        const words = COMMENT.test(line) ? [] : line.split(" ");
        for (const [index, word] of words.entries()) {
          const opposite = pair.includes(word) && pair.find((other) => other !== word);
          const swapped = opposite && words.with(index, opposite).join(" ");
          if (!swapped || shown.has(swapped)) continue;
          const code = lines.with(at, swapped).join("\n").trimEnd();
          return `My rules cannot find a bug, so I swap the next operator: ${word} for ${opposite}.\n\`\`\`\n${code}\n\`\`\``;
        }
      }
    }
  }
  return "My rules cannot find a bug, and I see no operator to swap.";
};
