import { useRouter } from "vitepress";
import { onMounted, onUnmounted, shallowRef } from "vue";

interface Detour {
  /** Leaves from `button`. If the page will scroll away, the browser's Back can end the detour. */
  begin(button: HTMLElement, willScroll: boolean): void;
  hasBegun(): boolean;
  /** Returns to the last button that was left from, at the same height on the screen. */
  end(): void;
}

/** A visit to the element `id`, from somewhere in the text. */
export function useDetour(id: string): Detour {
  const router = useRouter();
  const origin = shallowRef<{ button: HTMLElement; top: number }>();

  // However many listings are opened, the history has one entry for them.
  const isInHistory = (): boolean => history.state?.visiting === id;

  function returnToOrigin(): void {
    if (!origin.value) return;
    const { button, top } = origin.value;
    button.focus({ preventScroll: true });
    scrollBy(0, button.getBoundingClientRect().top - top);
  }

  // Left alone, VitePress would draw the page afresh, which closes what the reader had unfolded.
  function catchReturn(): boolean {
    const isReturn = history.state?.leftFor === id && location.pathname === router.route.path;
    if (!isReturn) return true;
    history.replaceState({ scrollPosition: history.state.scrollPosition }, "");
    // The browser scrolls first, to the address's heading or to where the first detour began.
    requestAnimationFrame(returnToOrigin);
    return false;
  }
  onMounted(() => {
    router.onBeforePageLoad = catchReturn;
  });
  onUnmounted(() => {
    if (router.onBeforePageLoad === catchReturn) router.onBeforePageLoad = undefined;
  });

  return {
    begin(button, willScroll): void {
      origin.value = { button, top: button.getBoundingClientRect().top };
      if (!willScroll || isInHistory()) return;
      history.replaceState({ scrollPosition: scrollY, leftFor: id }, "");
      history.pushState({ visiting: id }, "", `#${id}`);
    },
    hasBegun: () => origin.value !== undefined,
    end(): void {
      if (origin.value && isInHistory()) history.back();
      else returnToOrigin();
    },
  };
}
