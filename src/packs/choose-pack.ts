import { MANIFEST_FILE, readPack, type Bytes } from "../core/model/pack"
import { LANGUAGES, type Language } from "../core/text/languages"
import { ModelWorker } from "../inference/model-worker"
import { ask } from "../messaging/messages"
import { saveSettings } from "../settings/settings"
import { readChoice, saveChoice, storePackFiles, type PackChoice } from "./stored-packs"

/** WebAssembly holds a few copies of the model while it loads, in at most 4 GB. */
const LARGEST_FILE_MB = 700
const TRIAL_TEXTS: Record<Language, string> = {
  tr: "Kiralar bir yılda yüzde 45 arttı.",
  ar: "ارتفعت الإيجارات بنسبة 45% خلال عام واحد.",
  en: "Rents rose by 45% in one year.",
}

/** The files that the pack in a chosen folder uses, once they have passed their checksums. */
async function checkedFiles(chosen: File[], language: Language): Promise<Map<string, Bytes>> {
  const byPath = new Map(chosen.map((file) => [file.webkitRelativePath.replace(/^[^/]*\//, ""), file]))
  if (!byPath.has(MANIFEST_FILE))
    throw new Error(`this folder has no ${MANIFEST_FILE}; choose the one that kalbur train wrote`)
  const tooLarge = chosen.find(({ size }) => size > LARGEST_FILE_MB * 1e6)
  if (tooLarge) throw new Error(`${tooLarge.name} is larger than ${LARGEST_FILE_MB} MB`)

  const used = new Map<string, Bytes>()
  const { calibration } = await readPack(async (path) => {
    const file = byPath.get(path)
    if (!file) throw new Error("no such file")
    const bytes = new Uint8Array(await file.arrayBuffer())
    used.set(path, bytes)
    return bytes
  })
  if (!calibration[language]) {
    throw new Error(`the pack scores ${LANGUAGES.filter((code) => calibration[code]).join(" and ")}, not ${language}`)
  }
  return used
}

/** Checksums show that a pack is whole. Only running it shows that this browser can. */
async function tryOut(folder: string, lang: Language): Promise<void> {
  const model = new ModelWorker(folder)
  const assessment = await model.assess({ text: TRIAL_TEXTS[lang], lang })
  const { state } = model
  model.release()
  if (state.phase === "failed") throw new Error(state.cause)
  if (!Number.isFinite(assessment?.score)) throw new Error("the pack gives no score")
}

async function apply(choice: PackChoice): Promise<PackChoice> {
  await saveChoice(choice)
  // The host goes first, with its cached scores, so that tabs which ask again get new ones.
  await ask("closeHost")
  await saveSettings({ packChoice: JSON.stringify(choice) })
  return choice
}

/** Makes the pack in a folder score one language. If anything is wrong with it, the earlier choice stands. */
export async function choosePack(language: Language, chosen: [File, ...File[]]): Promise<PackChoice> {
  const files = await checkedFiles(chosen, language)
  const choice = await readChoice()
  try {
    const folder = await storePackFiles(files)
    await tryOut(folder, language)
    return await apply({ ...choice, [language]: { folder, name: chosen[0].webkitRelativePath.split("/")[0] } })
  } catch (error) {
    await saveChoice(choice)
    throw error
  }
}

export async function chooseShippedPack(language: Language): Promise<PackChoice> {
  return apply(Object.fromEntries(Object.entries(await readChoice()).filter(([code]) => code !== language)))
}
