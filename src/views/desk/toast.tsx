import type { ReactElement } from "react"
import { create } from "zustand"

import { messageOf } from "../../core/errors"

const SHOWN_MS = { done: 2000, fault: 12_000 }

const useToast = create<{ text: string; kind: keyof typeof SHOWN_MS }>(() => ({ text: "", kind: "done" }))
let hiding: ReturnType<typeof setTimeout> | undefined

function say(text: string, kind: keyof typeof SHOWN_MS): void {
  useToast.setState({ text, kind })
  clearTimeout(hiding)
  hiding = setTimeout(() => useToast.setState({ text: "" }), SHOWN_MS[kind])
}

/** Runs a task, and says that it is done or why it failed. */
export async function attempt(task: () => Promise<unknown>, done?: string): Promise<void> {
  try {
    await task()
    if (done) say(done, "done")
  } catch (error) {
    say(messageOf(error), "fault")
  }
}

export function Toast(): ReactElement {
  const { text, kind } = useToast()
  return (
    <div className="toast" role="status" data-kind={kind}>
      {text && <span dir="auto">{text}</span>}
    </div>
  )
}
