import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { convert } from "../admission/matchesResources.ts"
import type { Attributes, Plugin } from "../admission/Plugin.ts"
import { type Failure, internal } from "../Failure.ts"
import { clone, type Fields, isRecord, same, textAt } from "../json.ts"
import { parseOwners } from "../merge/managers.ts"
import { jsonPatch } from "../patch/json.ts"
import { readJson } from "../request/body.ts"
import { orRefuse, withDefaults } from "../request/object.ts"
import type { Task } from "../Task.ts"
import { callWebhook } from "./callWebhook.ts"
import { type AdmissionHook, hooksFor, type Invocation, invocationOf } from "./Invocation.ts"

/** Applies the patch in a response, and says whether that changed the object. */
function* applyPatch({ hook, original, versioned: { kind, object } }: Invocation, response: Fields): Task<boolean> {
  if (!response["patch"]) return false
  const refuse = (why: string): Failure => internal(`admission webhook ${JSON.stringify(hook.name)} ${why}`)
  const { value: operations } = readJson(Buffer.from(textAt(response, "patch"), "base64").toString())
  if (!Array.isArray(operations) || !operations.every(isRecord))
    throw refuse("returned a patch that is not a JSON patch")
  if (operations.length === 0) return false
  if (object === undefined) throw refuse("attempted to modify the object, which is not supported for this operation")
  const patched = jsonPatch(kind.encode(object), operations)
  if (patched === undefined) throw refuse("returned a patch that does not apply")
  const changed = withDefaults(
    kind,
    orRefuse(() => kind.decode(patched), internal),
  )
  // The server puts back managedFields that a webhook has spoilt.
  const { managedFields } = changed.metadata
  if (managedFields && !parseOwners(managedFields)) changed.metadata.managedFields = object.metadata.managedFields ?? []
  original.object = yield* convert(changed, kind, original.kind)
  return !same(kind.encode(changed), kind.encode(object))
}

function* callInOrder(
  hooks: ReadonlyArray<AdmissionHook>,
  attributes: Attributes,
  plugins: () => Task<void>,
): Task<void> {
  /** The `IfNeeded` webhooks that have been called, and those of them whose object has changed since. */
  const called = new Set<AdmissionHook>()
  const outdated = new Set<AdmissionHook>()
  let hasChanged = false
  const onChange = (): void => {
    for (const hook of called) outdated.add(hook)
    hasChanged = true
  }
  function* call(hook: AdmissionHook): Task<void> {
    const invocation = yield* invocationOf(hook, attributes)
    if (invocation === undefined) return
    if (yield* applyPatch(invocation, Result.getOrThrow(yield* callWebhook(invocation, true)))) onChange()
    if (hook.reinvocationPolicy === "IfNeeded") called.add(hook)
  }
  yield* plugins()
  for (const hook of hooks) yield* call(hook)
  if (!hasChanged) return
  const before = clone(attributes.object)
  yield* plugins()
  if (!same(before, attributes.object)) onChange()
  for (const hook of hooks) if (outdated.has(hook)) yield* call(hook)
}

/**
 * Runs the built-in mutating plugins, and then the webhooks one by one. If a webhook changes the object, there is one
 * more round: the plugins, and each `IfNeeded` webhook whose object has changed since it was called.
 */
export const withMutatingWebhooks = (attributes: Attributes, plugins: () => Task<void>): Task<void> => {
  const hooks = hooksFor("Mutating", attributes)
  return hooks.length > 0 ? callInOrder(hooks, attributes, plugins) : plugins()
}

function* callTogether(hooks: ReadonlyArray<AdmissionHook>, attributes: Attributes): Task<void> {
  const invocations: Array<Invocation> = []
  for (const hook of hooks) {
    const invocation = yield* invocationOf(hook, attributes)
    if (invocation) invocations.push(invocation)
  }
  if (invocations.length === 0) return
  const results = yield* Effect.forEach(invocations, (invocation) => callWebhook(invocation, false), {
    concurrency: "unbounded",
  })
  Result.getOrThrow(Result.all(results))
}

/** Calls all the validating webhooks at once. Of several denials the real server gives the quickest, and this the first. */
export const validatingWebhooks: Plugin = (attributes) => {
  const hooks = hooksFor("Validating", attributes)
  return hooks.length > 0 ? callTogether(hooks, attributes) : undefined
}
