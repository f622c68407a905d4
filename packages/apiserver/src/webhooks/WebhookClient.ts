import type { IncomingMessage } from "node:http"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import type { WebhookClientConfig } from "@kubeverb/kinds/admissionregistration/v1"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import type { Random } from "effect/Random"
import * as Result from "effect/Result"
import { isLoopback } from "../isLoopback.ts"
import { at, type Fields, isRecord } from "../json.ts"
import { randomUid } from "../random.ts"

/** Sends a review with this request, and returns the `response` or why there is none. */
export type Endpoint = (
  type: { readonly apiVersion: string; readonly kind: string },
  request: object,
  timeoutSeconds: number,
) => Effect.Effect<Result.Result<Fields, string>>

type Post = (
  body: string,
  timeoutSeconds: number,
) => Effect.Effect<{ readonly code: number; readonly body: string }, Error>

/** For a path that is not served, these are a real server's words. */
const describeRefusal = (code: number, body: string): string =>
  code === 404 ? "the server could not find the requested resource" : `it responded with ${code}: ${body.trim()}`

const responseIn = (
  body: string,
  { apiVersion, kind }: Parameters<Endpoint>[0],
  uid: string,
): Result.Result<Fields, string> => {
  const review = Result.getOrUndefined(Result.try((): unknown => JSON.parse(body)))
  if (!isRecord(review)) return Result.fail("failed to call webhook: the response is not a JSON object")
  const invalid = (why: string): Result.Result<never, string> =>
    Result.fail(`received invalid webhook response: ${why}`)
  const { response } = review
  if (!isRecord(response)) return invalid("webhook response was absent")
  if (response["uid"] !== uid)
    return invalid(`expected response.uid="${uid}", got ${JSON.stringify(at(response, ["uid"]) ?? "")}`)
  const isReview = review["apiVersion"] === apiVersion && review["kind"] === kind
  return isReview ? Result.succeed(response) : invalid(`expected webhook response of ${apiVersion}, Kind=${kind}`)
}

/** The real server cleans a webhook's path, which envtest relies on, and tells it the timeout. */
const urlToCall = (url: string, timeoutSeconds: number): URL => {
  const target = new URL(url)
  target.pathname = target.pathname.replace(/\/+/g, "/").replace(/(?<=.)\/$/, "")
  target.search = `timeout=${timeoutSeconds}s`
  return target
}

/** Posts JSON on a connection of its own. It follows no redirect, uses no proxy, and asks no resolver for `localhost`. */
const postToLoopback = (
  url: URL,
  caBundle: string | undefined,
  body: string,
): Effect.Effect<{ readonly code: number; readonly body: string }, Error> =>
  Effect.tryPromise({
    try: async (signal) => {
      const [{ request }, { text }] = await Promise.all([import("node:https"), import("node:stream/consumers")])
      const options = {
        method: "POST",
        headers: { "content-type": "application/json" },
        agent: false,
        signal,
        // Like Go, it trusts any certificate in the bundle, the webhook's own included.
        ...(caBundle && { ca: Buffer.from(caBundle, "base64"), allowPartialTrustChain: true }),
        ...(url.hostname === "localhost" && { hostname: "127.0.0.1", servername: "localhost" }),
      }
      const response = await new Promise<IncomingMessage>((resolve, reject) =>
        request(url, options, resolve).on("error", reject).end(body),
      )
      return { code: response.statusCode ?? 0, body: await text(response) }
    },
    catch: (error) => error as Error,
  })

/** How one mock reaches webhooks: in process for those that were supplied, and otherwise at most on loopback. */
export class WebhookClient {
  readonly #supplied = new Map<string, SuppliedWebhook>()
  readonly #dialsLoopback: boolean
  readonly #random: Random

  constructor(dialsLoopback: boolean, random: Random) {
    this.#dialsLoopback = dialsLoopback
    this.#random = random
  }

  /** Whether there is no webhook that it could call. */
  get isUnused(): boolean {
    return this.#supplied.size === 0 && !this.#dialsLoopback
  }

  supply(webhooks: ReadonlyArray<SuppliedWebhook>): void {
    for (const webhook of webhooks) this.#supplied.set(`${webhook.type} ${webhook.name}`, webhook)
  }

  supplied(type: SuppliedWebhook["type"]): Array<SuppliedWebhook> {
    return [...this.#supplied.values()].filter((webhook) => webhook.type === type)
  }

  /** The way to a webhook, unless it is one that the mock does not call. */
  endpoint(
    type: SuppliedWebhook["type"],
    name: string,
    { url, caBundle }: WebhookClientConfig = {},
  ): Endpoint | undefined {
    const supplied = this.#supplied.get(`${type} ${name}`)
    if (supplied) return this.#endpointOf((body) => supplied.handle(body))
    return this.#dialsLoopback && url && isLoopback(url)
      ? this.#endpointOf((body, timeoutSeconds) => postToLoopback(urlToCall(url, timeoutSeconds), caBundle, body))
      : undefined
  }

  #endpointOf(post: Post): Endpoint {
    return (type, request, timeoutSeconds) => {
      const uid = randomUid(this.#random)
      const failed = (why: string): Result.Result<Fields, string> => Result.fail(`failed to call webhook: ${why}`)
      return Effect.suspend(() => post(JSON.stringify({ ...type, request: { uid, ...request } }), timeoutSeconds)).pipe(
        Effect.map(({ code, body }) =>
          code >= 200 && code <= 206 ? responseIn(body, type, uid) : failed(describeRefusal(code, body)),
        ),
        Effect.catchCause((cause) => Effect.succeed(failed(Cause.prettyErrors(cause)[0]?.message ?? "EOF"))),
        Effect.timeoutOrElse({
          duration: timeoutSeconds * 1000,
          orElse: () => Effect.succeed(failed("context deadline exceeded")),
        }),
      )
    }
  }
}
