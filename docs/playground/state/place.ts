import { useRouter } from "vitepress";
import { computed, onUnmounted, reactive, ref, shallowReactive, watch } from "vue";
import { z } from "zod";
import { data, type RecordedRun } from "../course.data.ts";
import { STAGES } from "../run/stages.ts";
import { keepSaved, load } from "./storage.ts";

// The DOM's own types clash with Node's in the packages that the stages import.
declare const location: { readonly pathname: string; readonly search: string };
declare const history: {
  readonly state: unknown;
  replaceState(state: unknown, title: string, url: string): void;
};

const Seen = z.object({ stage: z.int().optional(), recording: z.string().optional() });

/** The last stage that the reader ran, and the last recording that they watched. */
const seen = shallowReactive(load("place", Seen) ?? {});
keepSaved("place", () => ({ ...seen }));

const isLive = ref(true);
const notice = ref("");

const runsHere = (stage?: number): boolean => STAGES.some(({ number }) => number === stage);
const named = (name?: string): RecordedRun | undefined =>
  data.recordings.find((each) => each.name === name);
const firstOf = (stage: number): RecordedRun | undefined =>
  data.recordings.find((each) => Number(each.stage) === stage);

const stage = computed({
  get(): number {
    // With nothing to go by, open the loop, which has the most to show.
    return [seen.stage, Number(named(seen.recording)?.stage)].find(runsHere) ?? 3;
  },
  set(number) {
    seen.stage = number;
  },
});

const recording = computed({
  get: () => (named(seen.recording) ?? firstOf(stage.value) ?? data.recordings[0])?.name,
  set(name) {
    seen.recording = name;
  },
});

/** Goes where the address says. Gives the reason, if the page shows something else. */
function follow(query: URLSearchParams): string {
  const [name, asked] = [query.get("recording"), query.get("stage")];
  isLive.value = !name;
  if (name) {
    if (!named(name)) return `There is no recording “${name}”. Choose one from the list.`;
    recording.value = name;
  } else if (asked) {
    const number = Number.parseInt(asked, 10);
    if (runsHere(number)) {
      stage.value = number;
      return "";
    }
    const why = `Only stages 01 to 06 run in this page, and “${asked}” is not one of them.`;
    const own = firstOf(number);
    if (!own) return `${why} This is stage 0${stage.value}.`;
    isLive.value = false;
    recording.value = own.name;
    return `${why} This is a recording of it.`;
  }
  return "";
}

export interface Place {
  isLive: boolean;
  stage: number;
  /** A recording's name. */
  recording: string | undefined;
  readonly notice: string;
}

/** What the page shows, kept the same as the address: `?stage=4`, or `?recording=04-search`. */
export function usePlace(): Place {
  const { pathname } = location;
  const query = computed(() =>
    isLive.value ? `?stage=${stage.value}` : `?recording=${recording.value}`,
  );

  function arrive(): void {
    if (isLive.value) seen.stage = stage.value;
    else seen.recording = recording.value;
    history.replaceState(history.state, "", query.value);
  }

  function readAddress(): void {
    if (location.pathname !== pathname) return;
    notice.value = follow(new URLSearchParams(location.search));
    arrive();
  }

  readAddress();
  watch(query, () => {
    // Only the reader's own choice is not in the address yet.
    if (location.search !== query.value) notice.value = "";
    arrive();
  });

  // A link or Back can change only the query, and then the page is not mounted again.
  const router = useRouter();
  const { onAfterRouteChange } = router;
  router.onAfterRouteChange = (to) => {
    readAddress();
    return onAfterRouteChange?.(to);
  };
  onUnmounted(() => {
    router.onAfterRouteChange = onAfterRouteChange;
  });
  return reactive({ isLive, stage, recording, notice });
}
