import { setTimeout as sleep } from "node:timers/promises"

import { messageOf } from "../../../src/core/errors"
import { fieldsOf, listOf, stringOf } from "../../../src/core/posts/fields"

const TRIES = 7
const FIRST_WAIT_MS = 250
const BUSY = [429, 502, 503, 504]
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

export const isBusy = (status: number): boolean => BUSY.includes(status)

/** Waits longer after each failed try. False once there have been enough. */
export async function mayTryAgain(tries: number): Promise<boolean> {
  if (tries < TRIES) await sleep(FIRST_WAIT_MS * 2 ** (tries - 1))
  return tries < TRIES
}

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

async function replyOf(response: Response): Promise<Record<string, unknown> | undefined> {
  return response.json().then(fieldsOf, () => undefined)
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
    if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
      throw this.fault("would get the password unencrypted; use its https:// address")
    this.authorization = { authorization: `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}` }
  }

  /** A string is sent as it is, as lines of JSON. An error of the `expected` type is a reply like any other. */
  async request<Reply>(method: string, path: string, body?: object | string, expected?: string): Promise<Reply> {
    const response = await this.send(`${this.address}/${path}`, {
      method,
      body: typeof body === "object" ? JSON.stringify(body) : body,
      headers: {
        ...this.authorization,
        "content-type": `application/${typeof body === "string" ? "x-ndjson" : "json"}`,
      },
      redirect: "manual",
    })
    const reply = await replyOf(response)
    if (reply && (response.ok || (expected && fieldsOf(reply.error).type === expected))) return reply as Reply
    if (response.status === 401)
      throw this.fault("refused the credentials; set KALBUR_OPENSEARCH_USER and KALBUR_OPENSEARCH_PASSWORD")
    throw this.fault(`answered ${response.status}: ${(reply && reasonOf(reply.error)) || "is this the right address?"}`)
  }

  fault(what: string, cause?: unknown): Error {
    return new Error(`OpenSearch at ${this.address} ${what}`, { cause })
  }

  private async send(url: string, request: RequestInit): Promise<Response> {
    for (let tries = 1; ; tries++) {
      try {
        const response = await fetch(url, request)
        this.hasAnswered = true
        if (!isBusy(response.status) || !(await mayTryAgain(tries))) return response
        await response.body?.cancel()
      } catch (cause) {
        // A wrong address should fail at once, and a restart in the middle of an import should not.
        if (!this.hasAnswered || !(await mayTryAgain(tries)))
          throw this.fault(`cannot be reached: ${messageOf((cause as Error).cause ?? cause) || "no connection"}`, cause)
      }
    }
  }
}
