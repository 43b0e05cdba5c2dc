import type { FileDiff } from "@byhand/cli/diff";
import type { Ref, VNode } from "vue";

const STATUS = { added: "new", changed: "changed", removed: "removed" };

/** Two buttons, of which one is pressed. The second stands for `true`. */
export function drawSwitch(name: string, labels: [string, string], state: Ref<boolean>): VNode {
  return (
    <fieldset class="switch" aria-label={name}>
      {[false, true].map((value, index) => (
        <button
          type="button"
          aria-pressed={state.value === value}
          onClick={() => {
            state.value = value;
          }}
        >
          {labels[index]}
        </button>
      ))}
    </fieldset>
  );
}

export function drawStatus({ status }: FileDiff): VNode {
  return <span class={["status", status]}>{STATUS[status]}</span>;
}

export function drawCounts(changes: readonly FileDiff[]): VNode {
  const added = changes.reduce((sum, change) => sum + change.linesAdded, 0);
  const removed = changes.reduce((sum, change) => sum + change.linesRemoved, 0);
  return (
    <span class="counts">
      <span class="plus">+{added}</span> <span class="minus">−{removed}</span>
    </span>
  );
}
