<script setup lang="ts">
import { computed } from "vue";
import { usePlace } from "../state/place.ts";
import type { Sessions } from "../state/sessions.ts";
import { ignoreStrayClicks } from "./double-click.ts";
import LiveRun from "./LiveRun.vue";
import RecordedRun from "./RecordedRun.vue";
import "./controls.css";
import "./layout.css";
import "./panels.css";
import "./steps.css";

const { sessions } = defineProps<{ sessions: Sessions }>();
const place = usePlace();
ignoreStrayClicks();

const live = computed(() => sessions.live.find(({ stage }) => stage.number === place.stage));
const recorded = computed(() =>
  sessions.recorded.find(({ recording }) => recording.name === place.recording),
);
</script>

<template>
  <div class="pg-choices pg-mode" role="radiogroup" aria-label="What to see">
    <label><input v-model="place.isLive" type="radio" name="mode" :value="true">Run a stage</label>
    <label
      ><input v-model="place.isLive" type="radio" name="mode" :value="false">Watch a real
      model</label
    >
  </div>
  <p v-if="place.notice" class="pg-notice" role="alert">{{ place.notice }}</p>
  <LiveRun v-if="place.isLive && live" v-model="place.stage" :session="live" />
  <RecordedRun v-else-if="recorded" v-model="place.recording" :session="recorded" />
</template>
