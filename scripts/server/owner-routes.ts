import { timingSafeEqual } from "node:crypto"

import { Hono } from "hono"
import { HTTPException } from "hono/http-exception"

import { invitationLink } from "../../src/core/campaign/invitation"
import {
  erasureRequest,
  groupingRequest,
  inviteRequest,
  itemsQuery,
  rulingRequest,
  settingsSchema,
} from "../../src/core/campaign/owner-api"
import { checked, LARGEST_REQUEST_BYTES } from "../../src/core/campaign/protocol"
import { messageOf, Refusal } from "../../src/core/errors"
import { postRows } from "../../src/core/posts/post-rows"
import { Lines } from "../../src/core/tables/lines"
import { invite, inviteNew, knownMember, revoke } from "../campaign/annotators"
import { digestOf, type Campaign } from "../campaign/campaign"
import { erase } from "../campaign/erasure"
import { addItems } from "../campaign/items"
import { overviewOf } from "../campaign/overview"
import { ITEM_COLUMNS, readItems } from "../campaign/read-items"
import { disagreements, groupRationales, rationales, rule } from "../campaign/review"
import { saveSettings } from "../campaign/settings"
import { noticeOf } from "../tables/read-rows"
import { bearerToken, bodyOf, sizeLimit } from "./requests"

const LARGEST_UPLOAD_BYTES = 200_000_000

export interface Owner {
  token: string
  /** Where volunteers reach this server. */
  address: () => string
}

/** What the dashboard calls. */
export function ownerRoutes(campaign: Campaign, owner: Owner): Hono {
  const expected = Buffer.from(digestOf(owner.token))
  const link = (code: string): string => invitationLink({ server: owner.address(), code })
  return new Hono()
    .use((context, next) => {
      if (timingSafeEqual(Buffer.from(digestOf(bearerToken(context))), expected)) return next()
      throw new HTTPException(401, { message: "this is not the owner's token" })
    })
    .post("/items", sizeLimit(LARGEST_UPLOAD_BYTES), async (context) => {
      const { name, kind, group } = checked(itemsQuery, context.req.query())
      const lines = new Lines((await context.req.blob()).stream(), { notice: noticeOf(name) })
      const items = await readItems(postRows(name, lines, ITEM_COLUMNS), kind).catch((cause: unknown) => {
        throw new Refusal(`${name}: ${messageOf(cause)}`, { cause })
      })
      return context.json(addItems(campaign, items, kind, group))
    })
    .use(sizeLimit(LARGEST_REQUEST_BYTES))
    .get("/overview", (context) => context.json(overviewOf(campaign)))
    .get("/disagreements", (context) => {
      const { after, ruled } = context.req.query()
      return context.json(disagreements(campaign, Number(after) || 0, ruled === "true"))
    })
    .get("/rationales", (context) => context.json(rationales(campaign, context.req.query("search") ?? "")))
    .post("/settings", async (context) => {
      saveSettings(campaign, await bodyOf(context, settingsSchema))
      return context.json({})
    })
    .post("/invitations", async (context) => {
      const { count, group } = await bodyOf(context, inviteRequest)
      return context.json(inviteNew(campaign, count, group).map(link))
    })
    .post("/annotators/:id/invitation", (context) =>
      context.json([link(invite(campaign, knownMember(campaign, context.req.param("id"))))]),
    )
    .post("/annotators/:id/revocation", (context) => {
      revoke(campaign, knownMember(campaign, context.req.param("id")))
      return context.json({})
    })
    .post("/erasures", async (context) => context.json(erase(campaign, await bodyOf(context, erasureRequest))))
    .post("/rulings", async (context) => {
      rule(campaign, await bodyOf(context, rulingRequest))
      return context.json({})
    })
    .post("/rationale-groups", async (context) => {
      const { keys, group } = await bodyOf(context, groupingRequest)
      groupRationales(campaign, keys, group)
      return context.json({})
    })
}
