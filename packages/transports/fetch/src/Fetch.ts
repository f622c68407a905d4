import { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Result from "effect/Result"
import { connect } from "./connect.ts"
import { FetchOptionsError, type Options, settingsFrom } from "./options.ts"
import { send, stream } from "./request.ts"

export { FetchOptionsError, type Options }

/**
 * A transport on the web's `fetch` and `WebSocket`, for a browser or an edge runtime.
 *
 * @example
 * ```ts
 * import { enrichErrors } from "kubeverb/enrich"
 * import { retry, timeout } from "kubeverb/middleware"
 * import { Fetch } from "kubeverb/transport-fetch"
 *
 * const Live = Fetch.layer({ server: "https://console.example.com/k8s" }).pipe(timeout("30 seconds"), retry(), enrichErrors())
 * ```
 */
export const layer = (options: Options): Layer.Layer<Transport, FetchOptionsError> =>
  Layer.effect(
    Transport,
    Result.match(settingsFrom(options), {
      onFailure: (problem) => Effect.fail(new FetchOptionsError({ message: `Fetch.layer: ${problem}` })),
      onSuccess: (settings) =>
        Transport.make({
          namespace: options.namespace ?? "default",
          cluster: { server: settings.server, insecureSkipTlsVerify: false },
          send: (request) => send(settings, request),
          stream: (request) => stream(settings, request),
          connect: (request) => connect(settings, request),
        }),
    }),
  )
