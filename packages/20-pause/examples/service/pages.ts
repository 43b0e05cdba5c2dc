// The pages have no script. A run's page is sent piece by piece, as its events come.
import type { AgentEvent, Pending } from "@byhand/core";
import { drawPending } from "@byhand/terminal/question";
import picocolors from "picocolors";
import type { Run, User } from "./runs.ts";

export class Html {
  constructor(readonly source: string) {}
}

/** Whatever is put into it is escaped, unless it is itself `html`. So a model's text stays text. */
function html(parts: TemplateStringsArray, ...values: (string | Html | Html[])[]): Html {
  const sourceOf = (value: string | Html): string =>
    value instanceof Html
      ? value.source
      : value.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  const sources = values.map((value) => [value].flat().map(sourceOf).join(""));
  return new Html(String.raw({ raw: parts }, ...sources));
}

export function top({ name, model: { model } }: User): Html {
  const label = model === "practice" ? ", which is not a language model but a few fixed rules" : "";
  return html`<!doctype html><html lang="en"><title>Runs</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>
      :root { color-scheme: light dark; font: 1rem/1.5 system-ui, sans-serif }
      body { max-width: 46rem; margin: 1rem auto; padding: 0 1rem; overflow-wrap: anywhere }
      h1 { font-size: 1.3rem }
      pre, .said { white-space: pre-wrap }
      .result { border-left: 3px solid gray; padding-left: 0.75rem }
      .question { border: 2px solid darkorange; border-radius: 0.5rem; padding: 1rem }
      .question pre { margin: 0; padding-left: 2ch; text-indent: -2ch }
      textarea { display: block; box-sizing: border-box; width: 100%; font: inherit }
      button { font: inherit; padding: 0.4rem 1rem; margin: 0.75rem 0.5rem 0 0 }
      body:has(.end) .stop { display: none }
    </style>
    <header><a href="/">Runs of ${name}</a> · Model: ${model}${label}</header>`;
}

export function home(runs: readonly Run[]): Html {
  const items = runs.map(
    ({ id, prompt, status }) =>
      html`<li><a href="/runs/${id}">${prompt.slice(0, 100)}</a> (${status})</li>`,
  );
  return html`<form method="post" action="/runs"><h1><label for="prompt">Start a run</label></h1>
    <textarea id="prompt" name="prompt" rows="3" required
      placeholder="Write 'Vet on Friday' to todo.txt"></textarea>
    <button>Start</button></form><ul>${items}</ul>`;
}

export function heading({ id, prompt }: Run): Html {
  return html`<h1>${prompt}</h1><form class="stop" method="post" action="/runs/${id}/cancel">
    Working… <button>Cancel</button></form>`;
}

export function step(event: AgentEvent): Html {
  if (event.type === "reply" && event.text) return html`<p class="said">${event.text}</p>`;
  if (event.type === "tool_call") return html`<pre>● ${event.name} ${event.arguments}</pre>`;
  if (event.type === "tool_result") return html`<pre class="result">${event.text}</pre>`;
  if (event.type === "error") return html`<p><strong>It failed:</strong> ${event.message}</p>`;
  if (event.type === "done") return html`<p><strong>Stopped: ${event.reason}.</strong></p>`;
  return html``;
}

/** The question is the terminal's own, which also spells out characters that cannot be seen. */
export function ending(id: string, pending?: Pending): Html {
  if (!pending) return html`<p class="end">This run is over. <a href="/">Start another</a>.</p>`;
  const rows = drawPending(pending, { colors: picocolors.createColors(false), width: Infinity });
  return html`<form class="end question" method="post" action="/runs/${id}/answer">
    ${rows.map((row) => html`<pre>${row}</pre>`)}
    <input type="hidden" name="call" value="${pending.id}">
    <button name="choice" value="yes">Approve</button><button name="choice" value="no">Deny</button>
    <button formaction="/runs/${id}/cancel">Cancel the run</button></form>`;
}

export function problem(message: string, back: string): Html {
  return html`<h1>${message}</h1><p><a href="${back}">Go back</a></p>`;
}
