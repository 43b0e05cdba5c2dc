import type { FileDiff } from "@byhand/cli/diff";
import { defineComponent, onMounted, onUnmounted, ref } from "vue";
import { drawChange } from "./code.tsx";
import type { Comparison } from "./compare.ts";
import { drawCounts, drawStatus } from "./controls.tsx";

/**
 * One file of the diff page. Its colours wait until it nears the screen. Its text does not wait,
 * so the browser's Find sees all of it, and nothing moves under the reader.
 */
export const FileChange = defineComponent(
  (props: { change: FileDiff; sources: Comparison; split: boolean }) => {
    const section = ref<HTMLElement>();
    const wasNear = ref(false);
    let observer: IntersectionObserver | undefined;

    onMounted(() => {
      const notice: IntersectionObserverCallback = (entries) => {
        wasNear.value ||= entries.some(({ isIntersecting }) => isIntersecting);
      };
      observer = new IntersectionObserver(notice, { rootMargin: "100%" });
      if (section.value) observer.observe(section.value);
    });
    onUnmounted(() => observer?.disconnect());

    return () => {
      const { change, sources, split } = props;
      return (
        <section class="file" id={change.path} ref={section}>
          <h2 class="file-bar">
            <code>{change.path}</code> {drawStatus(change)} {drawCounts([change])}
          </h2>
          {drawChange(change, sources, { split, plain: !wasNear.value })}
        </section>
      );
    };
  },
  { props: ["change", "sources", "split"] },
);
