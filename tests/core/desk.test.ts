import fc from "fast-check"
import { describe, expect, test } from "vitest"

import { SHIPPED_PACK } from "../../scripts/paths"
import { loadScorer } from "../../scripts/score/pack-folder"
import { arrange } from "../../src/core/desk/arrange"
import { differenceBetween } from "../../src/core/desk/differences"
import { isSameClaim } from "../../src/core/desk/same-claim"
import { seenSince, totalReach, withMark, withPost } from "../../src/core/desk/story"
import { watcher } from "../../src/core/desk/watch-terms"
import { hybridOrder } from "../../src/core/model/hybrid"
import { POSTS } from "../support/desk"

const scorer = await loadScorer(SHIPPED_PACK)
const HOUR = 3_600_000
const seen = (id, { score = 0.8, rankScore = 0, lang = "en", ...more } = {}) => ({
  id,
  text: `post ${id}`,
  author: null,
  postedAt: null,
  seenAt: 0,
  reach: null,
  translated: false,
  excerpt: false,
  assessment: { lang, score, rankScore },
  ...more,
})
const story = (lead, more) => ({ id: lead.id, lead, copies: [], watched: 0, ...more })

describe("watch terms", () => {
  test.each([
    ["sandık", ["SANDIKLARDAN", "sandığı", "sandiktaki", "#SandıkGüvenliği", "sandıklarımızın"], ["sandalye", "sandı"]],
    ["İzmir", ["IZMIR", "izmir’de", "İzmirliler"], ["İzmit"]],
    ["YSK", ["YSK'nın", "yskya", "@ysk"], ["yüksek"]],
    ["oy", ["oylar", "oyları"], ["oyuncu", "soy", "oysa", "öyle"]],
    ["zam", ["zammı", "ZAMLAR"], ["zaman"]],
    ["şehir", ["şehrin", "şehirde"], ["şehit"]],
    ["seçim kurulu", ["Seçim Kurulu’nun", "seçim kuruluna"], ["seçim yapıldı, kurul toplandı"]],
    ["الانتخابات", ["وبالانتخابات", "للانتخابات", "انتخابات", "الإنتخابات", "الانتخابية"], ["منتخب"]],
    ["حكومة", ["والحكومة", "حكومته", "الحكومات"], ["محكمة"]],
    ["war", ["wars", "WAR"], ["warning", "warm", "toward"]],
    ["vote", ["voted", "voting"], ["devoted"]],
    ["5G", ["5g"], ["15g"]],
  ])("%s", (term, found, missed) => {
    expect([...found, ...missed].filter((text) => watcher([term])(`… ${text} …`))).toEqual(found)
  })

  test("are text, never a pattern, and each finds itself", () => {
    fc.assert(
      fc.property(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[a-zçğıöşüİ]{1,12}$/), (noise, word) => {
        expect(watcher([noise, word])(word)).toBe(true)
      }),
    )
    expect(watcher([".*", "("])("anything")).toBe(false)
  })
})

test.each([
  ["40 bin oy çalındı", "75 bin oy çalındı", true, false],
  ["40 bin oy çalındı", "40.000 oy çalındı", false, false],
  ["2 million left", "2 billion left", true, false],
  ["Two million left", "2,000,000 left", false, false],
  ["faiz %3,5 oldu", "faiz %35 oldu", true, false],
  ["مقتل ٤٥ شخصا", "مقتل 45 شخصا", false, false],
  ["on bin oy", "yüz bin oy", true, false],
  ["yüzde altmış", "yüzde doksan", true, false],
  ["kırk kişi", "kırk beş kişi", true, false],
  ["1 milyon 300 bin kişi", "1.300.000 kişi", false, false],
  ["a tax on two hundred firms", "a tax on 200 firms", false, false],
  ["Ova 52, Dağ 48", "Ova 48, Dağ 52", true, false],
  ["cut by 40% since 2019", "since 2019, cut by 40%", false, false],
  ["Oylar çalınmaktadır", "Oylar çalınmamaktadır", false, true],
  ["Oylar çalındı", "Oylar çalınmadı", false, true],
  ["Aşı koruyor", "Aşı korumuyor", false, true],
  ["Yılmaz namaz kıldı", "Kaya dua etti", false, false],
  ["The votes were counted", "The votes weren’t counted", false, true],
  ["وصلت المساعدات", "ولم تصل المساعدات", false, true],
])("%s / %s: number %s, negation %s", (a, b, number, negation) => {
  expect(differenceBetween(a, b)).toMatchObject({ number, negation })
  expect(differenceBetween(b, a)).toMatchObject({ number, negation })
})

test.each([
  [POSTS.ballots, POSTS.ballotsCopy, true],
  [POSTS.ballots, POSTS.ballotsNumber, true],
  [POSTS.ballots, POSTS.ballots.replace("mühürledi", "mühürlemedi"), true],
  [
    POSTS.budget,
    "Since 2019 the government has slashed the health budget by 40%. Last year 12,000 patients died on waiting lists.",
    true,
  ],
  [POSTS.ballots, POSTS.jobs, false],
  [`FLAŞ ${POSTS.ballots} #Seçim @ayse`, `${POSTS.ballotsCopy} #Sandık @mert`, true],
  [`ABP’li başkan: ${POSTS.jobs}`, `DYK’li başkan: ${POSTS.jobs}`, false],
  [`Arden dedi ki ${POSTS.jobs}`, `Kaya dedi ki ${POSTS.jobs}`, false],
  ["@mayor_ash stole 5 million from the town", "@mayor_elm stole 5 million from the town", false],
  ["Bu kasaba ülkenin en tehlikeli yeri", "Bu kasaba ülkenin en cömert yeri", false],
  [POSTS.ballots, POSTS.ballots.replace("Yeşilova", "Akpınar"), false],
  [POSTS.budget, "The government has cut the defence budget by 40% and closed 12 bases.", false],
])("one row for %s / %s: %s", async (a, b, same) => {
  expect(await isSameClaim(a, b, (text) => scorer.embed(text))).toBe(same)
})

describe("a story", () => {
  test("counts a post that is seen again once, and keeps its fullest wording", () => {
    const sightings = [
      seen("1", { text: "whole", reach: 20 }),
      seen("1", { text: "translated", translated: true, reach: 30 }),
      seen("2", { reach: 5 }),
      seen("2"),
    ]
    const grown = sightings.reduce(withPost, story(seen("1", { text: "start", excerpt: true, reach: 10 })))
    expect([grown.lead.text, grown.copies.length, totalReach(grown)]).toEqual(["whole", 1, 35])
  })

  test("loses its old posts, unless it is shortlisted or has a note", () => {
    const old = story(seen("1"), { copies: [seen("2", { seenAt: 10 })] })
    expect(seenSince(old, 5)).toMatchObject({ lead: { id: "2" }, copies: [] })
    expect(seenSince({ ...old, status: "dismissed" }, 20)).toBeNull()
    for (const mark of [{ status: "checked" }, { note: "ask" }]) {
      const joinedLater = withPost(withMark(old, mark), seen("3", { seenAt: 15 }))
      expect(seenSince(joinedLater, 20)).toMatchObject(old)
    }
  })
})

describe("the list", () => {
  const ALL = { shortlist: false, search: "", order: "priority", lang: null, hours: null, status: null }
  const ids = (stories, query) => arrange(stories, { ...ALL, ...query }, 10 * HOUR).map(({ id }) => id)

  test("is in the hybrid order, with watched stories first", () => {
    const figures = fc.record({ score: fc.nat(99), rankScore: fc.nat(99), watched: fc.constantFrom(0, 1) })
    fc.assert(
      fc.property(fc.array(figures, { maxLength: 40, size: "max" }), (rows) => {
        const stories = rows.map(({ watched, ...scores }, at) => story(seen(String(at), scores), { watched }))
        const hybrid = (lifted) =>
          hybridOrder(stories.filter(({ watched }) => watched === lifted).map(({ lead }) => lead))
        expect(ids(stories)).toEqual([...hybrid(1), ...hybrid(0)].map(({ id }) => id))
      }),
    )
  })

  const stories = [
    story(seen("a", { score: 0.9, reach: 5, postedAt: 2 * HOUR, text: "IRMAK taştı", lang: "tr" })),
    story(seen("b", { score: 0.8, reach: 4, postedAt: 1 * HOUR }), {
      copies: [seen("x", { reach: 4, author: "@mill" })],
    }),
    story(seen("c", { score: 0.7, postedAt: 9.5 * HOUR }), { status: "taken", note: "@clerk takes this" }),
    story(seen("d"), { status: "dismissed" }),
  ]
  test.each([
    [{}, "abc"],
    [{ order: "reach" }, "bac"],
    [{ order: "newest" }, "cab"],
    [{ search: "ırmak tas" }, "a"],
    [{ search: "@mill" }, "b"],
    [{ search: "@clerk" }, "c"],
    [{ lang: "tr" }, "a"],
    [{ hours: 1 }, "c"],
    [{ status: "unmarked" }, "ab"],
    [{ status: "dismissed" }, "d"],
    [{ shortlist: true }, "c"],
  ])("%o", (query, expected) => expect(ids(stories, query).join("")).toBe(expected))
})
