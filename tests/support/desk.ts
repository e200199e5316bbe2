import { expect } from "vitest"

import { classicPost, xPage } from "./x-markup"

// Invented posts and fact-checks, none of them about a real event or person.
export const POSTS = {
  ballots:
    "Yeşilova’da 40 bin oy pusulası çöpten çıktı, seçim kurulu 120 sandığı saymadan mühürledi ve itirazları reddetti.",
  ballotsCopy:
    "SON DAKİKA: Yeşilova’da 40 bin oy pusulası çöpten çıktı, seçim kurulu 120 sandığı saymadan mühürledi ve itirazları reddetti!",
  ballotsNumber:
    "Yeşilova’da 75 bin oy pusulası çöpten çıktı, seçim kurulu 120 sandığı saymadan mühürledi ve itirazları reddetti.",
  budget:
    "The government has cut the health budget by 40% since 2019, and 12,000 people died waiting for treatment last year.",
  arrests: "وزارة الداخلية تعلن مقتل 45 شخصا واعتقال 900 متظاهر خلال الاحتجاجات في العاصمة أمس",
  jobs: "Bakanlık verilerine göre işsiz sayısı bir yılda 2 milyon arttı, 40 bin fabrika kapandı ve enflasyon yüzde 120’yi geçti.",
}

export const ARCHIVE = [
  "id;claim;publisher;verdict;date;url",
  "k1;Yeşilova’da 40 bin oy pusulası çöpte bulundu, seçim kurulu sandıkları saymadan mühürledi.;Süzgeç;Yanlış;2026-11-03;https://checks.example/k1",
  "k2;The government cut the health budget by 25% since 2019, and people died waiting for treatment.;Ledger Check;Missing context;2026-05-14;https://checks.example/k2",
  "k3;وزارة الداخلية تعلن مقتل 45 شخصا واعتقال 900 متظاهر في العاصمة;;;;",
  "k4;A photograph shows a shark swimming on a flooded motorway.;Ledger Check;Altered;2025-09-01;https://checks.example/k4",
].join("\n")

const LANGUAGES = { budget: "en", arrests: "ar" }

/** Ids are longer than a spreadsheet's numbers, as on X. */
export const idOf = (name) => `198500000000000000${Object.keys(POSTS).indexOf(name)}`

export function post(name, { views = 1000, ...options } = {}) {
  return classicPost({
    id: idOf(name),
    text: POSTS[name],
    lang: LANGUAGES[name] ?? "tr",
    barLabel: `3 replies, 14 reposts, 1592 likes, ${views} views`,
    labels: ["3 Replies. Reply", "14 reposts. Repost", "1592 Likes. Like", `${views} views`],
    ...options,
  })
}

export const timeline = (...posts) => xPage(posts)

export async function openDesk(browser) {
  const desk = await browser.context.newPage()
  await desk.setViewportSize({ width: 380, height: 860 })
  await desk.goto(browser.url("sidepanel.html"))
  await desk.getByRole("navigation").waitFor()
  return desk
}

export const show = (desk, view) => desk.getByRole("banner").getByRole("button", { name: view }).click()

export async function importFile(desk, name, content) {
  await show(desk, "Archives")
  await desk.getByLabel("Import a file").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(content) })
}

export const rowTexts = (desk) => desk.locator(".story-head .words").allTextContents()

export const expectRows = (desk, names) => expect.poll(() => rowTexts(desk)).toEqual(names.map((name) => POSTS[name]))
