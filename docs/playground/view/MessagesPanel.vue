<script setup lang="ts">
import type { Snapshot } from "../run/timeline.ts";
import { keepInView } from "./keep-in-view.ts";

const { shown } = defineProps<{ shown: Snapshot; model: string }>();

keepInView("li:last-child", () => shown.messages.length);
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
        <li v-for="(message, index) in shown.messages" :key="index" :data-role="message.role">
          <div class="pg-title">
            <b>{{ message.role }}</b>
            <span v-if="message.role === 'assistant'">{{ model }}</span>
            <span v-if="message.tool_call_id">answers {{ message.tool_call_id }}</span>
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
