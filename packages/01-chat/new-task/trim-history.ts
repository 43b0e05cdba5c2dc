import { type Message, textOf } from "../src/messages.ts";

/** A new list that fits in `maxCharacters`, if leaving out the oldest turns can make it fit. */
export function trimHistory(messages: readonly Message[], maxCharacters: number): Message[] {
  const system = messages.filter((message) => message.role === "system");
  let turns = messages.filter((message) => message.role !== "system");

  while (sizeOf([...system, ...turns]) > maxCharacters) {
    // A turn goes whole: an answer without its question would only confuse the model.
    const nextTurn = turns.findIndex((message, index) => index > 0 && message.role === "user");
    if (nextTurn === -1) break;
    turns = turns.slice(nextTurn);
  }
  return [...system, ...turns];
}

/** The characters of text in these messages. */
function sizeOf(messages: readonly Message[]): number {
  return messages.reduce((sum, message) => sum + textOf(message).length, 0);
}
