import { KEPT_FROM_ENCODER } from "../../src/core/model/hybrid"

export const FEATURE_GROUPS = ["bert", "we", "ct", "hw", "pos", "cs", "tmd"] as const
export type FeatureGroup = (typeof FEATURE_GROUPS)[number]
export const ENGLISH_GROUPS: FeatureGroup[] = ["ct", "hw", "pos", "cs"]

export type Recipe =
  | { kind: "pack" | "bert" }
  | { kind: "bow-lr" | "bow-svm" | "ngram-lr"; graded: boolean }
  | { kind: "encoder"; encoder: string; graded: boolean }
  | { kind: "features"; groups: FeatureGroup[]; kept: number }

export type Method = Recipe & { name: string }

const ENCODERS = new Map([
  ["berturk", "dbmdz/bert-base-turkish-cased"],
  ["arabert", "aubmindlab/bert-base-arabertv02"],
  ["mbert", "google-bert/bert-base-multilingual-cased"],
  ["xlm-r", "FacebookAI/xlm-roberta-base"],
])

/** The primary systems of the CheckThat! 2020 paper. */
const PRESETS = new Map([
  ["tobb-arabic", "hybrid"],
  ["tobb-english", "lr:bert+pos+ct+hw"],
  ["tobb-debates", "lr:bert+we"],
])

export const METHOD_NAMES = [
  ...["pack", "bert", "bow-lr", "bow-svm", "ngram-lr", ...ENCODERS.keys(), "encoder:NAME"],
  ...[`lr:${FEATURE_GROUPS.join("+")} (any mix)`, "hybrid", "hybrid:K", ...PRESETS.keys()],
].join(", ")

export const encoderNamed = (name: string): string => ENCODERS.get(name.toLowerCase()) ?? name

function recipeOf(name: string): Recipe | undefined {
  const [, head = "", suffix, argument] = /^(.+?)(-graded)?(?::(.+))?$/i.exec(name) ?? []
  const [kind, graded] = [head.toLowerCase(), suffix !== undefined]
  if (argument === undefined) {
    if (kind === "bow-lr" || kind === "bow-svm" || kind === "ngram-lr") return { kind, graded }
    if (ENCODERS.has(kind)) return { kind: "encoder", encoder: encoderNamed(kind), graded }
  } else if (kind === "encoder") return { kind, encoder: argument, graded }
  if (graded) return undefined

  if ((kind === "pack" || kind === "bert") && argument === undefined) return { kind }
  if (kind === "hybrid" && /^\d*$/.test(argument ?? "")) {
    return { kind: "features", groups: ["bert", "we"], kept: Number(argument ?? KEPT_FROM_ENCODER) }
  }
  const named = new Set(argument?.toLowerCase().split(/[+,]/))
  const groups = FEATURE_GROUPS.filter((group) => named.has(group))
  if (kind === "lr" && groups.length > 0 && groups.length === named.size) return { kind: "features", groups, kept: 0 }
}

export function methodNamed(name: string): Method {
  const recipe = recipeOf(PRESETS.get(name.toLowerCase()) ?? name)
  if (!recipe) throw new Error(`there is no method ${JSON.stringify(name)}; choose from ${METHOD_NAMES}`)
  return { ...recipe, name }
}

/** Whether the method's order depends on an encoder that it does not itself name. */
export function needsPrediction(method: Method): boolean {
  return method.kind === "features" ? method.groups.includes("bert") : method.kind === "pack" || method.kind === "bert"
}
