import { fieldsOf, listOf, stringOf, type Fields } from "../../src/core/posts/fields"
import { jsonBody, replyFault, request, type Reply, type Sending } from "../web/request"
import { PassingFault } from "../web/retry"
import { Secret } from "../web/secret"

/** X bills each expanded user or post as a read of its own, so only the post's own fields are asked for. */
export const POST_FIELDS = { "tweet.fields": "author_id,created_at,lang,note_tweet" }

const ADVICE: Partial<Record<number, string>> = {
  401: "check X_BEARER_TOKEN",
  402: "add credit in X's developer console",
  403: "check the app's access in X's developer console",
  409: "another program may be using this app",
}

/** X's API v2, or a server that stands in for it. */
export class XApi {
  private readonly token: Secret

  constructor(private readonly base: URL) {
    this.token = new Secret("X_BEARER_TOKEN", "the bearer token of your X app", base)
  }

  address(path: string, query: Record<string, string | undefined> = {}): URL {
    const url = new URL(`${this.base.pathname.replace(/(\/2)?\/?$/, "")}/2/${path}`, this.base)
    for (const [name, value] of Object.entries(query)) if (value) url.searchParams.set(name, value)
    return url
  }

  /** What X says went wrong, in any of the places where it says so. */
  complaint(body: unknown): string {
    const said = [...listOf(fieldsOf(body).errors), fieldsOf(body)].flatMap(
      ({ value, title, detail, details, message }) =>
        [value, message ?? detail ?? details ?? title].flat().map(stringOf),
    )
    return this.token.hiddenIn(said.filter(Boolean).join(": ")).slice(0, 400)
  }

  send<T>(url: URL, sending: Sending, read: (reply: Reply) => Promise<T>): Promise<T> {
    // The token goes to X alone, whatever address a reply names.
    const authorization = url.origin === this.base.origin && { authorization: `Bearer ${this.token.value}` }
    return request(url, { ...sending, headers: { ...sending.headers, ...authorization } }, async (reply) => {
      if (reply.status < 300) return read(reply)
      const body = fieldsOf(await jsonBody(reply))
      const message = [`X answered ${reply.status}`, this.complaint(body).replace(/\.$/, ""), ADVICE[reply.status]]
        .filter(Boolean)
        .join(": ")
      // A used-up monthly cap is a 429 too, but no wait will lift it.
      throw stringOf(body.type)?.endsWith("usage-capped") ? new Error(message) : replyFault(reply, message)
    })
  }

  /** A GET, or with a value to send, a POST. */
  json(url: URL, signal: AbortSignal, value?: object): Promise<Fields> {
    const post = value && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(value),
    }
    return this.send(url, { signal, ...post }, async (reply) => {
      const body = await jsonBody(reply)
      if (!body) throw new PassingFault(`${url.host} answered with something other than JSON`, "server")
      return fieldsOf(body)
    })
  }
}
