import { withBase } from "vitepress";
import {
  defineComponent,
  nextTick,
  onMounted,
  onUnmounted,
  ref,
  shallowRef,
  type VNode,
  watch,
} from "vue";
import type { SiteStage } from "../../../src/types.ts";
import { SourceBrowser, type Wanted } from "./browser.tsx";
import { compare, stageBefore } from "./compare.ts";
import { useDetour } from "./detour.ts";
import { drawWaiting, useLoading } from "./loading.tsx";
import { useMinWidth } from "./min-width.ts";

// The width at which panel.css sets the panel beside the article.
const WIDE = 1200;
const ID = "source-panel";
const OPENER = "button.open-source";

/** A chapter's whole source. On a narrow screen it is folded, and loads when it is opened. */
export const SourcePanel = defineComponent(
  ({ stage }: { stage: SiteStage }) => {
    const open = ref(false);
    const wanted = shallowRef<Wanted>({});
    const panel = ref<HTMLElement>();
    const isBeside = useMinWidth(WIDE);
    const detour = useDetour(ID);

    const contents = useLoading(open, async () => {
      const [sources, own] = await Promise.all([compare(stageBefore(stage), stage), stage.load()]);
      return { sources, files: own.default.files };
    });
    watch(isBeside, () => {
      open.value ||= isBeside.value;
    });

    async function follow({ target }: MouseEvent): Promise<void> {
      const button = target instanceof Element && target.closest<HTMLElement>(OPENER);
      if (!button) return;
      detour.begin(button, !isBeside.value);
      open.value = true;
      wanted.value = {
        location: button.dataset.file,
        listing: button.closest(".listing")?.querySelector("pre")?.textContent ?? undefined,
        asDiff: button.closest(".change") !== null,
      };
      // Go there at once, so that a wait or a failure is in sight too.
      panel.value?.focus({ preventScroll: true });
      await nextTick();
      panel.value?.scrollIntoView({ block: "nearest" });
    }

    function toggle(): void {
      open.value = !open.value;
    }

    onMounted(() => document.addEventListener("click", follow));
    onUnmounted(() => document.removeEventListener("click", follow));

    function drawBody(): VNode {
      const { loaded } = contents.value;
      if (!loaded) return drawWaiting(contents.value);
      return <SourceBrowser files={loaded.files} sources={loaded.sources} wanted={wanted.value} />;
    }

    return () => (
      <aside
        id={ID}
        ref={panel}
        tabindex="-1"
        class={["source-panel", { open: open.value }]}
        aria-label={`The source of stage ${stage.number}`}
        onKeydown={({ key }) => key === "Escape" && detour.end()}
      >
        <header>
          <h2>
            <span class="number">{stage.number}</span> The whole source
          </h2>
          {detour.hasBegun() && open.value && (
            <button type="button" class="quiet" onClick={detour.end}>
              Back to the text <kbd>Esc</kbd>
            </button>
          )}
          <a class="quiet all-changes" href={withBase(`/diff.html?to=${stage.number}`)}>
            All changes
          </a>
          <button type="button" class="quiet fold" aria-expanded={open.value} onClick={toggle}>
            {open.value ? "Hide" : "Show"}
          </button>
        </header>
        {open.value && drawBody()}
      </aside>
    );
  },
  { props: ["stage"] },
);
