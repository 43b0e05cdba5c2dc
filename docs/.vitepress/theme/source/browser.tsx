import type { FileDiff } from "@byhand/cli/diff";
import { computed, defineComponent, onMounted, ref, shallowRef, type VNode, watch } from "vue";
import { IMPORTS_NOTE } from "../../../src/source/imports-note.ts";
import type { PanelFile } from "../../../src/types.ts";
import { drawChange, drawFile } from "./code.tsx";
import type { Comparison } from "./compare.ts";
import { drawCounts, drawStatus, drawSwitch } from "./controls.tsx";
import { CopyButton } from "./copy-button.tsx";
import { drawWaiting, useLoading } from "./loading.tsx";
import { linesQuoted } from "./rows.ts";

/** A file to show, and the listing or diff in the article that asked for it. */
export interface Wanted {
  readonly location?: string;
  readonly listing?: string;
  readonly asDiff?: boolean;
}

/** A stage's files, and one of them open: as it is on disk, or as a diff. */
export const SourceBrowser = defineComponent(
  (props: { files: readonly PanelFile[]; sources: Comparison; wanted: Wanted }) => {
    const changeTo = (file: PanelFile): FileDiff | undefined =>
      props.sources.changes.find(({ path }) => path === file.path);
    const files = [
      ...props.files.filter(changeTo),
      ...props.files.filter((each) => !changeTo(each)),
    ];

    const shown = shallowRef<Wanted>({});
    const asDiff = ref(false);
    const list = ref<HTMLElement>();
    const view = ref<HTMLElement>();
    const file = computed(
      () => files.find(({ location }) => location === shown.value.location) ?? files[0],
    );

    function show(wanted: Wanted): void {
      shown.value = wanted;
      asDiff.value = wanted.asDiff ?? asDiff.value;
    }
    watch(() => props.wanted, show, { immediate: true });
    const contents = useLoading(file, async ({ load }) => (await load()).default);

    // Each box is scrolled by itself, because scrollIntoView would move the article too.
    function reveal(): void {
      const entry = list.value?.querySelector<HTMLElement>('[aria-current="true"]');
      if (list.value && entry) scrollWithin(list.value, entry);
      const quoted = view.value?.querySelector<HTMLElement>(".quoted");
      view.value?.scrollTo(0, (quoted?.offsetTop ?? 0) - 80);
    }
    onMounted(reveal);
    watch([shown, contents], reveal, { flush: "post" });

    function takeFocus(): void {
      // While the source was loading, the reader may have gone back to the text.
      const isAwaited = view.value?.closest("aside") === document.activeElement;
      if (isAwaited) view.value?.focus({ preventScroll: true });
    }
    onMounted(takeFocus);
    watch(shown, takeFocus, { flush: "post" });

    function drawEntry(each: PanelFile): VNode {
      const change = changeTo(each);
      return (
        <li>
          <button
            type="button"
            class={{ inherited: !change }}
            aria-current={each === file.value}
            onClick={() => show({ location: each.location })}
          >
            {each.path.replace(/^src\//, "")} {change && drawStatus(change)}
          </button>
        </li>
      );
    }

    function drawView(change?: FileDiff): VNode | VNode[] {
      if (change && asDiff.value) {
        return [<p class="note">{IMPORTS_NOTE}</p>, drawChange(change, props.sources)];
      }
      const { loaded } = contents.value;
      if (!loaded) return drawWaiting(contents.value);
      const { listing } = shown.value;
      return drawFile(loaded.lines, listing ? linesQuoted(loaded.text, listing) : []);
    }

    return () => {
      const change = file.value && changeTo(file.value);
      const { loaded } = contents.value;
      return (
        <div class="browser">
          <ul class="files" ref={list} aria-label="Files">
            {files.map(drawEntry)}
          </ul>
          <div class="file-bar">
            <code>{file.value?.location}</code>
            {change && drawCounts([change])}
            {change && drawSwitch("View", ["Source", "Diff"], asDiff)}
            {loaded && <CopyButton label="Copy file" text={() => loaded.text} />}
          </div>
          <section class="view" ref={view} tabindex="0" aria-label={file.value?.location}>
            {drawView(change)}
          </section>
        </div>
      );
    };
  },
  { props: ["files", "sources", "wanted"] },
);

/** Brings `item` to the middle of `box`, unless all of it is in sight already. */
function scrollWithin(box: HTMLElement, item: HTMLElement): void {
  const top = item.offsetTop - box.scrollTop;
  if (top >= 0 && top + item.offsetHeight <= box.clientHeight) return;
  box.scrollTo(0, item.offsetTop - (box.clientHeight - item.offsetHeight) / 2);
}
