import { useEffect, useState } from "react"
import { create } from "zustand"

import { messageOf } from "../core/errors"

const TOKEN = "owner-token"

/** `changes` counts this page's writes, so that what it shows is read again after each. */
export const useOwner = create<{ token: string | null; changes: number }>(() => ({
  token: sessionStorage.getItem(TOKEN),
  changes: 0,
}))

export function signIn(tokenOrLink: string): void {
  const token = tokenOrLink.trim().replace(/^.*#owner=/, "")
  sessionStorage.setItem(TOKEN, token)
  useOwner.setState({ token })
}

async function call<Reply>(path: string, init?: RequestInit): Promise<Reply> {
  const headers = { Authorization: `Bearer ${encodeURIComponent(useOwner.getState().token ?? "")}` }
  const response = await fetch(`owner/${path}`, { ...init, headers }).catch((cause: unknown) => {
    throw new Error("the server cannot be reached", { cause })
  })
  if (response.status === 401) useOwner.setState({ token: null })
  if (response.ok) return (await response.json()) as Reply
  const { error } = (await response.json().catch(() => ({}))) as { error?: string }
  throw new Error(error ?? `the server answered ${response.status}`)
}

export async function send<Reply>(path: string, body: object = {}): Promise<Reply> {
  const reply = await call<Reply>(path, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) })
  useOwner.setState(({ changes }) => ({ changes: changes + 1 }))
  return reply
}

/** What the server says at a path. With `everyMs`, a page that is in view keeps asking. */
export function useServer<Reply>(path: string, everyMs?: number): { data?: Reply; fault?: string } {
  const { changes } = useOwner()
  const [state, setState] = useState<{ data?: Reply; fault?: string }>({})
  useEffect(() => {
    let wanted = true
    const read = (): void =>
      void call<Reply>(path).then(
        (data) => wanted && setState({ data }),
        (error: unknown) => wanted && setState(({ data }) => ({ data, fault: messageOf(error) })),
      )
    const timer = everyMs && setInterval(() => document.hidden || read(), everyMs)
    read()
    return () => {
      wanted = false
      clearInterval(timer)
    }
  }, [path, everyMs, changes])
  return state
}
