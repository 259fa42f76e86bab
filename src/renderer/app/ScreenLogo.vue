<template>
  <svg viewBox="0 0 48 40" aria-hidden="true">
    <path class="wing" d="M2 9l12-5v27L2 37zM46 9L34 4v27l12 6z" />
    <path class="middle" d="M15.5 4h17v27h-17z" />
    <path class="die" d="M24 10.5l6 3.5v7l-6 3.5-6-3.5v-7zM24 13.6l3.7 6.2h-7.4z" />
  </svg>
</template>

<style scoped>
.wing {
  fill: var(--accent);
  opacity: 0.55;
}

.middle {
  fill: var(--accent);
}

.die {
  fill: var(--page);
  fill-rule: evenodd;
}
</style>
