import { expect, test } from "vitest"

import { freshServer } from "../support/campaign"
import { judgment, postId, selected, withdrawal } from "../support/team-server"

const idsOf = (tasks) => tasks.map(({ post }) => post.id)

async function workThrough(member) {
  const done = []
  for (let tasks = await member.tasks(); tasks.length > 0; tasks = await member.tasks()) {
    await member.send(...tasks.map((task) => judgment(task)))
    done.push(...tasks)
  }
  return done
}

test("each item goes to three different people, each in an order of their own", async () => {
  const server = await freshServer()
  await server.add(selected(120))
  const members = await Promise.all([..."abcde"].map((alias) => server.join(alias)))
  const work = (await Promise.all(members.map(workThrough))).map(idsOf)
  for (const ids of work) expect(new Set(ids).size).toBe(ids.length)
  expect(work.flat().sort()).toEqual(selected(120).flatMap(({ id }) => [id, id, id]))
  expect(new Set(work.map((ids) => ids.slice(0, 10).join())).size).toBe(5)
  expect((await server.owner("overview")).coverage).toEqual([{ votes: 3, items: 120 }])
})

test("a dropout's items go to others once the lease ends, and late work still counts", async () => {
  const server = await freshServer()
  await server.set({ annotatorsPerItem: 1, leaseHours: 3 / 3600 })
  await server.add(selected(4))
  const [dropout, steady] = [await server.join("dropout"), await server.join("steady")]
  const held = await dropout.tasks()
  expect(await steady.tasks()).toEqual([])
  // The dropout's browser goes on syncing, which must not keep the lease alive.
  await expect.poll(async () => (await dropout.tasks(false), await workThrough(steady)).length).toBe(4)
  await dropout.send(judgment(held[0]))
  expect((await server.owner("overview")).coverage).toEqual([
    { votes: 1, items: 3 },
    { votes: 2, items: 1 },
  ])
})

test("a skipped or deleted item goes to someone else; an undone one stays", async () => {
  const server = await freshServer()
  await server.set({ annotatorsPerItem: 1 })
  await server.add(selected(3))
  const [heron, stork] = [await server.join("heron"), await server.join("stork")]
  const [skipped, deleted, undone] = await heron.tasks()
  await heron.send(
    judgment(skipped, { skipped: "unclear", checkWorthy: null, relevant: null }),
    judgment(deleted),
    judgment(undone),
  )
  await heron.send(withdrawal(deleted), withdrawal(undone, true))
  expect(await heron.tasks()).toEqual([undone])
  expect(idsOf(await stork.tasks()).sort()).toEqual(idsOf([skipped, deleted]).sort())
})

test("groups get their own items, and their own kappa", async () => {
  const server = await freshServer()
  await server.set({ annotatorsPerItem: 2 })
  await server.add(selected(2), "item", "north")
  await server.add(selected(2, 3), "item", "south")
  for (const [alias, group, answers] of [
    ["a", "north", [true, false]],
    ["b", "north", [true, false]],
    ["c", "south", [true, false]],
    ["d", "south", [false, true]],
  ]) {
    const member = await server.join(alias, group)
    const tasks = (await member.tasks()).sort((a, b) => a.post.id.localeCompare(b.post.id))
    expect(idsOf(tasks)).toEqual((group === "north" ? [1, 2] : [3, 4]).map(postId))
    await member.send(...tasks.map((task, at) => judgment(task, { checkWorthy: answers[at] })))
  }
  const { groups } = (await server.owner("overview")).agreement
  expect(groups.map(({ group, checkWorthiness }) => [group, checkWorthiness.fleissKappa])).toEqual([
    ["north", 1],
    ["south", -1],
  ])
})

test("practice comes first with its answer; gold is one in ten, is marked, and stays out of the study", async () => {
  const server = await freshServer()
  await server.add(
    selected(5, 100).map((row) => ({ ...row, check_worthy: "no" })),
    "gold",
  )
  await server.add(
    [{ ...selected(1, 200)[0], check_worthy: "yes", relevant: "no", explanation: "It gives a sum." }],
    "practice",
  )
  await server.add(selected(30))
  const done = await workThrough(await server.join("heron"))
  expect(done).toHaveLength(34)
  expect(done[0].practice).toEqual({ checkWorthy: true, relevant: false, explanation: "It gives a sum." })
  const { annotators, agreement } = await server.owner("overview")
  expect([annotators[0], agreement.judgments]).toMatchObject([{ goldJudged: 3, goldRight: 0, medianSeconds: 12 }, 30])
})

test("only a change of guidelines makes a new version", async () => {
  const server = await freshServer()
  const heron = await server.join("heron")
  for (const change of [{ guidelines: "First" }, { name: "Harbour study" }, { guidelines: "Second" }])
    await server.set(change)
  const { briefing } = (await heron.my("queue", { lease: false, erasuresAfter: 0 })).body
  expect(briefing).toMatchObject({ name: "Harbour study", guidelines: { version: 2, text: "Second" } })
})
