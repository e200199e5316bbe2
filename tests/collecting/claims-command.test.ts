import { readFileSync } from "node:fs"
import { gzipSync } from "node:zlib"

import { describe, expect, test } from "vitest"

import { jsonLines, kalbur, scratchFolder } from "../support/command"
import { sendJson, serve, start } from "./local-services"

const scratch = scratchFolder()
const textsOf = (claims) => claims.map(({ text }) => text)
const stored = (file) =>
  readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))

const review = (claimReviewed, verdict = "Yanlış") => ({
  "@type": "ClaimReview",
  claimReviewed,
  datePublished: "2024-03-05",
  reviewRating: { alternateName: verdict },
})
const page = (...claim) =>
  `<html lang="tr"><head><script type="application/ld+json">${JSON.stringify(review(...claim))}</script></head></html>`
const sitemap = (paths, changed = "2024-03-05") =>
  `<urlset>${paths.map((path) => `<url><loc>SITE${path}</loc><lastmod>${changed}</lastmod></url>`).join("")}</urlset>`

async function publisher(files) {
  const site = await serve(({ path }, response) => {
    const file = files[decodeURI(path)]
    if (typeof file === "function") return file(response)
    const text = file?.replaceAll("SITE", site.url)
    response.writeHead(file ? 200 : 404).end(path.endsWith(".gz") ? gzipSync(text) : text)
  })
  return Object.assign(site, { paths: () => site.requests.splice(0).map(({ path }) => decodeURI(path)) })
}

describe("publishers' pages", () => {
  test("are found through sitemaps, as far as robots.txt allows, and never on another site", async () => {
    const other = await publisher({ "/x": page("Elsewhere") })
    const redirect = (location) => (response) => response.writeHead(301, { location }).end()
    const site = await publisher({
      "/robots.txt": "User-agent: *\nDisallow: /\n\nUser-agent: Kalbur\nDisallow: /private\nSitemap: SITE/index.xml",
      "/index.xml": `<sitemapindex><sitemap><loc>SITE/posts.xml.gz</loc></sitemap><sitemap><loc>SITE/index.xml</loc></sitemap></sitemapindex>`,
      "/posts.xml.gz": sitemap(["/a?x=1&amp;y=2", "/private/b", "/moved", "/sneaky", "/away", "/gone"]).replace(
        "</urlset>",
        `<url><loc>${other.url}/x</loc></url></urlset>`,
      ),
      "/a": page("Köprü bir gecede yapıldı."),
      "/moved": redirect(Buffer.from("/çeşme").toString("latin1")),
      "/çeşme": page("Çeşmeden ayran akıyor."),
      "/sneaky": redirect("/private/c"),
      "/away": redirect(`${other.url}/x`),
    })
    const run = await start(["claims", site.url]).ended
    expect(run.rows()).toMatchObject([
      {
        text: "Köprü bir gecede yapıldı.",
        lang: "tr",
        verdict: "Yanlış",
        date: "2024-03-05",
        url: `${site.url}/a?x=1&y=2`,
      },
      { text: "Çeşmeden ayran akıyor." },
    ])
    expect(run.stderr).toContain("skipped 2 forbidden by robots.txt, 2 on another site, 1 not found")
    expect(site.requests[0].headers["user-agent"]).toMatch(/^Kalbur\/\d/)
    expect([...site.paths().filter((path) => path.startsWith("/private")), ...other.paths()]).toEqual([])
  })

  test("are asked for no faster than Crawl-delay", async () => {
    const site = await publisher({
      "/robots.txt": "User-agent: *\nCrawl-delay: 0.4",
      "/map": sitemap(["/a"]),
      "/a": page("A"),
    })
    await start(["claims", `${site.url}/map`, "--delay", "0"], {}, { realTime: true }).ended
    const [robots, map, first] = site.requests.map(({ at }) => at)
    expect(Math.min(map - robots, first - map)).toBeGreaterThan(390)
  })

  test("are left alone while robots.txt fails", async () => {
    const site = await publisher({ "/robots.txt": (response) => response.writeHead(503).end(), "/a": page("A") })
    const { status, stderr } = await start(["claims", `${site.url}/a`]).ended
    expect([status, new Set(site.paths())]).toEqual([1, new Set(["/robots.txt"])])
    expect(stderr).toContain("robots.txt answered 503")
  })

  test("are found through feeds, and read in microdata, sloppy JSON-LD or, if asked, by headline", async () => {
    let busy = true
    const site = await publisher({
      "/": '<html><head><link rel="alternate" type="application/rss+xml" href="/rss"><link rel="alternate" type="application/atom+xml" href="/atom"></head></html>',
      "/rss": `<rss><channel><item><link><![CDATA[SITE/check/micro]]></link></item><item><link>SITE/about</link></item></channel></rss>`,
      "/atom": `<feed><entry><link rel="self" href="/no"/><link href="/check/sloppy"/></entry><entry><link href="/check/bare"/></entry></feed>`,
      "/check/micro": `<html><body><div itemscope itemtype="https://schema.org/ClaimReview"><p itemprop="claimReviewed">Owls  vote.</p>
        <div itemprop="itemReviewed" itemscope><p itemprop="author">A mayor</p></div><meta itemprop="author" content="Checkers">
        <div itemprop="reviewRating" itemscope><b itemprop="alternateName">False</b></div></div></body></html>`,
      "/check/sloppy": (response) => {
        if (busy) response.writeHead(429, { "retry-after": "7" }).end()
        else
          response.end(`<html><head><script type="application/ld+json">//<![CDATA[\n{"@type":"ClaimReview","url":"javascript:x()",
            "claimReviewed":"Bees\ncan&#8217;t fly.",};\n//]]></script></head></html>`)
        busy = false
      },
      "/check/bare": '<html><head><meta property="og:title" content="The claim that fish sing"></head></html>',
    })
    const run = await start(["claims", site.url, "--path", "/check/", "--headlines"]).ended
    expect(run.rows()).toMatchObject([
      { text: "Owls vote.", publisher: "Checkers", verdict: "False" },
      { text: "Bees can’t fly.", url: `${site.url}/check/sloppy` },
      { text: "The claim that fish sing" },
    ])
    expect(run.stderr).toContain("trying again in 7 s")
    expect(site.paths()).not.toContain("/about")
    const bare = await start(["claims", site.url, "--path", "bare"]).ended
    expect([bare.status, bare.stderr]).toEqual([1, expect.stringContaining("they have no ClaimReview")])
  })

  test("are visited once, across a crash, until they change", async () => {
    const files = { "/map": sitemap(["/a", "/b"]), "/a": page("A"), "/b": () => {} }
    const site = await publisher(files)
    const args = ["claims", `${site.url}/map`, "--out", scratch.path("resumed.jsonl")]
    const run = start(args)
    await expect.poll(() => site.requests.at(-1)?.path).toBe("/b")
    await run.stop("SIGKILL")
    site.paths()
    files["/b"] = page("B")
    await start(args).ended
    expect(site.paths()).toEqual(["/robots.txt", "/map", "/b"])

    Object.assign(files, { "/map": sitemap(["/b"], "2024-04-01"), "/b": page("B", "Doğru") })
    await start(args).ended
    expect(stored(args[3])).toMatchObject([
      { text: "A", verdict: "Yanlış" },
      { text: "B", verdict: "Doğru" },
    ])
  })

  test("stop being asked for when five fail in a row, which the next run gets past", async () => {
    const broken = ["/1", "/2", "/3", "/4", "/5"]
    const refusals = broken.map((path) => [path, (response) => response.writeHead(403).end()])
    const site = await publisher({
      "/map": sitemap([...broken, "/a"]),
      "/a": page("A"),
      ...Object.fromEntries(refusals),
    })
    const args = ["claims", `${site.url}/map`, "--out", scratch.path("broken.jsonl")]
    expect((await start(args).ended).stderr).toContain("5 pages failed in a row")
    expect(site.paths()).not.toContain("/a")
    await start(args).ended
    expect(textsOf(stored(args[3]))).toEqual(["A"])
  })
})

test("Google's API is paged, resumed and retried, and its key is written nowhere", async () => {
  const faults = { "": [503], second: [403] }
  const google = await serve(({ path, query: { key, pageToken = "" } }, response) => {
    const status = path === "/v1alpha1/claims:search" ? faults[pageToken].shift() : 404
    if (status) return sendJson(response, { error: { code: status, message: `Key ${key} is suspended` } }, status)
    const claimReview = [
      { publisher: { site: "checkers.example" }, url: `https://checkers.example/${pageToken}`, languageCode: "tr" },
    ]
    const text = pageToken ? "Çeşmeden ayran akıyor." : "Köprü bir gecede yapıldı."
    sendJson(response, { claims: [{ text, claimReview }], nextPageToken: pageToken ? undefined : "second" })
  })
  const out = scratch.path("google.jsonl")
  const search = ["--google", "a&key=b", "--google-site", "https://www.checkers.example/", "--lang", "tr"]
  const run = () =>
    start(["claims", ...search, "--google-url", google.url, "--out", out], { FACT_CHECK_API_KEY: "AIza-secret" }).ended

  const first = await run()
  expect([first.status, stored(out).length]).toEqual([1, 1])
  expect(first.stderr).toContain("Google answered 403: Key [hidden] is suspended")
  google.requests.length = 0
  expect([(await run()).status, stored(out).length]).toEqual([0, 2])
  expect(google.requests.map(({ query }) => query)).toEqual([
    {
      query: "a&key=b",
      reviewPublisherSiteFilter: "checkers.example",
      languageCode: "tr",
      pageSize: "100",
      pageToken: "second",
      key: "AIza-secret",
    },
  ])
  expect(first.stderr + readFileSync(`${out}.visited`, "utf8")).not.toContain("AIza")
})

test("a data feed is fetched again when its download breaks", async () => {
  const feed = JSON.stringify({
    "@type": "DataFeed",
    dataFeedElement: [{ item: [review("A")] }, { item: [review("B")] }],
  })
  const answers = [
    (response) => response.write(feed.slice(0, -20), () => response.destroy()),
    (response) => response.end(feed),
  ]
  const site = await publisher({ "/data.json": (response) => answers.shift()(response) })
  expect(textsOf((await start(["claims", `${site.url}/data.json`]).ended).rows())).toEqual(["A", "B"])
})

describe("files", () => {
  const table = scratch.write(
    "checks.csv",
    `id;claim;publisher;date;url
1;Belediye geçen yıl bütün köprüleri ücretsiz yaptı;Doğruluk Payı;5.3.2024;
2;Videonun dün yaşanan fırtınayı gösterdiği söyleniyor;;2023-01-01;https://www.dogrulukpayi.com/a
3;The council doubled the price of water last year;Checkers;;`,
  )

  test.each([
    [["--lang", "en"], ["3"]],
    [
      ["--publisher", "DOĞRULUK PAYI"],
      ["1", "2"],
    ],
    [["--since", "2024-03-05"], ["1"]],
    [["--until", "2024-03-04"], ["2"]],
    [["--no-media"], ["1", "3"]],
  ])("are filtered by %j", (options, ids) => {
    expect(kalbur(["claims", table, ...options]).rows.map(({ id }) => id)).toEqual(ids)
  })

  test("that share ids lose no claim, and a file that is read twice doubles none", () => {
    const { rows } = kalbur(["claims", table, "-", table], jsonLines([{ id: 1, text: "Another claim" }]))
    expect(rows.map(({ id }) => id)).toEqual(["1", "2", "3", expect.stringMatching(/^c\w{16}$/)])
  })

  test("are never written over something else", () => {
    const notes = scratch.write("notes.jsonl", "my notes\n")
    expect(kalbur(["claims", table, "--out", notes]).stderr).toContain("line 1 is not a claim")
    expect(readFileSync(notes, "utf8")).toBe("my notes\n")
  })
})
