import { stages } from "virtual:stages";
import { useData, withBase } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { defineComponent, h, type VNode } from "vue";
import type { Chapter } from "../../src/types.ts";
import { useLanding } from "./landing.ts";
import { SourcePanel } from "./source/panel.tsx";

/** The default layout, and in a chapter the way through the course and the stage's source. */
export const Layout = defineComponent(() => {
  const { page, theme } = useData<{ chapters: Chapter[] }>();
  useLanding();

  return () => {
    const { chapters } = theme.value;
    const here = chapters.find((chapter) => `${chapter.page}.md` === page.value.relativePath);
    const stage = stages.find(({ number }) => number === here?.number);
    return h(DefaultTheme.Layout, null, {
      "doc-before": () => here && stage && drawTrail(chapters, here),
      "doc-bottom": () => stage && <SourcePanel key={here?.page} stage={stage} />,
    });
  };
});

function drawTrail(chapters: Chapter[], here: Chapter): VNode {
  return (
    <div class="trail">
      <nav aria-label="Chapters">
        {chapters.map((chapter) => (
          <a
            href={withBase(`/${chapter.page}.html`)}
            title={chapter.title}
            aria-label={`${chapter.number} ${chapter.title}`}
            aria-current={chapter === here ? "page" : undefined}
          >
            {chapter.number}
          </a>
        ))}
      </nav>
      <button type="button" class="open-source quiet">
        Go to the source
      </button>
    </div>
  );
}
