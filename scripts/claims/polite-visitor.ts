import robotsParser from "robots-parser"

import { replyFault, request, USER_AGENT, wholeBody, type Reply } from "../web/request"
import { pause, retrying } from "../web/retry"
import { tell } from "../terminal/tell"

const TRIES = 3
const MOST_REDIRECTS = 5
const REDIRECTS = [301, 302, 303, 307, 308]

type Robots = ReturnType<typeof robotsParser>

/** A page that is not to be had, through no fault that a later run could mend. */
export class Unavailable extends Error {
  constructor(
    readonly reason: string,
    message = reason,
  ) {
    super(message)
  }
}

/** Fetches from one site: one request at a time, with a pause between, and only what its robots.txt allows. */
export class PoliteVisitor {
  private readonly rules = new Map<string, Robots>()
  private lastRequest = -Infinity

  constructor(
    private readonly site: URL,
    private delayMs: number,
    private readonly signal: AbortSignal,
  ) {}

  /** A site's lists and redirects cannot send us to another host, such as one on the user's own network. */
  isOnSite({ protocol, host }: URL): boolean {
    return /^https?:$/.test(protocol) && `.${host}`.endsWith(`.${this.site.host.replace(/^www\./, "")}`)
  }

  async robots({ origin }: URL): Promise<Robots> {
    const known = this.rules.get(origin)
    if (known) return known
    const url = new URL("/robots.txt", origin)
    // By RFC 9309, a refused or missing file allows everything, and a failing server nothing.
    const text = await this.follow(url, false, async (reply) => {
      if (reply.status >= 400 && reply.status < 500 && reply.status !== 429) return ""
      if (reply.status >= 300) throw replyFault(reply, `${url.href} answered ${reply.status}`)
      return (await wholeBody(reply)).toString()
    })
    const robots = robotsParser(url.href, text)
    this.rules.set(origin, robots)
    const askedMs = (robots.getCrawlDelay(USER_AGENT) ?? 0) * 1000
    if (askedMs > this.delayMs) tell(`${url.host} asks for ${(this.delayMs = askedMs) / 1000} s between requests`)
    return robots
  }

  /** `read` also gets the address that redirects led to. */
  get<T>(url: URL, read: (reply: Reply, url: URL) => Promise<T>): Promise<T> {
    return this.follow(url, true, (reply, at) => {
      if (reply.status === 404 || reply.status === 410) throw new Unavailable("not found")
      if (reply.status >= 300) throw replyFault(reply, `${at.host} answered ${reply.status}`)
      return read(reply, at)
    })
  }

  private async follow<T>(first: URL, obeyRobots: boolean, read: (reply: Reply, url: URL) => Promise<T>): Promise<T> {
    for (let [url, hops] = [first, 0]; hops <= MOST_REDIRECTS; hops++) {
      if (!this.isOnSite(url)) throw new Unavailable("on another site", `it leads to another site, ${url.href}`)
      if (obeyRobots && (await this.robots(url)).isDisallowed(url.href, USER_AGENT))
        throw new Unavailable("forbidden by robots.txt")
      const outcome = await this.send(url, async (reply) => {
        const location = REDIRECTS.includes(reply.status) && reply.headers.get("location")
        // Sites with Turkish or Arabic addresses send them as bare UTF-8, which a header gives as Latin-1.
        return location ? new URL(Buffer.from(location, "latin1").toString(), url) : { value: await read(reply, url) }
      })
      if (!(outcome instanceof URL)) return outcome.value
      url = outcome
    }
    throw new Unavailable("redirected too often")
  }

  private send<T>(url: URL, read: (reply: Reply) => Promise<T>): Promise<T> {
    const once = async (): Promise<T> => {
      await pause(this.lastRequest + this.delayMs - performance.now(), this.signal)
      return request(url, { signal: this.signal }, read).finally(() => (this.lastRequest = performance.now()))
    }
    return retrying(this.signal, once, TRIES)
  }
}
