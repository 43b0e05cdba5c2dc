export class Failure extends Error {
  readonly expected: string;
  readonly got: string;
  /** The likely mistake, where it is not the one that the check looks for. */
  readonly mistake: string | undefined;

  constructor(expected: string, got: string, mistake?: string) {
    super(`Expected ${expected}, and got ${got}`);
    this.expected = expected;
    this.got = got;
    this.mistake = mistake;
  }
}

/** The agent makes no request at all, or floods. Every other check would only say the same. */
export class Stuck extends Failure {}

/** It began, and then neither asked nor ended. That may be this check's mistake, but is said once. */
export class Hung extends Failure {}

/** The failure is shown with the model's last reply and the agent's last request. */
export function expect(holds: unknown, expected: string, got: string): asserts holds {
  if (!holds) throw new Failure(expected, got);
}

/** The text must have that part, or each of those parts. `where` names the text. */
export function expectIn(text: string, parts: string | string[], where = "the result"): void {
  for (const part of [parts].flat()) {
    expect(text.includes(part), `${quote(part)} in ${where}`, quote(text));
  }
}

export function quote(text: string | undefined): string {
  return text ? JSON.stringify(text) : "nothing";
}
