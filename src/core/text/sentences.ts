export interface Sentence {
  text: string
  /** Who says it, in a transcript. */
  speaker?: string
}

/** About ten hours of speech. */
export const MOST_TEXT_CHARACTERS = 500_000
const SUBTITLE_CUE = /^(?:WEBVTT.*\n|(?:\d+\n)?[\d:.,]+ --> .*\n)/gm
const CAPTIONS = /\d --> \d|^\d{1,2}:\d\d\s*$/m
/** A cue's time, but not one that starts a sentence: "17:30 itibarıyla…". */
const TIME = /^[[(]?\d{1,2}:\d\d(?::\d\d)?(?:[.,]\d+)?[\])]?(?:\s+(?!\p{Ll})|$)/u
const STAGE_DIRECTION =
  /[[(](?:applause|laughter|crosstalk|inaudible|cheer\w*|alkış\p{L}*|gülüşme\p{L}*|تصفيق)[^)\]]{0,30}[)\]]/giu
const SPEAKER =
  /^((?:[\p{Lu}\p{Lo}][\p{L}\p{M}.'’-]*)(?: [\p{Lu}\p{Lo}\d][\p{L}\p{M}\d.'’-]*){0,3})(?: ?[[(][^)\]]{0,40}[)\]])?:(?:\s+|$)/u
/** A browser hands over a selection as one line, in which a name in capitals still starts a turn. */
const LINE_END = /\n|(?<=\P{Lu}\.|[!?)]) (?=(?:\p{Lu}{2,20}\.? ){0,2}\p{Lu}{3,20}: )/u
// Intl.Segmenter takes time in the square of a paragraph's length.
const SENTENCE_END = /(?<=[!?؟]["'”’»)]{0,3} )|(?<=[.…]["'”’»)]{0,3} )(?!\p{Ll}|(?<=No\. )\d)/u
const ENDED = /[.!?؟…:]["'”’»)]*$/
/** A title or an initial, after which a capital starts no sentence. */
const ABBREVIATION =
  /(?:^|[\s(])(?:Mrs?|Ms|Dr|Prof|St|Sen|Rep|Gov|Gen|Lt|Col|Jr|vs|Doç|Av|Sn|Yrd|Org|Hz|(?:\p{Lu}\.)*\p{Lu}|[دأ])\. ?$/u
/** Turkish writes "2. Dünya Savaşı" for "Second World War". */
const ORDINAL = /(?<![Yy]üzde)(?:^|\s)\d{1,2}\. $/
/** Text that was wrapped to a width has lines at least this long. */
const WRAPPED_LINE = 55
/** Captions may have no full stops, and are then cut at about this length. */
const UNBROKEN_RUN = /\S.{0,299}(?=\s|$)|\S+/g
const LONGEST_SENTENCE = 800
const SAMPLE_CHARACTERS = 1000

function spokenLines(text: string): string[] {
  const lines = text.replace(/\r\n?/g, "\n").replace(SUBTITLE_CUE, "").split(LINE_END)
  return lines.map((line) => line.replace(STAGE_DIRECTION, "").replace(/\s+/g, " ").trim().replace(TIME, ""))
}

/** A name before a colon is a speaker's if it is in capitals or comes again. Otherwise it belongs to the sentence. */
function speakersIn(lines: string[]): Set<string> {
  const [seen, speakers] = [new Set<string>(), new Set<string>()]
  const names = lines.flatMap((line) => SPEAKER.exec(line)?.[1] ?? [])
  // One such line is a quotation in an article, not a transcript.
  for (const name of names.length > 1 ? names : []) {
    if (seen.has(name) || !/[\p{Ll}\p{Lo}]/u.test(name)) speakers.add(name)
    seen.add(name)
  }
  return speakers
}

/** Lines joined where a sentence runs on, each with its speaker. */
function turnsOf(text: string): Sentence[] {
  const captions = CAPTIONS.test(text)
  const lines = spokenLines(text).filter((line) => line || !captions)
  const speakers = speakersIn(lines)
  const turns: Sentence[] = []
  lines.forEach((line, at) => {
    const [label = "", name = ""] = SPEAKER.exec(line) ?? []
    const [last, before = ""] = [turns.at(-1), lines[at - 1]]
    const open = before && (!ENDED.test(before) || ABBREVIATION.test(before.slice(-20)))
    const runsOn = (captions || before.length >= WRAPPED_LINE || /^\p{Ll}/u.test(line)) && !/^[-•*] /.test(line)
    if (speakers.has(name)) turns.push({ text: line.slice(label.length), speaker: name })
    else if (last && line && open && runsOn) last.text += ` ${line}`
    else if (line) turns.push({ text: line, speaker: last?.speaker })
  })
  return turns
}

/** The sentences of a speech, an article, a transcript or subtitles, without times and speakers' names. */
export function sentencesOf(text: string): Sentence[] {
  if (text.length > MOST_TEXT_CHARACTERS)
    throw new Error(`the text is longer than ${MOST_TEXT_CHARACTERS.toLocaleString("en")} characters; split it`)
  const turkish = /[ğış]/.test(languageSample(text))
  return turnsOf(text).flatMap(({ text, speaker }) => {
    const sentences: string[] = []
    let joins = false
    for (const segment of text.split(SENTENCE_END)) {
      sentences.push(joins ? `${sentences.pop()}${segment}` : segment)
      joins = ABBREVIATION.test(segment.slice(-20)) || (turkish && ORDINAL.test(segment.slice(-20)))
    }
    return sentences
      .flatMap((sentence) => (sentence.length > LONGEST_SENTENCE ? (sentence.match(UNBROKEN_RUN) ?? []) : sentence))
      .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence))
      .map((sentence) => ({ text: sentence.trim(), ...(speaker && { speaker }) }))
  })
}

/** Short sentences are easily taken for another language, so they are scored in that of the text's middle. */
export function languageSample(text: string): string {
  const start = Math.max(0, (text.length - SAMPLE_CHARACTERS) >> 1)
  return text.slice(start, start + SAMPLE_CHARACTERS)
}
