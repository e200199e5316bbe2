import { basename } from "node:path"

import type { DataFolder } from "./data-folder"

export interface DebateSentence {
  /** The debate's file name, without its ending. */
  topic: string
  /** The line number. */
  id: string
  text: string
  checkWorthy: boolean
}

const SENTENCES = { train: 42_776, "test-gold": 21_514 }

/** The sentences of CheckThat! 2020's debates and speeches, as published. */
export function debateSentences(data: DataFolder, part: keyof typeof SENTENCES): DebateSentence[] {
  const folder = `ct20-task5-debates/${part}`
  const sentences = data.filesIn(folder).flatMap((file) =>
    data.lines(file).map((line) => {
      const [id = "", , text = "", label] = line.trim().split("\t")
      return { topic: basename(file, ".tsv"), id, text, checkWorthy: label === "1" }
    }),
  )
  return data.counted(folder, sentences, SENTENCES[part])
}
