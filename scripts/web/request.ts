import { version } from "../../package.json"
import { messageOf } from "../../src/core/errors"
import { PassingFault } from "./retry"

export const USER_AGENT = `Kalbur/${version}`
/** X's stream sends a heartbeat every 20 seconds. */
export const LONGEST_SILENCE_MS = 30_000
const LARGEST_BODY = 64_000_000

export interface Reply {
  status: number
  headers: Headers
  body: AsyncIterable<Uint8Array>
}

export interface Sending {
  signal: AbortSignal
  method?: string
  headers?: Record<string, string>
  body?: string
}

/** One request, which fails when the server falls silent. Errors name only the host, as addresses can hold keys. */
export async function request<T>(url: URL, sending: Sending, read: (reply: Reply) => Promise<T>): Promise<T> {
  sending.signal.throwIfAborted()
  const ending = new AbortController()
  const end = (): void => ending.abort(new Error(`silent for ${LONGEST_SILENCE_MS / 1000} s`))
  const silence = setTimeout(end, LONGEST_SILENCE_MS)
  sending.signal.addEventListener("abort", end)
  function lost(error: unknown): never {
    const reason = error instanceof Error && error.cause ? error.cause : error
    throw new PassingFault(
      `no connection to ${url.host} (${(reason as { code?: string }).code ?? messageOf(reason)})`,
      "network",
    )
  }
  async function* watched(body: Response["body"]): AsyncGenerator<Uint8Array> {
    try {
      for await (const bytes of body ?? []) {
        silence.refresh()
        yield bytes
      }
    } catch (error) {
      lost(error)
    }
  }
  try {
    const headers = { "user-agent": USER_AGENT, ...sending.headers }
    const response = await fetch(url, { ...sending, headers, redirect: "manual", signal: ending.signal }).catch(lost)
    return await read({ status: response.status, headers: response.headers, body: watched(response.body) })
  } finally {
    clearTimeout(silence)
    sending.signal.removeEventListener("abort", end)
    ending.abort()
  }
}

export async function wholeBody({ body }: Reply): Promise<Buffer> {
  const parts = []
  let size = 0
  for await (const bytes of body) {
    if ((size += bytes.length) > LARGEST_BODY) throw new Error(`the reply is over ${LARGEST_BODY / 1e6} MB`)
    parts.push(bytes)
  }
  return Buffer.concat(parts)
}

export function parsedOrNothing(json: string): unknown {
  try {
    return JSON.parse(json)
  } catch {
    return undefined
  }
}

/** Undefined where it is not JSON, as a proxy's error page is not. */
export const jsonBody = async (reply: Reply): Promise<unknown> => parsedOrNothing((await wholeBody(reply)).toString())

function askedWait(headers: Headers): number | undefined {
  const after = headers.get("retry-after") ?? ""
  // Measured on the server's clock, since ours may differ.
  const now = Date.parse(headers.get("date") ?? "") || Date.now()
  const reset = headers.get("x-rate-limit-remaining") === "0" ? Number(headers.get("x-rate-limit-reset")) * 1000 : NaN
  const wait = /^\d+$/.test(after) ? Number(after) * 1000 : (Date.parse(after) || reset) - now
  return wait > 0 ? wait : undefined
}

/** The error for a failed reply: one to try again after, if its status says so. */
export function replyFault({ status, headers }: Omit<Reply, "body">, message: string): Error {
  if (status === 429) return new PassingFault(message, "limit", askedWait(headers))
  return status >= 500 || status === 408 ? new PassingFault(message, "server", askedWait(headers)) : new Error(message)
}
