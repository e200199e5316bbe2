import type { HeldOutResult } from "./finish-pack"

/** The start of a card: what the run itself knows. */
export function modelCard(encoder: string, pooled: boolean, results: HeldOutResult[]): string {
  return [
    "# Kalbur model pack",
    "",
    `Made by \`kalbur train\` from \`${encoder}\`; \`pack.json\` has the recipe.`,
    pooled
      ? "It was trained on public collections, some of them for research or non-commercial use only."
      : "It was trained on its maker's own labels alone.",
    "A score says how likely a post is to be worth checking, never whether it is true.",
    "",
    "| Held-out collection | Rows | Average precision |",
    "| --- | --- | --- |",
    ...results.map(
      ({ collection, rows, averagePrecision }) => `| ${collection} | ${rows} | ${averagePrecision.toFixed(3)} |`,
    ),
    "",
  ].join("\n")
}
