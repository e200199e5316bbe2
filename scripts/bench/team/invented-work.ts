import { randomUUID } from "node:crypto"

import type { Judgment, Subject } from "../../../src/core/judgments/judgment"
import { benchPosts } from "../posts"

const { posts } = benchPosts(100)
const REASONS = 2000

export function subjectNumbered(number: number): Subject {
  const { text, lang } = posts[number % posts.length] ?? { text: "", lang: null }
  const id = String(1890000000000000000n + BigInt(number))
  const claim = Math.floor(number / 3)
  return {
    post: {
      id,
      text: `${text} ${number}`,
      lang,
      handle: `writer_${number % 5000}`,
      translated: false,
      truncated: false,
      visibility: "public",
    },
    claim: { id: `claim-${claim}`, text: posts[claim % posts.length]?.text ?? "" },
  }
}

export function judgmentNumbered(number: number, subject: Subject): Judgment {
  return {
    type: "judgment",
    id: randomUUID(),
    revision: number + 1,
    ...subject,
    relevant: number % 7 < 3,
    checkWorthy: number % 5 < 2,
    rationale: `reason ${number % REASONS}`,
    skipped: null,
    guidelineVersion: null,
    scoreVisible: false,
    seconds: 5 + (number % 40),
    createdAt: new Date(Date.UTC(2026, 0) + number * 20_000).toISOString(),
  }
}
