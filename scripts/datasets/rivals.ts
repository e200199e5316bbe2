import { lot } from "./example"

/** Each name can stand for any other of its group in a sentence. Training never swaps in those after the slash. */
const RIVALS = [
  "Trump|Biden|Obama|Clinton|Hillary|Bernie|Pence|Pelosi|Romney|Bush/Harris|Vance|DeSantis|Newsom|Starmer",
  "Republicans|Democrats|Tories|Liberals|Conservatives/Greens|Libertarians|Socialists",
  "Republican|Democrat/Libertarian|Socialist",
  "Putin|Zelensky|Merkel|Macron/Scholz|Orban|Meloni",
  "Erdoğan|Kılıçdaroğlu|İmamoğlu|Bahçeli|Akşener|Demirtaş|Davutoğlu|Binali Yıldırım|Mansur Yavaş|Soylu/Özgür Özel|Babacan|Özdağ|Erbakan",
  "AKP|CHP|MHP|HDP|AK Parti|İYİ Parti/DEM Parti|DEVA|TİP|Zafer Partisi",
  "Cumhur İttifakı|Millet İttifakı/Ata İttifakı",
  "السيسي|مرسي|الأسد|أردوغان|الحريري|عون|حفتر|السراج/البرهان|حميدتي|الدبيبة|ميقاتي|تبون",
  "ترامب|بايدن|أوباما|كلينتون|هيلاري|بوتين/هاريس|زيلينسكي|ماكرون",
  "حماس|حزب الله|الإخوان|حركة فتح|النهضة|تيار المستقبل/حركة أمل|التيار الصدري|حزب الوفد",
].map((group) => {
  const [trained = "", untrained = ""] = group.split("/")
  return {
    trained: trained.split("|"),
    untrained: untrained.split("|"),
    pattern: new RegExp(`(?<!\\p{L})(?:${trained})(?!\\p{L})`, "giu"),
  }
})

export const NAME_LISTS = ["trained", "untrained"] as const

/** The text with each party's or politician's name changed to a rival's; the same text if it has none. */
export function withRivalNames(text: string, list: (typeof NAME_LISTS)[number] = "trained"): string {
  return RIVALS.reduce(
    (changed, group) =>
      changed.replace(group.pattern, (name) => {
        const others = group[list].filter((other) => other.toLowerCase() !== name.toLowerCase())
        return others[Math.floor(lot(`${name} ${text}`) * others.length)] ?? name
      }),
    text,
  )
}
