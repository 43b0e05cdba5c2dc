// JSON has numbers of any length, and `JSON.parse` rounds them to about 16 digits without a word.
import { parseJson } from "./text.ts";

const TOKEN = /\\.|"|-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;
const SURE_DIGITS = 15;

/** The same JSON, with quotes round each number that is `wanted`: by default, those at risk. */
export function quoteNumbers(json: string, wanted: (number: string) => boolean = isAtRisk): string {
  let isInString = false;
  return json.replace(TOKEN, (token) => {
    if (token === '"') isInString = !isInString;
    return !isInString && /^-?\d/.test(token) && wanted(token) ? `"${token}"` : token;
  });
}

/** As `parseJson`, but a number that would be rounded becomes text, with all its digits. */
export function parseExactJson(json: string): unknown {
  return parseJson(quoteNumbers(json));
}

function isAtRisk(written: string): boolean {
  const value = Number(written);
  const digits = digitsOf(written);
  if (digits !== digitsOf(String(value))) return true;
  // A long id that survives may have been rounded before it reached us. 6.02e23 is no id.
  const isRound = /e/i.test(written) && digits.length <= SURE_DIGITS;
  return Math.abs(value) > Number.MAX_SAFE_INTEGER && !isRound;
}

/** The significant digits: those of 0.0120e5 are 12. */
function digitsOf(number: string): string {
  return /[1-9](\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ""))?.[0] ?? "";
}
