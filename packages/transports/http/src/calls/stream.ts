import type { KubeError, ResponseHead, StreamResponse } from "@kubeverb/core"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { Call } from "../credentials/Authenticate.ts"
import type { Settings } from "../Settings.ts"
import { RequestHandler } from "../undici/RequestHandler.ts"
import { connectionFailure, failWithResponse } from "./failures.ts"
import { requestHeaders } from "./headers.ts"
import { makeReceiveBuffer } from "./ReceiveBuffer.ts"

export const stream = (settings: Settings): Call<StreamResponse, Scope.Scope> =>
  Effect.fnUntraced(function* (request, { authorization, connections }, progress) {
    const head = yield* Deferred.make<ResponseHead, KubeError>()
    // If it were paused at the last byte of a body, undici would take the server's close for a break.
    let bytesLeft = Infinity
    const buffer = makeReceiveBuffer({ pause: () => bytesLeft > 0 && handler.pause(), resume: () => handler.resume() })
    const { dispatcher, onGoAway, close } = connections.dedicated()
    let goAwayTimer: NodeJS.Timeout | undefined

    const release = (): void => {
      clearTimeout(goAwayTimer)
      close()
    }
    const headers = requestHeaders(request, authorization, settings.impersonation)
    const handler: RequestHandler = new RequestHandler(
      settings,
      dispatcher,
      request,
      headers,
      {
        head: (code, headers) => {
          bytesLeft = Number(headers["content-length"] ?? Infinity)
          queueMicrotask(() => Deferred.doneUnsafe(head, Effect.succeed({ code, headers })))
        },
        data: (chunk) => {
          bytesLeft -= chunk.length
          if (chunk.length > 0) buffer.push(chunk)
        },
        end: () => {
          release()
          buffer.end()
        },
        fail: (error) => {
          release()
          buffer.fail(error)
          Deferred.doneUnsafe(head, Effect.fail(error))
        },
      },
      progress,
    )
    const abortWith = (why: string): void => handler.fail(connectionFailure(request, settings, new Error(why), true))

    // After a GOAWAY a connection cannot be pinged, so its death would go unnoticed. A watch can resume on another.
    if (request.query["watch"] !== undefined) {
      onGoAway(() => {
        goAwayTimer ??= setTimeout(
          abortWith,
          settings.pingInterval,
          "the server asked for it to be left (GOAWAY)",
        ).unref()
      })
    }

    const stop = Effect.sync(() => abortWith("its scope was closed"))
    yield* Effect.addFinalizer(() => stop)
    const response = yield* Effect.sync(() => handler.start()).pipe(
      Effect.andThen(Deferred.await(head)),
      Effect.tap((head) => (head.code === 401 ? failWithResponse(request, head, buffer.stream) : Effect.void)),
      Effect.onError(() => stop),
    )
    return { ...response, body: buffer.stream }
  })
