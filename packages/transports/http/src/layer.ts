import { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { send } from "./calls/send.ts"
import { stream } from "./calls/stream.ts"
import { makeAuthorize } from "./credentials/access.ts"
import type { HttpOptionsError } from "./HttpOptionsError.ts"
import { makeNetwork } from "./network/network.ts"
import type { Options } from "./options.ts"
import { settingsFrom } from "./settings.ts"

// ws is loaded by the first WebSocket, since most programs never open one.
const webSockets = Effect.promise(() => import("./calls/connect.ts"))

/** A transport to the API server at a URL. It connects on first use, and closing the layer closes every connection. */
export const layer = (options: Options): Layer.Layer<Transport, HttpOptionsError> =>
  Layer.effect(
    Transport,
    Effect.gen(function* () {
      const settings = yield* settingsFrom(options)
      const authorize = yield* makeAuthorize(yield* makeNetwork(settings), options.credentials)
      return yield* Transport.make({
        namespace: options.namespace || "default",
        cluster: {
          server: settings.origin + settings.prefix,
          name: options.clusterName,
          insecureSkipTlsVerify: !settings.verify,
        },
        send: authorize(send(settings)),
        stream: authorize(stream(settings)),
        connect: authorize((request, access) =>
          Effect.flatMap(webSockets, ({ connect }) => connect(settings, request, access)),
        ),
      })
    }),
  )
