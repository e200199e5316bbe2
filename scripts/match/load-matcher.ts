import type { Claim } from "../../src/core/claims/claim"
import { Matcher, textOf, type Embed } from "../../src/core/matching/matcher"
import { quantised } from "../../src/core/matching/vector-index"
import { inOrder } from "../in-order"
import { Progress } from "../terminal/progress"

/** This many claims are embedded in a few seconds. */
const SHORT_LIST = 300

export async function loadMatcher(claims: Claim[], embed: Embed, thorough = false): Promise<Matcher> {
  const matcher = new Matcher(embed)
  claims.forEach((claim) => matcher.add(claim))
  if (!thorough && claims.length > SHORT_LIST) return matcher

  const progress = new Progress("Embedded")
  for await (const embedding of inOrder(claims, (claim) => embed(textOf(claim)))) {
    matcher.vectors.set(matcher.vectors.size, quantised(embedding))
    progress.tick()
  }
  progress.clear()
  return matcher
}
