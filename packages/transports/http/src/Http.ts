import { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { send } from "./calls/send.ts"
import { stream } from "./calls/stream.ts"
import { makeAuthenticate } from "./credentials/Authenticate.ts"
import { makeConnectionsFor } from "./network/Connections.ts"
import type { HttpOptionsError, Options } from "./options.ts"
import { settingsFrom } from "./Settings.ts"

export { type Credential, type CredentialSource, tokenExpiry } from "./credentials/Credential.ts"
export { tokenFile } from "./credentials/tokenFile.ts"
export * from "./options.ts"

// ws is loaded by the first WebSocket, since most programs never open one.
const webSockets = Effect.promise(() => import("./calls/connect.ts"))

/** A transport to the API server at a URL. It connects on first use, and closing the layer closes every connection. */
export const layer = (options: Options): Layer.Layer<Transport, HttpOptionsError> =>
  Layer.effect(
    Transport,
    Effect.gen(function* () {
      const settings = yield* settingsFrom(options)
      const authenticate = yield* makeAuthenticate(yield* makeConnectionsFor(settings), options)
      return yield* Transport.make({
        namespace: options.namespace || "default",
        cluster: {
          server: settings.origin + settings.prefix,
          name: options.clusterName,
          insecureSkipTlsVerify: !settings.verify,
        },
        send: authenticate(send(settings)),
        stream: authenticate(stream(settings)),
        connect: authenticate((request, session, progress) =>
          Effect.flatMap(webSockets, ({ connect }) => connect(settings, request, session, progress)),
        ),
      })
    }),
  )
