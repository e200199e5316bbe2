import type { Context, MiddlewareHandler } from "hono"
import { bodyLimit } from "hono/body-limit"
import type * as z from "zod/mini"

import { checked } from "../../src/core/campaign/protocol"
import { Refusal } from "../../src/core/errors"

export function bearerToken(context: Context): string {
  return /^Bearer (\S+)$/i.exec(context.req.header("Authorization") ?? "")?.[1] ?? ""
}

export async function bodyOf<T>(context: Context, schema: z.ZodMiniType<T>): Promise<T> {
  const body = await context.req.json<unknown>().catch((error: unknown) => {
    throw error instanceof SyntaxError ? new Refusal("the body is not valid JSON") : error
  })
  return checked(schema, body)
}

export function sizeLimit(bytes: number): MiddlewareHandler {
  return bodyLimit({
    maxSize: bytes,
    onError: (context) => context.json({ error: `the body is larger than ${bytes / 1e6} MB` }, 413),
  })
}
