import WebSocket from "ws"

import { LONGEST_SILENCE_MS, replyFault, USER_AGENT } from "../web/request"
import { PassingFault } from "../web/retry"

const LARGEST_EVENT = 10_000_000

/** Passes on each message until the connection fails, which it does in the end. */
export function listen(url: URL, signal: AbortSignal, take: (message: string) => void): Promise<never> {
  return new Promise((_, reject) => {
    const socket = new WebSocket(url, { headers: { "user-agent": USER_AGENT }, maxPayload: LARGEST_EVENT })
    function end(error: Error): void {
      clearTimeout(silence)
      signal.removeEventListener("abort", stop)
      socket.removeAllListeners("message").terminate()
      reject(error)
    }
    const lost = (reason: string): void => end(new PassingFault(`no connection to ${url.host} (${reason})`, "network"))
    const stop = (): void => lost("stopped")
    // Bluesky is never quiet for long.
    const silence = setTimeout(() => lost(`silent for ${LONGEST_SILENCE_MS / 1000} s`), LONGEST_SILENCE_MS)
    signal.addEventListener("abort", stop)
    socket
      .on("error", (error: NodeJS.ErrnoException) => lost(error.code ?? error.message))
      .on("close", (code) => lost(`closed with code ${code}`))
      .on("unexpected-response", (_, { statusCode: status = 0, headers }) => {
        const reply = { status, headers: new Headers({ "retry-after": headers["retry-after"] ?? "" }) }
        end(replyFault(reply, `${url.host} answered ${status} instead of opening a Jetstream`))
      })
      .on("message", (data: Buffer) => {
        silence.refresh()
        try {
          take(data.toString())
        } catch (error) {
          end(error as Error)
        }
      })
  })
}
