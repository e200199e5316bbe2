import { foldedWords } from "../text/near-duplicates"
import type { Claim } from "./claim"

/** In folded spelling. Turkish "resmi" is mostly "official", and Arabic "بصوره" mostly "in a manner", so neither counts. */
const MEDIA_WORD = new RegExp(
  `(^| )(${[
    "(photo|photograph|picture|image|video|clip|screenshot|meme)s?( |$)|footage|pictured",
    "foto(graf| )|video|gorsel|goruntu(?!le[nm])|resim(de|ler| )",
    "و?(ال|لل|بال)?(صوره|صور|صورتان|صورتين|مقطع|مقاطع|لقطه|لقطات|مشهد|مشاهد)( |$)|[وبل]?(ال|ل)?فيديو",
  ].join("|")})`,
)

/** Whether a claim is about a photo or video, by its publisher's label or by its words. */
export const isAboutMedia = ({ medium = "", text, title = "" }: Claim): boolean =>
  MEDIA_WORD.test(foldedWords(`${medium} ${text} ${title}`).join(" "))
