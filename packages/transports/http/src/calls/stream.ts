import type { KubeError, ResponseHead, StreamResponse } from "@kubeverb/core"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Call } from "../credentials/access.ts"
import type { Settings } from "../settings.ts"
import { Exchange } from "./Exchange.ts"
import { connectionFailure } from "./failure.ts"
import { requestHeaders } from "./headers.ts"
import { makeInbox } from "./inbox.ts"
import { refusal } from "./refusal.ts"

export const stream = (settings: Settings): Call<StreamResponse, Scope.Scope> =>
  Effect.fnUntraced(function* (request, { authorization, link }) {
    const head = yield* Deferred.make<ResponseHead, KubeError>()
    const inbox = yield* makeInbox({ pause: () => exchange.pause(), resume: () => exchange.resume() })
    const { client, close } = link.dedicated()
    let leaving: NodeJS.Timeout | undefined

    const release = (): void => {
      clearTimeout(leaving)
      close()
    }
    const headers = requestHeaders(request, authorization, settings.impersonation)
    const exchange: Exchange = new Exchange(settings, client, request, headers, {
      head: (code, headers) => queueMicrotask(() => Deferred.doneUnsafe(head, Effect.succeed({ code, headers }))),
      data: (chunk) => chunk.length > 0 && inbox.push(chunk),
      end: () => {
        release()
        inbox.end()
      },
      fail: (error) => {
        release()
        inbox.fail(error)
        Deferred.doneUnsafe(head, Effect.fail(error))
      },
    })
    const breakOff = (why: string): void => exchange.fail(connectionFailure(request, settings, new Error(why), true))

    // After a GOAWAY a connection cannot be pinged, so its death would go unnoticed. A watch can resume on another.
    if (request.query["watch"] !== undefined) {
      client.on("disconnect", () => {
        if (client.stats.running === 0) return
        leaving ??= setTimeout(breakOff, settings.pingInterval, "the server asked for it to be left (GOAWAY)").unref()
      })
    }

    const stop = Effect.sync(() => breakOff("its scope was closed"))
    yield* Effect.addFinalizer(() => stop)
    const response = yield* Effect.suspend(() => (exchange.start(), Deferred.await(head))).pipe(
      Effect.tap((head) => (head.code === 401 ? refusal(request, head, inbox.stream) : Effect.void)),
      Effect.onError(() => stop),
    )
    return { ...response, body: inbox.stream }
  })
