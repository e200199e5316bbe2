import { existsSync, mkdirSync, readFileSync, statSync } from "node:fs"

import { expect, test } from "vitest"

import { freshServer, scratch } from "../support/campaign"
import { kalbur } from "../support/command"
import { judgment, post, postId, selected, withdrawal } from "../support/team-server"

const bytesOf = ({ db }) =>
  [db, `${db}-wal`]
    .filter(existsSync)
    .map((file) => readFileSync(file, "latin1"))
    .join()

test.each([
  ["post", `'${postId(2)}`],
  ["post", `https://x.com/writer_2/status/${postId(2)}?s=20`],
  ["author", "@Writer_2"],
])("erasing the %s %s leaves no byte of it, and it cannot come back", async (kind, name) => {
  const server = await freshServer()
  await server.add(selected(3))
  const heron = await server.join("heron")
  const judgments = (await heron.tasks()).map((task) => judgment(task, { rationale: `because of ${task.post.handle}` }))
  await heron.send(...judgments)
  await server.owner("rationale-groups", { keys: ["because of writer 2"], group: "people" })
  expect(bytesOf(server)).toContain("Invented post 2")

  expect(kalbur(["campaign", "erase", kind, name, "--db", server.db]).rows).toEqual([{ items: 1, judgments: 1 }])
  expect(bytesOf(server)).not.toMatch(new RegExp(`Invented post 2|writer.2|${postId(2)}`))
  expect(bytesOf(server)).toContain("Invented post 3")
  expect((await heron.send(...judgments)).refused).toMatchObject([{ reason: "the post was erased" }])
  expect(await server.add(selected(3))).toEqual({ added: 0, repeated: 2, erased: 1 })
})

test("crawled posts are erased by their author's id, and a handle alone does not pass for enough", async () => {
  const server = await freshServer()
  await server.add([
    { id: postId(1), text: "The ferry sank", authorId: "41" },
    { id: postId(2), text: "The bridge fell", authorId: "42", repostOf: postId(3), repostOfAuthorId: "41" },
    { id: "at://did:plc:heron/app.bsky.feed.post/3k", text: "The tunnel leaks" },
  ])
  const erase = (...what) => kalbur(["campaign", "erase", ...what, "--db", server.db])
  expect(erase("author", "@mill_pond")).toMatchObject({
    rows: [{ items: 0, unchecked: 3 }],
    stderr: expect.stringContaining("could not be checked: 3"),
  })
  expect(erase("post", "https://bsky.app/profile/heron.bsky.social/post/3k").stderr).toContain("holds no post's id")
  expect(erase("author", "41").rows).toEqual([{ items: 2, judgments: 0 }])
  expect(erase("author", "https://bsky.app/profile/did:plc:heron").rows).toEqual([{ items: 1, judgments: 0 }])
  expect(await server.add([{ id: "at://did:plc:heron/app.bsky.feed.post/4k", text: "Again" }])).toMatchObject({
    erased: 1,
  })
})

test("a revoked annotator is assigned nothing, and files with post text are their owner's alone", async () => {
  const server = await freshServer()
  await server.add(selected(2))
  const heron = await server.join("heron")
  await heron.send(judgment((await heron.tasks())[0]))
  await server.owner(`annotators/${heron.id}/revocation`, {})
  const assign = (alias) => kalbur(["campaign", "assign", alias, "--out", scratch.path("dealt"), "--db", server.db])
  expect(assign("heron").stderr).toContain("heron was revoked")
  mkdirSync(scratch.path("private"))
  const exported = kalbur(["export", server.db, "--private", "--out", scratch.path("private")])
  const modes = [...assign("stork").rows, ...exported.rows].map(({ file }) => statSync(file).mode & 0o777)
  expect(modes).toEqual([0o600, 0o600, 0o600])
})

test("an annotator who withdraws leaves nothing, and their items are free again", async () => {
  const server = await freshServer()
  await server.set({ annotatorsPerItem: 1 })
  await server.add(selected(2))
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  await heron.send(judgment((await heron.tasks())[0], { rationale: "a personal remark" }), judgment({ post: post(77) }))
  expect((await heron.my("erasure", {})).body).toEqual({ items: 1, judgments: 2 })
  expect(bytesOf(server)).not.toMatch(/heron|personal remark|Invented post 77/)
  expect((await heron.my("changes", { changes: [] })).status).toBe(410)
  expect(await stork.tasks()).toHaveLength(2)
})

test("deleting the only label of a volunteered post removes the post", async () => {
  const server = await freshServer()
  const heron = await server.join("heron")
  const label = judgment({ post: post(77) })
  await heron.send(label)
  await heron.send(withdrawal(label))
  await heron.send(label)
  await server.stop()
  expect(bytesOf(server)).not.toContain("Invented post 77")
})

test("a backup made while the server runs opens whole", async () => {
  const server = await freshServer()
  await (await server.join("heron")).send(judgment({ post: post(1) }), judgment({ post: post(2) }))
  const backup = ["campaign", "backup", scratch.path("copy.db"), "--db", server.db]
  expect(kalbur(backup).status).toBe(0)
  expect(kalbur(["agreement", scratch.path("copy.db")]).rows[0].judgments).toBe(2)
  expect(kalbur(backup).stderr).toContain("exists")
})
