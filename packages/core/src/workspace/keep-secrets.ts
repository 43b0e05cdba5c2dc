// A model never sees a file's secrets, so no write of its may change or lose one.
import { findSecrets } from "../privacy/secret-formats.ts";
import { HIDDEN, hideSecrets } from "../privacy/secrets.ts";
import { ToolError } from "../shared/errors.ts";

/** `edited` is `saved` as it was shown, with one stretch changed. The rest gets its secrets back. */
export function restoreSecrets(saved: string, edited: string): string {
  const spans = findSecrets(saved);
  if (spans.length === 0) return edited;
  const shown = hideSecrets(saved);
  const shorter = Math.min(shown.length, edited.length);
  let head = 0;
  while (head < shorter && shown[head] === edited[head]) head++;
  let tail = 0;
  while (head + tail < shorter && shown.at(-1 - tail) === edited.at(-1 - tail)) tail++;

  // The changed stretch, first as it lies in `shown`, and then moved to where it lies in `saved`.
  let [from, to] = [head, shown.length - tail];
  for (const { start, end } of spans) {
    if (to <= start) break;
    if (from < start + HIDDEN.length) throw wouldLoseSecret();
    from += end - start - HIDDEN.length;
    to += end - start - HIDDEN.length;
  }
  return saved.slice(0, from) + edited.slice(head, edited.length - tail) + saved.slice(to);
}

/** Each must also still be known for a secret, or spoiling a key's header would reveal the key. */
export function checkSecretsKept(saved: string, after: string): void {
  const wanted = secretsIn(saved);
  let kept = 0;
  for (const secret of secretsIn(after)) if (secret === wanted[kept]) kept++;
  if (kept < wanted.length) throw wouldLoseSecret();
}

function secretsIn(text: string): string[] {
  return findSecrets(text).map(({ start, end }) => text.slice(start, end));
}

function wouldLoseSecret(): ToolError {
  return new ToolError(
    "CONFLICT",
    `This would change or lose a secret, which you see as ${HIDDEN}. Nothing was written. ` +
      "Edit only text that lies before or after it, or tell the user.",
  );
}
