<script setup lang="ts">
import { nextTick, shallowRef, useTemplateRef } from "vue";
import type { Traffic } from "../run/cards.ts";
import type { Player } from "../state/player.ts";
import { keepInView } from "./keep-in-view.ts";
import StepCard from "./StepCard.vue";

const { player } = defineProps<{ player: Player; model: string; kind: "practice" | "real" }>();
const dialog = useTemplateRef<HTMLDialogElement>("dialog");
const opened = shallowRef<Traffic>();

keepInView(".pg-step.current", () => player.shown);

async function open(traffic: Traffic): Promise<void> {
  player.pause();
  opened.value = traffic;
  await nextTick();
  dialog.value?.showModal();
}
</script>

<template>
  <section class="pg-panel pg-run" aria-labelledby="pg-run">
    <header>
      <h2 id="pg-run">The run</h2>
      <span class="model" :class="kind">{{ model }}</span>
    </header>
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it -->
    <div ref="scroller" class="pg-scroll" role="log" aria-label="Steps" tabindex="0">
      <div v-if="player.timeline.steps.length === 0" class="pg-empty"><slot /></div>
      <ol v-else>
        <StepCard
          v-for="({ card, isSubagent }, index) in player.timeline.steps"
          :key="index"
          :class="{ nested: isSubagent }"
          :card="card"
          :number="index + 1"
          :position="player.position"
          @show="player.show(index + 1)"
          @open="open"
        />
      </ol>
    </div>
    <dialog
      v-if="opened"
      ref="dialog"
      class="pg-panel"
      aria-labelledby="pg-traffic"
      @close="opened = undefined"
    >
      <header>
        <h2 id="pg-traffic">{{ opened.label }}</h2>
        <span class="model" :class="kind">{{ model }}</span>
        <button type="button" @click="dialog?.close()">Close</button>
      </header>
      <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it -->
      <pre class="pg-scroll pg-text" tabindex="0">{{ opened.text }}</pre>
    </dialog>
  </section>
</template>
