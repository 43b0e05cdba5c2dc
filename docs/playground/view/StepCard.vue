<script setup lang="ts">
import type { Card, Traffic } from "../run/cards.ts";

defineProps<{ card: Card; number: number; position: number }>();
const emit = defineEmits<{ show: []; open: [Traffic] }>();
</script>

<template>
  <li
    class="pg-step"
    :class="{ current: number === position, later: number > position }"
    :data-kind="card.kind"
  >
    <label>
      <input
        type="radio"
        name="step"
        :aria-label="`Step ${number}: ${card.title}`"
        :checked="number === position"
        @change="emit('show')"
      >
      <span class="pg-title">
        <b>{{ card.title }}</b>
        <span v-if="card.note">{{ card.note }}</span>
        <span v-if="card.chunks">{{ card.chunks.length }} in all</span>
      </span>
      <span v-if="card.chunks" class="pg-chunks">
        <span v-for="(chunk, index) in card.chunks" :key="index">{{ chunk }}</span>
      </span>
      <span v-if="card.context" class="pg-context">
        <meter aria-hidden="true" :value="card.context.used / card.context.size" />
        context: {{ card.context.used }} of {{ card.context.size }} tokens
      </span>
      <span v-if="card.text" class="pg-text">{{ card.text }}</span>
      <span v-if="card.code" class="pg-text code">{{ card.code }}</span>
    </label>
    <!-- The arrow keys move between steps, so Tab stops only in the one that is shown. -->
    <button
      v-if="card.traffic"
      type="button"
      class="quiet"
      aria-haspopup="dialog"
      :tabindex="number === position ? 0 : -1"
      @click="emit('open', card.traffic)"
    >
      {{ card.traffic.label }}
    </button>
  </li>
</template>
