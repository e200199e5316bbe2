import { sendJson, serve } from "./local-services"

export const TOKEN = "AAAA%2Fsecret-token"
const WEEK_MS = 7 * 86_400_000

export const xPost = (number, text, ageMs = 0, more = {}) => ({
  id: String(1_900_000_000_000_000_001n + BigInt(number)),
  text,
  author_id: "42",
  lang: "tr",
  created_at: new Date(Date.now() - ageMs).toISOString(),
  ...more,
})

/**
 * X's API v2 as its documentation describes it. `faults` holds answers for each path that go out before the right ones.
 * `indexLagMs` is how far before now a search must end.
 */
export async function xService({ posts = [], rules = [], faults = {}, verdicts = [], indexLagMs = 10_000 } = {}) {
  const x = { posts, rules, billed: 0, streams: [], jobs: [], uploaded: [] }
  let lastId = 1_800_000_000_000_000_000n
  const refuse = (response, message) => sendJson(response, { title: "Invalid Request", errors: [{ message }] }, 400)

  function search({ query }, response) {
    const [start, end] = [Date.parse(query.start_time), Date.parse(query.end_time)]
    const size = Number(query.max_results)
    const [offset = 0, forQuery = query.query] = query.next_token?.split("|") ?? []
    if (query.query.length > 512 || size < 10 || size > 100) return refuse(response, "out of range")
    if (start < Date.now() - WEEK_MS || end > Date.now() - indexLagMs || start >= end)
      return refuse(response, "bad time")
    if (forQuery !== query.query) return refuse(response, "next_token is of another query")
    const phrases = [...query.query.matchAll(/"([^"]+)"/g)].map(([, phrase]) => phrase)
    const found = posts
      .filter(({ text }) => phrases.some((phrase) => text.includes(phrase)))
      .filter(({ created_at }) => !(Date.parse(created_at) < start) && Date.parse(created_at) < end)
      .sort((a, b) => b.created_at.localeCompare(a.created_at))
    const data = found.slice(+offset, +offset + size)
    x.billed += data.length
    const next_token = +offset + size < found.length ? `${+offset + size}|${query.query}` : undefined
    sendJson(response, { ...(data.length > 0 && { data }), meta: { result_count: data.length, next_token } })
  }

  function changeRules({ method, body }, response) {
    if (method === "GET") return sendJson(response, { ...(x.rules.length > 0 && { data: x.rules }), meta: {} })
    const { add = [], delete: { ids = [] } = {} } = JSON.parse(body)
    const errors = add
      .filter(({ value }) => value.length > 1024 || value.includes("refused"))
      .map(({ value }) => ({ value, title: "UnprocessableEntity", details: ["Reference to invalid operator"] }))
    if (errors.length > 0) return sendJson(response, { errors, meta: { summary: { not_created: add.length } } })
    x.rules = [...x.rules.filter(({ id }) => !ids.includes(id)), ...add.map((rule) => ({ ...rule, id: `${++lastId}` }))]
    sendJson(response, { meta: { summary: { created: add.length, deleted: ids.length } } }, add.length ? 201 : 200)
  }

  function stream(_, response) {
    if (x.rules.length === 0) return sendJson(response, { title: "RuleConfigurationIssue" }, 409)
    response.writeHead(200).flushHeaders()
    x.streams.push(response)
  }

  function compliance({ method, path, body }, response) {
    const [id, step] = path.split("/").slice(4)
    const job = x.jobs[id]
    if (method === "POST") {
      if (x.jobs.some(({ status }) => ["created", "in_progress"].includes(status))) return sendJson(response, {}, 409)
      const at = `${x.url}${path}/${x.jobs.length}`
      const urls = { upload_url: `${at}/upload`, download_url: `${at}/download` }
      x.jobs.push({ ...JSON.parse(body), ...urls, id: `${x.jobs.length}`, status: "created" })
      return sendJson(response, { data: x.jobs.at(-1) })
    }
    if (!job) return sendJson(response, { data: x.jobs })
    if (step === "download")
      return response.end(
        verdicts
          .filter(({ id }) => x.uploaded.includes(id))
          .map((row) => JSON.stringify(row))
          .join("\n"),
      )
    sendJson(response, { data: job })
    if (step === "upload") x.uploaded = body.trim().split("\n")
    job.status = { PUT: "in_progress", DELETE: "failed", GET: job.status === "created" ? "created" : "complete" }[
      method
    ]
  }

  const routes = {
    "/2/tweets/search/recent": search,
    "/2/tweets/search/stream/rules": changeRules,
    "/2/tweets/search/stream": stream,
  }
  const local = await serve((request, response) => {
    const { authorization } = request.headers
    if (authorization !== `Bearer ${TOKEN}`)
      return sendJson(response, { title: "Unauthorized", detail: `${authorization} is not valid` }, 401)
    const fault = faults[request.path]?.shift()
    if (fault) fault(response)
    else (routes[request.path] ?? compliance)(request, response)
  })
  return Object.assign(x, local, {
    line: (data, tag = "kalbur") => `${JSON.stringify({ data, matching_rules: [{ id: "1", tag }] })}\r\n`,
    asked: (path) => local.requests.filter((request) => request.path.endsWith(path)),
  })
}
