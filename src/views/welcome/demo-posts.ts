import type { Language } from "../../core/text/languages"

export interface DemoPost {
  name: string
  handle: string
  lang: Language
  text: string
}

/** The accounts and the claims are invented. */
const DEMO_POSTS: DemoPost[] = [
  {
    name: "Harbour Dispatch",
    handle: "demo_harbour",
    lang: "en",
    text: "The government spent $4.2 billion on hospitals that never opened, and waiting times have doubled since 2021.",
  },
  {
    name: "Wren Alder",
    handle: "demo_wren",
    lang: "en",
    text: "Good morning! Coffee, a long walk and no meetings today ☕",
  },
  {
    name: "Kıyı Postası",
    handle: "demo_kiyi",
    lang: "tr",
    text: "Belediye, deprem için toplanan 850 milyon liranın yüzde 70’ini reklam ve tanıtım ihalelerine harcadı.",
  },
  { name: "Ece Yelken", handle: "demo_ece", lang: "tr", text: "Bu akşam annemin böreği var, daha ne isteyeyim 😊" },
  {
    name: "أخبار المرفأ",
    handle: "demo_marfa",
    lang: "ar",
    text: "وزارة الصحة: وفاة 120 شخصًا وإصابة 3 آلاف آخرين بسبب تلوث مياه الشرب في العاصمة خلال أسبوع واحد.",
  },
  { name: "ليلى النورس", handle: "demo_layla", lang: "ar", text: "صباح الخير يا أصدقاء، أتمنى لكم يومًا جميلًا 🌷" },
]

/** The reader's own language comes first. */
export function demoPosts(first: Language): DemoPost[] {
  return DEMO_POSTS.toSorted((a, b) => Number(b.lang === first) - Number(a.lang === first))
}
