import { onMounted, onUnmounted } from "vue";

interface Click {
  /** Its number in a series of quick clicks, or 0 if a key made it. */
  readonly detail: number;
  readonly type: string;
  readonly target: { readonly isConnected: boolean };
  preventDefault(): void;
  stopPropagation(): void;
}

declare function addEventListener(type: string, hear: (click: Click) => void, how: object): void;

/** If a click removes its button, as Yes does, a double click must not hit what takes its place. */
export function ignoreStrayClicks(): void {
  const listeners = new AbortController();
  let first: Click["target"] | undefined;

  function hear(click: Click): void {
    if (click.type === "mousedown" && click.detail === 1) first = click.target;
    if (click.detail < 2 || first?.isConnected) return;
    click.preventDefault();
    click.stopPropagation();
  }

  onMounted(() => {
    for (const type of ["mousedown", "click"]) {
      addEventListener(type, hear, { capture: true, signal: listeners.signal });
    }
  });
  onUnmounted(() => listeners.abort());
}
