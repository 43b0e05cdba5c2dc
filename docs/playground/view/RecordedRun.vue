<script setup lang="ts">
import { withBase } from "vitepress";
import { computed } from "vue";
import { data } from "../course.data.ts";
import type { RecordedSession } from "../state/recorded-session.ts";
import MessagesPanel from "./MessagesPanel.vue";
import PlayerButtons from "./PlayerButtons.vue";
import RunPanel from "./RunPanel.vue";

const GROUPS = {
  "The model uses tools": data.recordings.filter(({ usesTools }) => usesTools),
  "The model only replies": data.recordings.filter(({ usesTools }) => !usesTools),
};

const { session } = defineProps<{ session: RecordedSession }>();
const chosen = defineModel<string>();
const recording = computed(() => session.recording);
const model = computed(() => `real model: ${recording.value.model}`);
const practised = computed(() =>
  recording.value.followsPractice ? session.player.timeline.steps[0]?.messages.length : 0,
);
</script>

<template>
  <div class="pg-setup">
    <label class="pg-field">
      Recording
      <select v-model="chosen">
        <optgroup v-for="(runs, label) in GROUPS" :key="label" :label="label">
          <option v-for="run in runs" :key="run.name" :value="run.name">
            Stage {{ run.stage }}: {{ run.title }}{{ run.missed ? " (the model failed)" : "" }}
          </option>
        </optgroup>
      </select>
    </label>
    <a :href="withBase(`/${recording.chapter.page}.html`)">
      Chapter {{ Number(recording.chapter.number) }}: {{ recording.chapter.title }}
    </a>
  </div>
  <p class="pg-hint">
    <b>Look for</b> {{ recording.lookFor }}
    <template v-if="recording.followsPractice">
      The session's earlier replies are the practice model's.
    </template>
    <span v-if="recording.missed" class="pg-failed">
      <b>The model failed.</b> A good run {{ recording.missed }}.
    </span>
  </p>

  <div :key="recording.name" class="pg-panels">
    <RunPanel :player="session.player" :model="model" kind="real">
      <p>It was asked: <b>{{ recording.prompt }}</b></p>
      <p v-if="recording.takes">This is the first good run of {{ recording.takes }}.</p>
      <p v-else>This run was not picked: it is shown however it went.</p>
      <p><b>Step</b> shows one event and stops. <b>Run</b> plays the rest.</p>
    </RunPanel>
    <div class="pg-controls">
      <PlayerButtons
        :player="session.player"
        @step="session.player.step"
        @run="session.player.play"
        @restart="session.restart"
      />
    </div>
    <MessagesPanel :shown="session.player.shown" :model="model" :practised="practised" />
  </div>
</template>
