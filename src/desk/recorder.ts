import { isSameClaim } from "../core/desk/same-claim"
import { isFromX, withPost, type DeskPost, type Story } from "../core/desk/story"
import { watcher } from "../core/desk/watch-terms"
import type { Embed } from "../core/matching/matcher"
import { contentStems } from "../core/matching/stems"
import { highest, WordIndex } from "../core/matching/word-index"
import { withWatch } from "./marks"
import { changeStories, deskStore, putStories, readPreferences } from "./store"

const CANDIDATES = 4

/** Writes flagged posts to the history, each into the story of its claim. */
export class Recorder {
  private readonly index = new WordIndex()
  private readonly ids: string[] = []
  /** Posts go in one at a time, or two copies could each start a story. */
  private last: Promise<unknown>

  constructor(private readonly embed: Embed) {
    this.last = deskStore.stories.toArray((stories) =>
      stories.filter(({ lead }) => isFromX(lead)).forEach((story) => this.learn(story)),
    )
  }

  record(post: DeskPost): Promise<void> {
    const write = (): Promise<void> => this.write(post)
    return (this.last = this.last.then(write, write))
  }

  private learn({ id, lead }: Story): void {
    this.ids.push(id)
    this.index.add(contentStems(lead.text))
  }

  private async homeOf({ id, text }: DeskPost): Promise<string | undefined> {
    const [known] = await deskStore.stories.where("postIds").equals(id).primaryKeys()
    if (known) return known
    const hits = highest(this.index.scores(contentStems(text)), CANDIDATES)
    for (const story of await deskStore.stories.bulkGet(hits.map(({ at }) => this.ids[at] ?? ""))) {
      // Without the model, a paraphrase gets a row of its own rather than none.
      if (story && (await isSameClaim(story.lead.text, text, this.embed).catch(() => false))) return story.id
    }
    return undefined
  }

  private async write(post: DeskPost): Promise<void> {
    const id = (await this.homeOf(post)) ?? post.id
    await changeStories(async () => {
      const { historyDays, watchTerms } = await readPreferences()
      if (historyDays === 0) return []
      const home = await deskStore.stories.get(id)
      const story: Story = home ? withPost(home, post) : { id, lead: post, copies: [], watched: 0 }
      if (story.lead.text !== home?.lead.text) this.learn(story)
      return putStories([withWatch(story, watcher(watchTerms))])
    })
  }
}
