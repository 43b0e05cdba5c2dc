<script setup lang="ts">
import { computed } from "vue";
import { data, type RecordedRun } from "../course.data.ts";
import type { RecordedSession } from "../state/recorded-session.ts";
import MessagesPanel from "./MessagesPanel.vue";
import PlayerButtons from "./PlayerButtons.vue";
import RunPanel from "./RunPanel.vue";

const GROUPS = {
  "The model uses tools": data.recordings.filter(({ usesTools }) => usesTools),
  "The model only replies": data.recordings.filter(({ usesTools }) => !usesTools),
};

const { session } = defineProps<{ session: RecordedSession }>();
const chosen = defineModel<RecordedRun>();
const model = computed(() => `real model: ${session.recording.model}`);
</script>

<template>
  <div class="pg-setup">
    <label class="pg-field">
      Recording
      <select v-model="chosen">
        <optgroup v-for="(runs, label) in GROUPS" :key="label" :label="label">
          <option v-for="run in runs" :key="run.name" :value="run">
            Stage {{ run.stage }}: {{ run.title }}
          </option>
        </optgroup>
      </select>
    </label>
  </div>
  <p class="pg-hint">
    A real language model, recorded in a terminal.
    <template v-if="session.recording.takes">
      This is the first good run of {{ session.recording.takes }}.
    </template>
    <template v-else>This run was not picked: it is shown however it went.</template>
  </p>

  <div :key="session.recording.name" class="pg-panels">
    <RunPanel :player="session.player" :model="model" kind="real">
      <p>It was asked: <b>{{ session.recording.prompt }}</b></p>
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
    <MessagesPanel :shown="session.player.shown" :model="model" />
  </div>
</template>
