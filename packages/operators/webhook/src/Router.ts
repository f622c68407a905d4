import type { IncomingMessage, ServerResponse } from "node:http"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import { readBody } from "@kubeverb/serving/internal"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { recorderFor } from "./metrics.ts"
import type { Reply } from "./review.ts"

/** An admission holds two objects of up to 3 MiB. A conversion can hold a whole list. */
const maxBytes = { Mutating: 7 * 2 ** 20, Validating: 7 * 2 ** 20, Conversion: 128 * 2 ** 20 }

interface Route extends SuppliedWebhook {
  readonly record: (code: number, seconds: number) => void
}

/** Takes each HTTP request to its webhook. */
export class Router {
  /** While it is true, each response closes its connection. */
  isDraining = false
  readonly #routes: ReadonlyMap<string, Route>

  constructor(webhooks: ReadonlyArray<SuppliedWebhook>, context: Context.Context<never>) {
    this.#routes = new Map(
      webhooks.map((each) => [`/${each.name}`, { ...each, record: recorderFor(`/${each.name}`, context) }]),
    )
  }

  handle(request: IncomingMessage, response: ServerResponse): void {
    const route = this.#routes.get(request.url?.split("?", 1)[0] ?? "")
    const started = performance.now()
    const send = ({ code, body }: Reply): void => {
      if (this.isDraining) response.shouldKeepAlive = false
      const headers = {
        "content-type": code === 200 ? "application/json" : "text/plain",
        "content-length": Buffer.byteLength(body),
      }
      response.writeHead(code, headers).end(body)
      route?.record(code, (performance.now() - started) / 1000)
    }
    if (route === undefined) return send({ code: 404, body: "no webhook is served at this path\n" })
    if (request.method !== "POST") return send({ code: 405, body: "a review must be sent with POST\n" })
    const limit = maxBytes[route.type]
    readBody(request, limit, (body) => {
      if (body.length > limit) return send({ code: 413, body: `the body is larger than ${limit} bytes\n` })
      const fiber = Effect.runFork(Effect.suspend(() => route.handle(body.toString())))
      if (fiber.pollUnsafe() === undefined) response.once("close", () => fiber.interruptUnsafe())
      fiber.addObserver((exit) => send(Exit.isSuccess(exit) ? exit.value : { code: 500, body: "the webhook failed\n" }))
    })
  }
}
