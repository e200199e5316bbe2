import { isSecure } from "../../../src/core/campaign/invitation"
import { fieldsOf, listOf, stringOf } from "../../../src/core/posts/fields"
import { jsonBody, request } from "../../web/request"
import { PassingFault, retrying } from "../../web/retry"

/** About two minutes in all, which outlasts a restart. */
const TRIES = 30

export const isBusy = (status: number): boolean => [429, 502, 503, 504].includes(status)

function parsedAddress(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined
  if (url && /^https?:$/.test(url.protocol)) return url
  throw new Error("OpenSearch's address must start with http:// or https://")
}

/** The address without credentials, as it may be stored and shown. */
export function publicAddress(address: string): string {
  const { origin, pathname } = parsedAddress(address)
  return origin + pathname.replace(/\/+$/, "")
}

export function reasonOf(error: unknown): string {
  const { type, reason } = listOf(fieldsOf(error).root_cause)[0] ?? fieldsOf(error)
  return stringOf(error) ?? [stringOf(type), stringOf(reason)].filter(Boolean).join(": ")
}

/** JSON over HTTP, with basic authentication. Every request that Kalbur makes is safe to repeat. */
export class OpenSearchClient {
  readonly address: string
  private readonly authorization: Record<string, string> = {}
  private hasAnswered = false

  constructor(address: string) {
    const url = parsedAddress(address)
    this.address = publicAddress(address)
    const user = decodeURIComponent(url.username) || process.env.KALBUR_OPENSEARCH_USER
    const password = decodeURIComponent(url.password) || (process.env.KALBUR_OPENSEARCH_PASSWORD ?? "")
    if (!user) return
    if (!isSecure(url.href)) throw this.fault("would get the password unencrypted; use its https:// address")
    this.authorization = { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}` }
  }

  /** A string is sent as it is, as lines of JSON. An error of the `expected` type is a reply like any other. */
  request<Reply>(method: string, path: string, body?: object | string, expected?: string): Promise<Reply> {
    return this.patiently(() => this.requestOnce<Reply>(method, path, body, expected))
  }

  /** A wrong address should fail at once, and a restart in the middle of an import should not. */
  patiently<T>(task: () => Promise<T>): Promise<T> {
    return retrying(new AbortController().signal, task, this.hasAnswered ? TRIES : 1)
  }

  requestOnce<Reply>(method: string, path: string, body?: object | string, expected?: string): Promise<Reply> {
    const type = typeof body === "string" ? "application/x-ndjson" : "application/json"
    const sending = {
      method,
      signal: new AbortController().signal,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: { ...this.authorization, "content-type": type },
    }
    return request(new URL(`${this.address}/${path}`), sending, async (response) => {
      const [{ status }, reply] = [response, await jsonBody(response)]
      const { error } = fieldsOf(reply)
      this.hasAnswered = true
      if (reply && (status < 300 || (expected && fieldsOf(error).type === expected))) return reply as Reply
      if (status === 401)
        throw this.fault("refused the credentials; set KALBUR_OPENSEARCH_USER and KALBUR_OPENSEARCH_PASSWORD")
      const reason = reasonOf(error) || (isBusy(status) ? "it is busy" : "is this the right address?")
      throw this.fault(`answered ${status}: ${reason}`, isBusy(status))
    })
  }

  fault(what: string, mayPass = false): Error {
    const message = `OpenSearch at ${this.address} ${what}`
    // A full queue empties within moments, so it gets the short waits of a network fault.
    return mayPass ? new PassingFault(message, "network") : new Error(message)
  }
}
