import { getConnInfo } from "@hono/node-server/conninfo"
import { Hono, type Context } from "hono"
import { cors } from "hono/cors"
import { HTTPException } from "hono/http-exception"

import {
  changesRequest,
  invitationRequest,
  joinRequest,
  LARGEST_REQUEST_BYTES,
  queueRequest,
  type QueueReply,
} from "../../src/core/campaign/protocol"
import { invitedWith, join, memberWithToken, type Member } from "../campaign/annotators"
import { digestOf, type Campaign } from "../campaign/campaign"
import { erase, erasuresAfter, wasErased } from "../campaign/erasure"
import { tasksOf, topUp } from "../campaign/leases"
import { receive } from "../campaign/receive"
import { briefingOf } from "../campaign/settings"
import { groupCommit } from "./group-commit"
import { RateLimit } from "./rate-limit"
import { bearerToken, bodyOf, sizeLimit } from "./requests"

const LARGEST_JOIN_BYTES = 10_000

/** What the extension calls. No route takes an annotator's name, and none returns a label. */
export function volunteerRoutes(campaign: Campaign): Hono {
  const write = groupCommit(campaign)
  const members = new RateLimit(100, 300)
  // Behind a proxy all strangers share one address, but members are counted by token and so are never shut out.
  const strangers = new RateLimit(5, 300)
  const countStranger = (context: Context): void => strangers.spend(getConnInfo(context).remote.address ?? "")

  function memberOf(context: Context): Member {
    const token = bearerToken(context)
    const member = memberWithToken(campaign, token)
    if (member && !member.revoked) return member
    countStranger(context)
    if (wasErased(campaign, digestOf(token))) throw new HTTPException(410, { message: "this annotator was erased" })
    throw new HTTPException(401, { message: "this token is unknown or was revoked" })
  }

  function unknownInvitation(): never {
    throw new HTTPException(404, { message: "this invitation is unknown, used or revoked" })
  }

  return (
    new Hono()
      // An invitation is read before the extension has asked for this host's permission.
      .use("/invitation", cors({ origin: (origin) => (/^(chrome|moz)-extension:/.test(origin) ? origin : null) }))
      .post("/invitation", sizeLimit(LARGEST_JOIN_BYTES), async (context) => {
        countStranger(context)
        const { code } = await bodyOf(context, invitationRequest)
        return invitedWith(campaign, code) ? context.json(briefingOf(campaign)) : unknownInvitation()
      })
      .post("/join", sizeLimit(LARGEST_JOIN_BYTES), async (context) => {
        countStranger(context)
        const { code, token, alias } = await bodyOf(context, joinRequest)
        const member = join(campaign, code, token, alias) ?? unknownInvitation()
        return context.json({ annotator: { id: member.id, alias: member.alias }, briefing: briefingOf(campaign) })
      })
      .use("/my/*", (context: Context, next) => {
        members.spend(memberOf(context).id)
        return next()
      })
      .use("/my/*", sizeLimit(LARGEST_REQUEST_BYTES))
      // A member can be revoked or erased while their body arrives, so each write looks them up again.
      .post("/my/changes", async (context) => {
        const { changes } = await bodyOf(context, changesRequest)
        return context.json(await write(() => receive(campaign, memberOf(context), changes)))
      })
      .post("/my/queue", async (context) => {
        const { lease, erasuresAfter: cursor } = await bodyOf(context, queueRequest)
        if (lease) await write(() => topUp(campaign, memberOf(context)))
        return context.json({
          briefing: briefingOf(campaign),
          tasks: tasksOf(campaign, memberOf(context)),
          erasures: erasuresAfter(campaign, cursor),
        } satisfies QueueReply)
      })
      .post("/my/erasure", (context) =>
        context.json(erase(campaign, { kind: "annotator", name: memberOf(context).id })),
      )
  )
}
