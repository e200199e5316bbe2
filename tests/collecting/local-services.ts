import { spawn } from "node:child_process"
import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"

import { expect, onTestFinished } from "vitest"

import { Corpus } from "../../scripts/corpus/corpus"
import { COMMAND } from "../../scripts/paths"

const FAST_CLOCK = new URL("fast-clock.mjs", import.meta.url).href

/** A server on this machine, for one test. */
export async function serve(answer) {
  const requests = []
  const server = createServer(async (incoming, response) => {
    const { pathname: path, searchParams } = new URL(incoming.url, "http://127.0.0.1")
    const { method, headers } = incoming
    const request = { path, query: Object.fromEntries(searchParams), method, headers, at: performance.now() }
    requests.push(Object.assign(request, { body: await text(incoming) }))
    answer(request, response)
  })
  await once(server.listen(0, "127.0.0.1"), "listening")
  onTestFinished(() => void server.close().closeAllConnections())
  return { server, requests, url: `http://127.0.0.1:${server.address().port}` }
}

export const sendJson = (response, body, status = 200, headers = {}) =>
  response.writeHead(status, { "content-type": "application/json", ...headers }).end(JSON.stringify(body))

/** The command, running beside the test's servers. */
export function start(args, env = {}, { realTime = false } = {}) {
  const child = spawn(process.execPath, [...(realTime ? [] : ["--import", FAST_CLOCK]), COMMAND, ...args], {
    env: { ...process.env, X_BEARER_TOKEN: "", FACT_CHECK_API_KEY: "", ...env },
  })
  onTestFinished(() => void child.kill("SIGKILL"))
  const run = {
    stdout: "",
    stderr: "",
    rows: () =>
      run.stdout
        .split("\n")
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
    says: (words) => expect.poll(() => run.stderr).toContain(words),
    ended: once(child, "close").then(([status]) => Object.assign(run, { status })),
    stop(signal = "SIGINT") {
      child.kill(signal)
      return run.ended
    },
  }
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (part) => (run[name] += part))
  return run
}

export function postsIn(folder) {
  const corpus = new Corpus(folder)
  try {
    return corpus.database.prepare("SELECT * FROM posts ORDER BY id").all()
  } finally {
    corpus.close()
  }
}

export const textsIn = (folder) => postsIn(folder).map(({ text }) => text)
