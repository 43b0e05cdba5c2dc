<script setup lang="ts">
import { PRACTICE } from "../run/stages.ts";
import type { Snapshot } from "../run/timeline.ts";
import { keepInView } from "./keep-in-view.ts";

const { shown, practised = 0 } = defineProps<{
  shown: Snapshot;
  model: string;
  /** How many messages at the start are from a conversation with the practice model. */
  practised?: number;
}>();

keepInView(".rewritten, li:last-child", () => shown.rewritten ?? shown.messages.length);
</script>

<template>
  <section class="pg-panel pg-messages" aria-labelledby="pg-messages">
    <header>
      <h2 id="pg-messages">{{ shown.isSubagent ? "The subagent's list" : "The message list" }}</h2>
      <span>{{ shown.messages.length }} so far, all sent every time</span>
    </header>
    <!-- biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it -->
    <section ref="scroller" class="pg-scroll" aria-label="Messages" tabindex="0">
      <ol>
        <li
          v-for="(message, index) in shown.messages"
          :key="index"
          :class="{ rewritten: shown.rewritten?.includes(message) }"
          :data-role="message.role"
        >
          <div class="pg-title">
            <b>{{ message.role }}</b>
            <span v-if="message.role === 'assistant'">{{
              index < practised ? PRACTICE : model
            }}</span>
            <span v-if="message.tool_call_id">answers {{ message.tool_call_id }}</span>
            <span v-if="shown.rewritten?.includes(message)">rewritten at this step</span>
          </div>
          <div v-if="message.content" class="pg-text">{{ message.content }}</div>
          <div v-for="call in message.tool_calls" :key="call.id" class="pg-text">
            <span class="pg-id">{{ call.id }}</span> {{ call.function.name }}
            {{ call.function.arguments }}
          </div>
        </li>
      </ol>
    </section>
  </section>
</template>
