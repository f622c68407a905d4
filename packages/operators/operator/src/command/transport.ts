import type * as Client from "@kubeverb/client"
import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { invalidOption } from "../OperatorError.ts"
import type { MainOptions } from "./options.ts"
import type { Flags } from "./parse.ts"

/** Loaded on first use: a test that imports an operator needs no HTTP client. */
export const clientLayer = (options: Client.Options | undefined): Layer.Layer<Transport, unknown> =>
  Layer.unwrap(Effect.promise(async () => (await import("@kubeverb/client")).layer(options)))

/** The program's transport, or the default client with the flags over its options. */
export const transportOf = (
  { client, transport }: MainOptions<unknown>,
  flags: Flags,
): Layer.Layer<Transport, unknown> => {
  const { kubeconfig, context, namespace } = flags
  if (transport && (kubeconfig ?? context ?? namespace))
    throw invalidOption(
      "this operator has a transport of its own, so it takes no --kubeconfig, --context or --namespace",
    )
  const given = { ...(kubeconfig && { kubeconfig, path: undefined }), ...(context && { context }) }
  return transport ?? clientLayer({ ...client, ...given, ...(namespace && { namespace }) })
}
