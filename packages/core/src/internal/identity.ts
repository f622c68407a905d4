// The headers that say whom a request is from.
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import * as Result from "effect/Result"
import type * as Check from "../Check.ts"
import { KubeError, type Subject } from "../KubeError.ts"
import type { KubeRequest, Parameters } from "../KubeRequest.ts"
import type { HintedRequest } from "./hints.ts"
import { isIdentityHeader } from "./names.ts"

/** A bearer token, or a function that returns one. The function is called for each request. */
export type Token = string | Redacted.Redacted | (() => string | PromiseLike<string>)

const textOf = (token: unknown): unknown => (Redacted.isRedacted(token) ? Redacted.value(token) : token)

const isBearer = (token: unknown): token is string => typeof token === "string" && /^[!-~]+$/.test(token.trim())

const expected = `the token alone, with no "Bearer" and no space in it`

/** It never quotes the value. */
export const tokenProblem = (token: unknown): string | undefined =>
  typeof token === "function" || isBearer(textOf(token))
    ? undefined
    : `token must be ${expected}, or a function that returns that`

export const tokenRule: Check.Rule = (_, token) => {
  const problem = tokenProblem(token)
  return problem === undefined ? Result.void : Result.fail(problem)
}

/** The token for one request. */
export const readToken = (request: Subject, token: Token): Effect.Effect<string, KubeError> => {
  if (typeof token !== "function") return Effect.succeed(String(textOf(token)).trim())
  const failed = (why: string, cause?: unknown): KubeError =>
    KubeError.make(request, { _tag: "Credentials" }, `the token function ${why}`, { cause })
  return Effect.flatMap(
    Effect.tryPromise({ try: async () => token(), catch: (cause) => failed("failed", cause) }),
    (result) => (isBearer(result) ? Effect.succeed(result.trim()) : Effect.fail(failed(`must return ${expected}`))),
  )
}

export const identityHeaders = ({ headers }: KubeRequest): Parameters =>
  Object.fromEntries(Object.entries(headers).filter(([name]) => isIdentityHeader(name)))

/** Gives a probe the identity of the request that it is about. */
export const asSenderOf =
  (sent: HintedRequest) =>
  (probe: KubeRequest): HintedRequest => ({
    ...probe,
    headers: { ...probe.headers, ...identityHeaders(sent) },
    identity: sent.identity,
  })
