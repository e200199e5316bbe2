import { Tokenizer } from "@huggingface/tokenizers"

interface UnigramModel {
  type: "Unigram"
  unk_id: number
  vocab: [piece: string, score: number][]
}

/** A way to spell the start of a word. */
interface Spelling {
  piece: string
  score: number
  before?: Spelling
}

const UNKNOWN_PENALTY = 10

function likeliestWith(spellings: Spelling[], piece: string, score: number): Spelling {
  const before = spellings.reduce((best, other) => (other.score + score > best.score + score ? other : best))
  return { piece, score: before.score + score, before }
}

/** Splits a word into its likeliest pieces, breaking ties as the library does. */
function unigramSplitter({ vocab, unk_id }: UnigramModel, ids: Map<string, number>): (word: string) => string[] {
  const scores = vocab.map(([, score]) => score)
  const unknown = scores.reduce((a, b) => Math.min(a, b)) - UNKNOWN_PENALTY
  scores[unk_id] = unknown
  const longest = vocab.reduce((most, [piece]) => Math.max(most, piece.length), 0)

  return (word) => {
    const letters = [...word]
    const endingAt: Spelling[][] = [[{ piece: "", score: 0 }], ...letters.map(() => [])]
    for (let start = 0; start < letters.length; start++) {
      let piece = ""
      for (let end = start + 1; end <= letters.length && piece.length < longest; end++) {
        piece += letters[end - 1]
        const id = ids.get(piece)
        const score = id !== undefined ? scores[id] : end === start + 1 ? unknown : undefined
        if (score !== undefined) endingAt[end]?.push(likeliestWith(endingAt[start] ?? [], piece, score))
      }
    }
    const pieces: string[] = []
    let last = likeliestWith(endingAt[letters.length] ?? [], "", 0).before
    for (; last?.before; last = last.before) pieces.push(last.piece)
    return pieces.reverse()
  }
}

/**
 * The library's tokenizer. Its Unigram model builds a tree of the whole vocabulary, which is a fifth of a cold start,
 * so that one step looks pieces up in a map instead.
 */
export function createTokenizer(json: object, config: object): Tokenizer {
  const { model } = json as { model?: UnigramModel | { type: "" } }
  if (model?.type !== "Unigram") return new Tokenizer(json, config)

  const tokenizer = new Tokenizer(
    { ...json, model: { ...model, vocab: model.vocab.slice(0, model.unk_id + 1) } },
    config,
  )
  const unigram = tokenizer.model as NonNullable<Tokenizer["model"]>
  model.vocab.forEach(([piece], id) => unigram.tokens_to_ids.set(piece, id))
  const split = unigramSplitter(model, unigram.tokens_to_ids)
  unigram.encode = (words: string[]) => words.flatMap(split)
  return tokenizer
}
