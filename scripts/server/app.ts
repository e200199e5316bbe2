import { serveStatic } from "@hono/node-server/serve-static"
import { Hono } from "hono"
import { HTTPException } from "hono/http-exception"
import { secureHeaders } from "hono/secure-headers"

import { messageOf, Refusal } from "../../src/core/errors"
import type { Campaign } from "../campaign/campaign"
import { DASHBOARD } from "../paths"
import { ownerRoutes, type Owner } from "./owner-routes"
import { volunteerRoutes } from "./volunteer-routes"

const PAGE_POLICY = {
  defaultSrc: ["'self'"],
  // The chart library styles its drawings inline.
  styleSrc: ["'self'", "'unsafe-inline'"],
  baseUri: ["'none'"],
  frameAncestors: ["'none'"],
}

export function teamServer(campaign: Campaign, owner: Owner): Hono {
  return new Hono()
    .route("/api/1", volunteerRoutes(campaign))
    .use(secureHeaders({ contentSecurityPolicy: PAGE_POLICY, strictTransportSecurity: false }))
    .use((context, next) => {
      context.header("Cache-Control", "no-store")
      return next()
    })
    .route("/owner", ownerRoutes(campaign, owner))
    .get("/join", serveStatic({ root: DASHBOARD, path: "join.html" }))
    .get("/*", serveStatic({ root: DASHBOARD }))
    .notFound((context) => context.json({ error: "there is nothing at this address" }, 404))
    .onError((error, context) => {
      if (error instanceof Refusal) return context.json({ error: error.message }, 400)
      if (error instanceof HTTPException) {
        return error.res ? error.getResponse() : context.json({ error: error.message }, error.status)
      }
      console.error(`kalbur: ${context.req.method} ${context.req.routePath} failed: ${messageOf(error)}`)
      return context.json({ error: "the server failed; nothing of this request was kept" }, 500)
    })
}
