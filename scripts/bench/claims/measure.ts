import { spawnSync } from "node:child_process"
import { writeFileSync } from "node:fs"
import { join } from "node:path"

import type { Claim } from "../../../src/core/claims/claim"
import { separatedValues } from "../../../src/core/tables/spreadsheet"
import { COMMAND } from "../../paths"
import { inScratchFolder } from "../figures"
import { benchPosts } from "../posts"

const SIZES = [1000, 100_000]

const feedItem = ({ text, verdict, date, url }: Claim): object => ({
  "@type": "DataFeedItem",
  item: [
    { "@type": "ClaimReview", claimReviewed: text, reviewRating: { alternateName: verdict }, datePublished: date, url },
  ],
})

const WRITERS: Record<string, (claims: Claim[]) => string> = {
  "table.csv": (claims) =>
    separatedValues(
      claims.map((claim) => ({ ...claim })),
      ["id", "text", "verdict", "date", "url"],
      ",",
    ),
  "lines.jsonl": (claims) => claims.map((claim) => JSON.stringify(claim)).join("\n"),
  "feed.json": (claims) => JSON.stringify({ "@type": "DataFeed", dataFeedElement: claims.map(feedItem) }, null, 2),
}

/** Times `kalbur claims FILE` from start to exit. */
function timesIn(folder: string): object[] {
  const { posts } = benchPosts(100)
  return SIZES.flatMap((size) => {
    const claims = Array.from({ length: size }, (_, at) => ({
      id: String(at),
      text: `${posts[at % posts.length]?.text} ${at}`,
      verdict: "Yanlış",
      date: "2024-03-25",
      url: `https://checkers.example/${at}`,
    }))
    return Object.entries(WRITERS).map(([file, write]) => {
      writeFileSync(join(folder, file), write(claims))
      const started = performance.now()
      const { stderr } = spawnSync(process.execPath, [COMMAND, "claims", join(folder, file)], {
        stdio: ["ignore", "ignore", "pipe"],
        encoding: "utf8",
      })
      if (!stderr.includes(` ${size.toLocaleString("en")} claims`)) throw new Error(`${file} was misread: ${stderr}`)
      return { file, claims: size, ms: Math.round(performance.now() - started) }
    })
  })
}

export async function measure(): Promise<object> {
  const reading = await inScratchFolder((folder) => Promise.resolve(timesIn(folder)))
  console.table(reading)
  return { reading }
}
