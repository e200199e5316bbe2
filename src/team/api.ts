import * as z from "zod/mini"

import { checked } from "../core/campaign/protocol"

const TIME_LIMIT_MS = 25_000

/** The server answered, and said no. */
export class ServerRefusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message)
  }
}

export async function post<Reply>(
  { address, token }: { address: string; token?: string },
  path: string,
  body: object,
  reply: z.ZodMiniType<Reply>,
): Promise<Reply> {
  const response = await fetch(new URL(`api/1/${path}`, address), {
    method: "POST",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: JSON.stringify(body),
    credentials: "omit",
    redirect: "error",
    signal: AbortSignal.timeout(TIME_LIMIT_MS),
  }).catch((cause: unknown) => {
    throw new Error(`${new URL(address).host} cannot be reached`, { cause })
  })
  const answer: unknown = await response.json().catch(() => null)
  if (response.ok) return checked(reply, answer, "the server's reply")
  // A proxy or a hotel's sign-in page can answer too, and its status must not end a membership.
  const { data } = z.safeParse(z.object({ error: z.string() }), answer)
  throw data
    ? new ServerRefusal(data.error, response.status)
    : new Error(`${new URL(address).host} answered ${response.status}`)
}
