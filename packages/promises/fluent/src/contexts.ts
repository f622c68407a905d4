import type { ContextInfo } from "@kubeverb/client"
import * as Effect from "effect/Effect"
import type { KubeconfigSource } from "./options.ts"

/** The contexts of a kubeconfig, with no credential. It rejects with a `KubeconfigError`. */
export const contexts = async (source: KubeconfigSource = {}): Promise<Array<ContextInfo>> =>
  Effect.runPromise((await import("@kubeverb/client")).contexts(source))
