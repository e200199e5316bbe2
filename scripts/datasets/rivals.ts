import { lot } from "./example"

/** Each name can stand for any other of its group in a sentence. */
const RIVALS = [
  "Trump|Biden|Obama|Clinton|Hillary|Bernie|Pence|Pelosi|Romney|Bush",
  "Republicans|Democrats|Tories|Liberals|Conservatives",
  "Republican|Democrat",
  "Putin|Zelensky|Merkel|Macron",
  "Erdoğan|Kılıçdaroğlu|İmamoğlu|Bahçeli|Akşener|Demirtaş|Davutoğlu|Binali Yıldırım|Mansur Yavaş|Soylu",
  "AKP|CHP|MHP|HDP|AK Parti|İYİ Parti",
  "Cumhur İttifakı|Millet İttifakı",
  "السيسي|مرسي|الأسد|أردوغان|الحريري|عون|حفتر|السراج",
  "ترامب|بايدن|أوباما|كلينتون|هيلاري|بوتين",
  "حماس|حزب الله|الإخوان|حركة فتح|النهضة|تيار المستقبل",
].map((group) => ({
  names: group.split("|"),
  pattern: new RegExp(`(?<!\\p{L})(?:${group})(?!\\p{L})`, "giu"),
}))

/** The text with each party's or politician's name changed to a rival's; the same text if it has none. */
export function withRivalNames(text: string): string {
  return RIVALS.reduce(
    (changed, { names, pattern }) =>
      changed.replace(pattern, (name) => {
        const others = names.filter((other) => other.toLowerCase() !== name.toLowerCase())
        return others[Math.floor(lot(`${name} ${text}`) * others.length)] ?? name
      }),
    text,
  )
}
