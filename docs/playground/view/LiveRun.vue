<script setup lang="ts">
import { computed } from "vue";
import { FORMATS, type Format, PRACTICE, STAGES } from "../run/stages.ts";
import type { LiveSession } from "../state/live-session.ts";
import FilesPanel from "./FilesPanel.vue";
import LiveControls from "./LiveControls.vue";
import MessagesPanel from "./MessagesPanel.vue";
import RunPanel from "./RunPanel.vue";

const { session } = defineProps<{ session: LiveSession }>();
const chosen = defineModel<number>();
const format = computed({
  get: () => session.timeline.format,
  set: (next: Format) => session.changeFormat(next),
});
</script>

<template>
  <div class="pg-setup">
    <div class="pg-choices pg-stages" role="radiogroup" aria-label="Stage">
      <label v-for="stage in STAGES" :key="stage.number">
        <input v-model="chosen" type="radio" name="stage" :value="stage.number">
        <span class="number">0{{ stage.number }}</span> <span class="name">{{ stage.name }}</span>
      </label>
    </div>
    <label v-if="session.stage.hasFormats" class="pg-field">
      API format
      <select v-model="format">
        <option v-for="(name, value) in FORMATS" :key="value" :value="value">{{ name }}</option>
      </select>
    </label>
  </div>
  <p class="pg-hint">{{ session.stage.hint }}</p>

  <div :key="session.stage.number" class="pg-panels">
    <RunPanel :player="session.player" :model="PRACTICE" kind="practice">
      <p><b>Step</b> takes one event and stops. <b>Run</b> goes on to the answer.</p>
      <p>
        A few fixed rules stand in for the model, so keep close to the suggested prompts. The loop
        and the tools are the real ones. Nothing leaves this page.
      </p>
    </RunPanel>
    <LiveControls :session="session" :model="PRACTICE" />
    <MessagesPanel :shown="session.player.shown" :model="PRACTICE" />
    <FilesPanel :session="session" />
  </div>
</template>
