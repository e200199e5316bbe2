import { useEffect, useState } from "react"

const POLL_MS = 400

/** The latest result of `read`, which must be a stable function. A hidden page does not ask. */
export function usePolled<T>(read: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>()
  useEffect(() => {
    const poll = (): void => {
      if (!document.hidden) void read().then(setValue)
    }
    const timer = setInterval(poll, POLL_MS)
    poll()
    return () => clearInterval(timer)
  }, [read])
  return value
}
