import { parseHTML } from "linkedom"

import type { Section } from "./experiment"
import { forecastsOf } from "./figures"
import { cellsOf, labelOf, type Table } from "./output"
import { calibrationPlot, COLOURS, precisionRecallPlot } from "./plots"
import type { Run } from "./run"

const ERRORS_OF_EACH_KIND = 10
const SHOWN_CHARACTERS = 500

const PAGE = `<!doctype html><html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Kalbur evaluation</title><style>
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif }
body { max-width: 68rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 3rem }
table { border-collapse: collapse; width: 100%; margin: 1rem 0; font-variant-numeric: tabular-nums }
caption { text-align: start; font-weight: 600 }
th, td { padding: .25rem .5rem; border-bottom: 1px solid #8884; text-align: start; vertical-align: top }
td[dir] { width: 85%; overflow-wrap: anywhere }
.plots svg { font-size: 12px }
.wide { overflow-x: auto }
.wide td { white-space: nowrap }
.plots, .legend { display: flex; flex-wrap: wrap; gap: .5rem 2rem; padding: 0; list-style: none }
.legend li::before { content: "● "; color: var(--colour) }
</style></head><body><h1>Kalbur evaluation</h1>
<p>AP is average precision, with its 95% bootstrap interval; R-P is R-precision, RR reciprocal rank and ECE expected
calibration error. A lead is the gain in AP over the table's first row, and p comes from a paired bootstrap.
Dashed lines mark chance and perfect calibration.</p></body></html>`

/** A page that needs no script or network. Posts go in as text nodes. */
export function reportPage(sections: Section[]): string {
  const { document } = parseHTML(PAGE)
  function element(tag: string, children: (Node | string)[], attributes: Record<string, string> = {}): Element {
    const made = document.createElement(tag)
    for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value)
    made.append(...children)
    return made
  }
  function table(caption: string, headings: string[], rows: Element[][]): Element {
    const head = headings.map((heading) => element("th", [heading], { scope: "col" }))
    return element("table", [element("caption", [caption]), ...[head, ...rows].map((cells) => element("tr", cells))])
  }

  function figuresTable({ title, rows }: Table): Element {
    const headings = [...new Set(rows.flatMap((row) => Object.keys(cellsOf(row))))]
    const body = rows.map((row) => [
      element("th", [labelOf(row)], { scope: "row" }),
      ...headings
        .map((heading) => cellsOf(row)[heading] ?? "")
        .map((cell) => element("td", [typeof cell === "number" ? cell.toFixed(3) : cell])),
    ])
    return element("div", [table(`${title}: ${rows[0]?.rows} rows`, ["Method", ...headings], body)], { class: "wide" })
  }

  function worstErrors({ method, lists }: Run): Element[] {
    const placed = lists
      .flatMap((list) =>
        list.map(({ item }, at) => ({ item, place: `${at + 1} of ${list.length}`, depth: at / list.length })),
      )
      .sort((a, b) => a.depth - b.depth)
    const kinds = {
      [`Not check-worthy, but ranked highest by ${method}`]: placed.filter(({ item }) => !item.checkWorthy),
      [`Check-worthy, but ranked lowest by ${method}`]: placed.filter(({ item }) => item.checkWorthy).reverse(),
    }
    return Object.entries(kinds).map(([caption, errors]) => {
      const rows = errors
        .slice(0, ERRORS_OF_EACH_KIND)
        .map(({ item, place }) => [
          element("td", [place]),
          element("td", [item.text.slice(0, SHOWN_CHARACTERS)], { dir: "auto" }),
        ])
      return table(caption, ["Rank", "Text"], rows)
    })
  }

  for (const { problem, tables, runs: all, finding } of sections) {
    const runs = all.slice(0, COLOURS.length)
    const plots = [precisionRecallPlot, ...(runs.some((run) => forecastsOf(run).length > 0) ? [calibrationPlot] : [])]
    const legend = runs.map(({ method }, at) => element("li", [method], { style: `--colour: ${COLOURS[at]}` }))
    document.body.append(
      element("h2", [problem.title]),
      ...tables.map(figuresTable),
      ...(finding ? [element("p", [finding])] : []),
      element("ul", legend, { class: "legend" }),
      element(
        "div",
        plots.map((plot) => plot(document, runs)),
        { class: "plots" },
      ),
      ...runs.slice(0, 1).flatMap(worstErrors),
    )
  }
  return `<!doctype html>\n${document.documentElement.outerHTML}\n`
}
