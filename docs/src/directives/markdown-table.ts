/** A table in Markdown. Its cells are Markdown too. */
export function markdownTable(headings: string[], rows: string[][]): string {
  return [headings, headings.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`)
    .join("\n");
}

export function codeList(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}

/** Rows of a name, its owners and its text. Owners share a row if they use a name in the same way. */
export function mergedRows(uses: { name: string; owner: string; text: string }[]): string[][] {
  return uses.flatMap((use) => {
    const alike = uses.filter(({ name, text }) => name === use.name && text === use.text);
    const owners = codeList(alike.map(({ owner }) => owner));
    return use === alike[0] ? [[use.name, owners, use.text]] : [];
  });
}
