import type { Figures } from "./figures"

export type Cells = Record<string, string | number>

const span = (interval: number[]): string => interval.map((end) => end.toFixed(3)).join(" to ")

/** The figures that fit across a screen, under short headings. */
export function cellsOf(figures: Figures): Cells {
  const { interval, versus, precisionAt } = figures
  const cells = {
    AP: figures.averagePrecision,
    "95%": interval && span(interval),
    ...Object.fromEntries([1, 5, 10, 30].map((depth) => [`P@${depth}`, precisionAt[depth]])),
    "R-P": figures.rPrecision,
    RR: figures.reciprocalRank,
    nDCG: figures.ndcg,
    F1: figures.f1,
    ECE: figures.calibrationError,
    lead: versus?.lead,
    p: versus?.p,
  }
  return Object.fromEntries(Object.entries(cells).filter(([, value]) => value !== undefined)) as Cells
}

export const labelOf = ({ method, topic }: Figures): string => (topic === undefined ? method : `${method}, ${topic}`)

export interface Table {
  title: string
  rows: Figures[]
}

export type Format = "table" | "jsonl"

/** A table on a terminal, JSON Lines in a pipe. */
export class Printer {
  private readonly forReading: boolean

  constructor(format?: Format) {
    this.forReading = format ? format === "table" : process.stdout.isTTY
  }

  table({ title, rows }: Table, extra: object = {}): void {
    if (!this.forReading) return rows.forEach((row) => console.log(JSON.stringify({ ...extra, ...row })))
    const baseline = rows.find(({ versus }) => versus)?.versus?.method
    this.line(`\n${title}: ${rows[0]?.rows} rows${baseline ? `; leads are over ${baseline}` : ""}`, {})
    console.table(Object.fromEntries(rows.map((row) => [labelOf(row), cellsOf(row)])))
  }

  line(sentence: string, fields: object): void {
    console.log(this.forReading ? sentence : JSON.stringify(fields))
  }
}
