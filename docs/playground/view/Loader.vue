<script setup lang="ts">
import { type Component, onMounted, ref, shallowRef } from "vue";
import type { Sessions } from "../state/sessions.ts";

const loaded = shallowRef<{ view: Component; sessions: Sessions }>();
const hasFailed = ref(false);

// Imported only now: the code is large, and it cannot run while the site is being built.
onMounted(async () => {
  if (import.meta.env.SSR) return;
  try {
    const [{ default: view }, { openSessions }] = await Promise.all([
      import("./Playground.vue"),
      import("../state/sessions.ts"),
    ]);
    loaded.value = { view, sessions: await openSessions() };
  } catch {
    hasFailed.value = true;
  }
});
</script>

<template>
  <component :is="loaded.view" v-if="loaded" :sessions="loaded.sessions" />
  <p v-else-if="hasFailed" class="pg-notice" role="alert">
    The playground's script did not load. Check your connection, then reload the page.
  </p>
  <!-- This is in the built page, so it is there even if no script runs at all. -->
  <p v-else class="pg-notice">
    Loading the playground. If this message stays, its script did not load: check that JavaScript is
    on, then reload the page.
  </p>
</template>
