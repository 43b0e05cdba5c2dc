import { useRouter } from "vitepress";
import { onMounted } from "vue";

/**
 * Marks what the address's `#` names, and gives it the focus, so that Tab goes on from there.
 * A browser does both for its own links, but VitePress follows links itself, and only scrolls.
 */
export function useLanding(): void {
  const router = useRouter();

  function land(): void {
    document.querySelector(".landed")?.classList.remove("landed");
    const target = document.getElementById(location.hash.slice(1));
    if (!target) return;
    target.classList.add("landed");
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  // It waits for the new page to be drawn, and for the search box to hand back the focus.
  const landSoon = (): void => void requestAnimationFrame(() => setTimeout(land));

  onMounted(() => {
    landSoon();
    router.onAfterPageLoad = landSoon;
    // A link within a page loads nothing.
    addEventListener("click", ({ target }) => {
      if (target instanceof Element && target.closest('a[href*="#"]')) landSoon();
    });
  });
}
