// Each function here runs in the page, so it can use nothing outside itself.

export interface Scrolled {
  /** From a post entering the page to its result, for those that got one. */
  delays: number[]
  flagged: number
  longTasks: number
  layoutShift: number
}

/** Adds rows together, in place of those before, and gives the time until each has its result. */
export function timeRows(rows: string[]): Promise<number> {
  const main = document.querySelector("main") as HTMLElement
  const start = performance.now()
  main.innerHTML = rows.join("")
  return new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (main.querySelectorAll("[data-kalbur-post]").length < rows.length) return
      observer.disconnect()
      resolve(performance.now() - start)
    }).observe(main, { childList: true, subtree: true })
  })
}

/** Scrolls as X does: rows come in below, one to three at a time, and leave above. */
export async function scrollThrough({ rows, perSecond }: { rows: string[]; perSecond: number }): Promise<Scrolled> {
  const keptRows = 20
  const main = document.querySelector("main") as HTMLElement
  const scrolled: Scrolled = { delays: [], flagged: 0, longTasks: 0, layoutShift: 0 }
  const entered = new WeakMap<Element, number>()
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      if (entry.entryType === "longtask") scrolled.longTasks++
      else scrolled.layoutShift += (entry as PerformanceEntry & { value: number }).value
    }
  }).observe({ entryTypes: ["longtask", "layout-shift"] })
  new MutationObserver((records) => {
    for (const { target, addedNodes } of records) {
      const since = addedNodes[0]?.nodeName === "KALBUR-BADGE" && entered.get(target as Element)
      if (!since) continue
      scrolled.delays.push(performance.now() - since)
      if ((addedNodes[0] as Element).hasAttribute("data-kalbur-flagged")) scrolled.flagged++
    }
  }).observe(main, { childList: true, subtree: true })

  let above = parseFloat(main.style.paddingTop) || 0
  for (let step = 0; rows.length > 0; step++) {
    while (main.children.length > keptRows) {
      above += main.firstElementChild?.getBoundingClientRect().height ?? 0
      main.firstElementChild?.remove()
      main.style.paddingTop = `${above}px`
    }
    const arriving = rows.splice(0, 1 + (step % 3))
    for (const row of arriving) {
      main.insertAdjacentHTML("beforeend", row)
      entered.set(main.lastElementChild?.querySelector("article") as Element, performance.now())
    }
    scrollTo({ top: document.documentElement.scrollHeight })
    await new Promise((resolve) => setTimeout(resolve, (1000 * arriving.length) / perSecond))
  }
  await new Promise((resolve) => setTimeout(resolve, 1000))
  return scrolled
}
