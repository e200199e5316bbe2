import { readdirSync, statSync } from "node:fs"
import { mkdir, writeFile } from "node:fs/promises"
import { basename, join } from "node:path"

import { groupBy } from "../../src/core/group-by"
import { plainId } from "../../src/core/tables/ids"
import type { Lines } from "../../src/core/tables/lines"
import type { Item } from "../datasets/item"
import { readFileWith } from "../tables/read-rows"
import type { Problem } from "./problem"
import { runOf, type Ranked, type Run } from "./run"

interface RunLine {
  topic: string
  id: string
  score: number
}

/** Where the id and the score are, by the number of cells: a debate's line, a tweet's, and a tweet's with its rank. */
const LAYOUTS: Partial<Record<number, { id: number; score: number }>> = {
  2: { id: 0, score: 1 },
  3: { id: 1, score: 2 },
  4: { id: 1, score: 2 },
  5: { id: 2, score: 3 },
}

const fileNameOf = (name: string): string => encodeURIComponent(name).replaceAll("%2B", "+")
const stemOf = (path: string): string => basename(path).replace(/\.(tsv|txt|csv)$/i, "")
const oneCell = (text: string): string => text.replace(/\s+/g, " ")

export function runLine({ item, score }: Ranked<Item>, method: string): string {
  return `${[oneCell(item.topic), oneCell(item.id), score, method.replace(/\s/g, "_")].join("\t")}\n`
}

export async function writeRun(folder: string, problem: Problem, { method, lists }: Run): Promise<void> {
  const path = join(folder, problem.name, fileNameOf(method))
  await mkdir(problem.filePerTopic ? path : join(folder, problem.name), { recursive: true })
  if (!problem.filePerTopic)
    return writeFile(
      `${path}.tsv`,
      lists
        .flat()
        .map((row) => runLine(row, method))
        .join(""),
    )
  for (const [topic, rows] of groupBy(lists.flat(), ({ item }) => item.topic)) {
    // The lab's checker wants a debate's lines in their order.
    const ordered = rows.sort((a, b) => Number(a.item.id) - Number(b.item.id))
    await writeFile(join(path, `${topic}.tsv`), ordered.map(({ item, score }) => `${item.id}\t${score}\n`).join(""))
  }
}

async function* runLines(lines: Lines, fileTopic: string): AsyncGenerator<RunLine> {
  let started = false
  for await (const line of lines.filled()) {
    const separator = [/\t| {2,}/, /;/, /,/].find((pattern) => pattern.test(line.text)) ?? / /
    const cells = line.text
      .split(separator)
      .map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"))
      .filter(Boolean)
    if (cells.length === 0) continue
    const layout = LAYOUTS[cells.length]
    const score = Number(cells[layout?.score ?? -1]?.replace(",", ".").replace("−", "-"))
    if (layout && Number.isFinite(score)) {
      started = true
      yield { topic: layout.id > 0 ? plainId(cells[0] ?? "") : fileTopic, id: plainId(cells[layout.id] ?? ""), score }
    } else if (started)
      throw new Error(`line ${line.number} is not topic, id, score and run name, nor line number and score`)
  }
  if (!started) throw new Error("it has no line of topic, id, score and run name, nor of line number and score")
}

/** Reads a CheckThat! run file, or a folder with one for each debate. Every test row must have a score. */
export async function readRun(path: string, problem: Problem): Promise<Run> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const files = isFolder
    ? readdirSync(path)
        .filter((name) => !name.startsWith("."))
        .map((name) => join(path, name))
    : [path]
  const all: RunLine[] = []
  for (const file of files)
    for await (const line of readFileWith(file, (lines) => runLines(lines, stemOf(file)))) all.push(line)

  const inTopic = groupBy(all, ({ topic, id }) => `${topic}\t${id}`)
  // Line numbers repeat from one debate to the next; a post's id stands by itself.
  const anywhere = groupBy(problem.filePerTopic ? [] : all, ({ id }) => id)
  const method = stemOf(path).replace(/(%[\dA-F]{2})+/g, decodeURIComponent)
  return runOf(method, problem, (lists) =>
    lists.flat().map(({ topic, id }) => {
      const lines = inTopic.get(`${oneCell(topic)}\t${oneCell(id)}`) ?? anywhere.get(oneCell(id)) ?? []
      // A few published sets list a post twice.
      const line = lines.length > 1 ? lines.shift() : lines[0]
      if (!line) throw new Error(`${path} has no score for ${id} of the topic ${topic}`)
      return { score: line.score }
    }),
  )
}
