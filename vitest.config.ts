import { defineConfig } from "vitest/config"

export default defineConfig({
  test: {
    // Browsers and the model want the cores to themselves.
    fileParallelism: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    setupFiles: ["tests/support/seed.ts"],
    projects: [
      {
        extends: true,
        test: { name: "product", include: ["tests/**/*.test.ts"], exclude: ["tests/trainer", "tests/shipping"] },
      },
      { extends: true, test: { name: "shipping", include: ["tests/shipping/*.test.ts"], hookTimeout: 1_800_000 } },
      { extends: true, test: { name: "trainer", include: ["tests/trainer/*.test.ts"], testTimeout: 1_800_000 } },
    ],
  },
})
