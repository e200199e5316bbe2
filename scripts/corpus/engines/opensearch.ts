import type { Hit } from "../../../src/core/selection/ranking"
import { searchText } from "../../../src/core/text/search-words"
import { counted } from "../../terminal/tell"
import type { Engine, KeyedText } from "./engine"
import { isBusy, reasonOf, type OpenSearchClient } from "./opensearch-client"

const BULK_CHARACTERS = 2_000_000
const FEWEST_BULKS_IN_FLIGHT = 2
const RECENT_KEYS = 1 << 22
const ALREADY_THERE = 409

interface BulkReply {
  errors: boolean
  items: Record<string, { status: number; error?: unknown }>[]
}

interface SearchReply {
  timed_out: boolean
  _shards: { failed: number }
  hits?: { hits: { _id: string; _score: number }[] }
}

const definition = (shards: number): object => ({
  settings: {
    number_of_shards: shards,
    auto_expand_replicas: "0-1",
    refresh_interval: -1,
    "merge.policy.expunge_deletes_allowed": 0,
  },
  // The corpus has the posts, so the server needs only their words.
  mappings: {
    _source: { enabled: false },
    properties: { words: { type: "text", analyzer: "whitespace", index_options: "freqs" } },
  },
})

export class OpenSearchEngine implements Engine {
  readonly name = "opensearch"
  private readonly inFlight: Promise<void>[] = []
  /** The server refuses a second copy too, but most reposts come soon enough to be spared the trip. */
  private readonly recent = new Float64Array(RECENT_KEYS)

  private constructor(
    private readonly client: OpenSearchClient,
    private readonly index: string,
    private readonly shards: number,
  ) {}

  static async open(client: OpenSearchClient, index: string, wantedShards?: number): Promise<OpenSearchEngine> {
    await client.request("PUT", index, definition(wantedShards ?? 1), "resource_already_exists_exception")
    type Settings = Record<string, { settings?: { index?: { number_of_shards?: string } } }>
    const reply = await client.request<Settings>("GET", `${index}/_settings`)
    const shards = Number(reply[index]?.settings?.index?.number_of_shards)
    if (!shards) throw client.fault("does not answer as OpenSearch does; is this the right address?")
    if (shards !== (wantedShards ?? shards))
      throw client.fault(`has this corpus in ${shards} shards; delete its index ${index} to change that`)
    return new OpenSearchEngine(client, index, shards)
  }

  async count(): Promise<number> {
    await this.prepare()
    return (await this.client.request<{ count: number }>("GET", `${this.index}/_count`)).count
  }

  async add(texts: KeyedText[]): Promise<void> {
    let actions: string[] = []
    let size = 0
    for (const [key, text] of texts) {
      if (this.recent[key % RECENT_KEYS] === key) continue
      this.recent[key % RECENT_KEYS] = key
      // Words hold only letters and digits, so they need no escaping.
      const words = searchText(text)
      if (words) actions.push(`{"create":{"_id":"${key}"}}\n{"words":"${words}"}\n`)
      if ((size += words.length) < BULK_CHARACTERS) continue
      await this.start(actions)
      actions = []
      size = 0
    }
    await this.start(actions)
  }

  async save(): Promise<void> {
    await Promise.all(this.inFlight.splice(0))
  }

  async remove(keys: number[]): Promise<void> {
    this.recent.fill(0)
    await this.bulk(keys.map((key) => `{"delete":{"_id":"${key}"}}\n`))
  }

  async prepare(): Promise<void> {
    await this.client.request("POST", `${this.index}/_refresh`)
  }

  async search(words: string[], depth: number): Promise<Hit[]> {
    // Each shard would otherwise weigh words by its own counts.
    const type = this.shards > 1 ? "dfs_query_then_fetch" : "query_then_fetch"
    const path = `${this.index}/_search?search_type=${type}&filter_path=error,timed_out,_shards,hits.hits._id,hits.hits._score`
    const query = { size: depth, track_total_hits: false, _source: false, query: { match: { words: words.join(" ") } } }
    const { timed_out, _shards, hits } = await this.client.request<SearchReply>("POST", path, query)
    if (timed_out || _shards.failed > 0) throw this.client.fault("searched only some of the shards")
    return hits?.hits.map(({ _id, _score }) => ({ key: Number(_id), score: _score })) ?? []
  }

  async purge(): Promise<void> {
    await this.client.request("POST", `${this.index}/_flush`)
    await this.client.request("POST", `${this.index}/_forcemerge?only_expunge_deletes=true&wait_for_completion=false`)
  }

  private async start(actions: string[]): Promise<void> {
    if (this.inFlight.length >= Math.max(FEWEST_BULKS_IN_FLIGHT, this.shards)) await this.inFlight.shift()
    const sending = this.bulk(actions)
    // A failure is thrown when its turn comes to be awaited.
    sending.catch(() => {})
    this.inFlight.push(sending)
  }

  /** A bulk request succeeds or fails item by item, and a busy server turns away only some. */
  private bulk(all: string[]): Promise<void> {
    const path = `${this.index}/_bulk?filter_path=error,errors,items.*.status,items.*.error`
    let actions = all
    return this.client.patiently(async () => {
      if (actions.length === 0) return
      const { errors, items } = await this.client.requestOnce<BulkReply>("POST", path, actions.join(""))
      const failed = (errors ? items : [])
        .flatMap((item, at) => Object.values(item).map((result) => ({ ...result, action: actions[at] ?? "" })))
        .filter(({ status, error }) => error && status !== ALREADY_THERE)
      if (!failed[0]) return
      actions = failed.map(({ action }) => action)
      const hopeless = failed.find(({ status }) => !isBusy(status))
      const reason = reasonOf((hopeless ?? failed[0]).error)
      throw this.client.fault(`refused ${counted(failed.length, "text")}: ${reason}`, !hopeless)
    })
  }
}
