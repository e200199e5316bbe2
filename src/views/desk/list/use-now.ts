import { create } from "zustand"

const TICK_MS = 30_000

/** The time, to the half minute, for ages that keep up with it. */
export const useNow = create<number>(() => Date.now())
setInterval(() => useNow.setState(Date.now(), true), TICK_MS)
