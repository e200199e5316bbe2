import type { Entry } from "../../src/core/posts/entry"
import type { JetstreamChange } from "../../src/core/posts/jetstream"
import type { Post } from "../../src/core/posts/post"
import { RowFault } from "../../src/core/tables/faults"
import type { Corpus } from "./corpus"

/** Ids in no order dirty a page each, so a larger corpus needs larger transactions to share those pages. */
const BATCH = { least: 5000, most: 100_000, shareOfImported: 0.03, mostCharacters: 30_000_000 }

/** Puts entries into a corpus in large transactions, and counts what became of them. */
export class Importer {
  readonly counts = { added: 0, completed: 0, repeated: 0, deleted: 0, rejected: 0, notices: 0, removed: 0 }
  private file = ""
  private posts: Post[] = []
  private lines: number[] = []
  private deletedIds: string[] = []
  private characters = 0

  constructor(
    private readonly corpus: Corpus,
    private readonly report: (file: string, fault: RowFault) => void,
  ) {}

  get postsRead(): number {
    const { added, completed, repeated, deleted } = this.counts
    return added + completed + repeated + deleted
  }

  take(file: string, entries: Entry[]): void {
    if (file !== this.file) this.commit()
    this.file = file
    for (const entry of entries) {
      if (entry instanceof RowFault) this.reject(entry)
      else if (entry.post) {
        this.posts.push(entry.post)
        this.lines.push(entry.line)
        this.characters += entry.post.text.length
      } else {
        this.counts.notices++
        if (entry.change) this.apply(entry.change)
      }
    }
    const size = Math.min(BATCH.most, Math.max(BATCH.least, BATCH.shareOfImported * this.counts.added))
    if (this.posts.length + this.deletedIds.length >= size || this.characters > BATCH.mostCharacters) this.commit()
  }

  commit(): void {
    const [posts, lines, deletedIds] = [this.posts.splice(0), this.lines.splice(0), this.deletedIds.splice(0)]
    this.characters = 0
    if (posts.length + deletedIds.length === 0) return
    const outcomes = this.corpus.together(() => {
      this.counts.removed += this.corpus.delete(deletedIds)
      return this.corpus.add(posts)
    })
    outcomes.forEach((outcome, at) => {
      if (outcome !== "conflict") return this.counts[outcome]++
      const id = JSON.stringify(posts[at]?.id.slice(0, 80))
      const reason = `has the id ${id}, which the corpus holds with another text; if the ids only number the rows, use --new-ids`
      this.reject(new RowFault(lines[at] ?? 0, reason))
    })
  }

  private apply(change: JetstreamChange): void {
    if (change.kind === "delete") return void this.deletedIds.push(change.id)
    // These act on what is held, so the posts before them go first.
    this.commit()
    if (change.kind === "close-account") this.counts.removed += this.corpus.deleteAccount(change.did, change.time)
    else this.corpus.replace(change.post)
  }

  private reject(fault: RowFault): void {
    this.counts.rejected++
    this.report(this.file, fault)
  }
}
