import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Attributes, Plugin } from "../admission/Plugin.ts"
import type { Task } from "../Task.ts"
import { type AdmissionHook, hooksFor } from "./AdmissionHook.ts"
import { ask } from "./ask.ts"
import { type Invocation, invocationOf } from "./Invocation.ts"

function* callAll(hooks: ReadonlyArray<AdmissionHook>, attributes: Attributes): Task<void> {
  const invocations: Array<Invocation> = []
  for (const hook of hooks) {
    const invocation = yield* invocationOf(hook, attributes)
    if (invocation) invocations.push(invocation)
  }
  if (invocations.length === 0) return
  const results = yield* Effect.forEach(invocations, (invocation) => ask(invocation, false), {
    concurrency: "unbounded",
  })
  Result.getOrThrow(Result.all(results))
}

/** Calls all the validating webhooks at once. Of several denials the real server gives the quickest, and this the first. */
export const validatingWebhooks: Plugin = (attributes) => {
  const hooks = hooksFor("Validating", attributes)
  return hooks.length > 0 ? callAll(hooks, attributes) : undefined
}
