import { join } from "node:path"

import { sigmoid } from "../../src/core/metrics/probability"
import { ROOT } from "../paths"
import { DataFolder } from "./data-folder"
import { fingerprint } from "./example"

export interface Grades {
  grade: number
  claim: number
  harm: number
}

/** On held-out posts, about half of those graded 5 were check-worthy to people, and the odds doubled with each step. */
const EVEN_GRADE = 5
const LOG_ODDS_PER_GRADE = 0.7
const SIGNAL_LEVELS = [0.03, 0.5, 0.93]

/** Finds a public post's model-labelled grades, as probabilities. docs/training.md has the scale. */
export function modelGrades(): (text: string) => Grades | undefined {
  const lines = new DataFolder(join(ROOT, "scripts", "datasets")).lines("model-grades.tsv")
  const digitsOf = new Map(lines.map((line) => line.split("\t") as [string, string]))
  return (text) => {
    const digits = digitsOf.get(fingerprint(text))
    if (!digits) return undefined
    const [grade = 0, claim = 0, harm = 0] = Array.from(digits, Number)
    return {
      grade: sigmoid((grade - EVEN_GRADE) * LOG_ODDS_PER_GRADE),
      claim: SIGNAL_LEVELS[claim] ?? 0,
      harm: SIGNAL_LEVELS[harm] ?? 0,
    }
  }
}
