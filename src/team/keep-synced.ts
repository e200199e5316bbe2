import { DATABASE_NAME } from "../labels/database"
import { answer } from "../messaging/messages"
import { sync } from "./sync"

const ALARM = "sync"

type Wish = Parameters<typeof sync>[0]

/** Runs the sync in the service worker, one round at a time, so that closing a page interrupts nothing. */
export function keepSynced(): void {
  let wish: Wish = {}
  let next: Promise<void> | null = null
  let latest = Promise.resolve()
  let timer: ReturnType<typeof setTimeout> | undefined

  async function round(): Promise<void> {
    const { lease, now } = wish
    wish = {}
    next = null
    // Looking must not create the database for someone who never labels.
    if (!(await indexedDB.databases()).some(({ name }) => name === DATABASE_NAME)) return
    // If the browser stops this worker in mid-round, the alarm starts another.
    await chrome.alarms.create(ALARM, { delayInMinutes: 1 })
    const when = await sync({ lease, now })
    clearTimeout(timer)
    if (when === null) return void (await chrome.alarms.clear(ALARM))
    await chrome.alarms.create(ALARM, { when })
    // An alarm waits at least half a minute; a timer is quicker for as long as this worker lives.
    timer = setTimeout(() => void request({}), when - Date.now())
  }

  function request({ lease, now }: Wish): Promise<void> {
    wish = { lease: wish.lease || lease, now: wish.now || now }
    return (next ??= latest = latest.then(round).catch(console.error))
  }

  answer("sync", request)
  chrome.alarms.onAlarm.addListener(({ name }) => name === ALARM && void request({}))
  for (const event of [chrome.runtime.onStartup, chrome.runtime.onInstalled]) event.addListener(() => void request({}))
  addEventListener("online", () => void request({ now: true }))
}
