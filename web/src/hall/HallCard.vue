<script setup lang="ts">
defineProps<{ title: string; blurb: string; to: string; action: string }>();
</script>

<template>
  <article>
    <div class="card">
      <RouterLink class="cover" :to="to" :aria-label="title" tabindex="-1"><slot name="cover" /></RouterLink>
      <div class="words">
        <h2>{{ title }}</h2>
        <p class="blurb quiet">{{ blurb }}</p>
        <div class="buttons">
          <RouterLink class="button primary play" :to="to">{{ action }}</RouterLink>
          <slot name="buttons" />
        </div>
        <slot />
      </div>
    </div>
  </article>
</template>

<style scoped>
article {
  container-type: inline-size;
}

.card {
  display: grid;
  grid-template-rows: auto 1fr;
  height: 100%;
  overflow: hidden;
  background: var(--panel);
  border: 1px solid var(--line);
  border-radius: 24px;
  box-shadow: var(--shadow);
}

.cover {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  place-items: center;
  aspect-ratio: 16 / 9;
  overflow: hidden;
  background: var(--raised);
}

.words {
  display: grid;
  gap: 16px;
  align-content: start;
  padding: clamp(20px, 4.4cqw, 44px);
}

h2 {
  font-size: clamp(1.8rem, 4.2cqw, 3.2rem);
}

.blurb {
  font-size: 1.12rem;
}

.buttons > :deep(*) {
  flex: auto;
}

.play {
  padding: 0 1.9em;
}

/* Where the cards stack, each is short, so that all the games are within reach of the first screen. */
@media (max-width: 720px) {
  .card {
    grid-template: auto auto 1fr / 84px minmax(0, 1fr);
    gap: 2px 12px;
    padding: 10px;
    border-radius: 18px;
    box-shadow: none;
  }

  .cover {
    grid-row: span 2;
    aspect-ratio: 1;
    border-radius: 10px;
  }

  .words {
    display: contents;
  }

  h2 {
    font-size: 1.3rem;
  }

  .blurb {
    font-size: 0.88rem;
    line-height: 1.25;
  }

  .words > :deep(:nth-child(n + 3)) {
    grid-column: 1 / -1;
    margin-top: 8px;
    font-size: 0.92rem;
  }

  .buttons {
    gap: 6px;
  }

  .buttons > :deep(*),
  .play {
    padding: 0 0.6em;
  }
}

@container (min-width: 760px) {
  .card {
    grid-template: auto / 1fr minmax(360px, 36%);
  }

  .words {
    align-content: center;
  }
}
</style>
