import { forbidden, invalid as invalidValue, required } from "../builtin/FieldError.ts"
import { badPatch, badRequest, Failure, invalid, notFound, tooLarge, unsupportedMedia } from "../Failure.ts"
import { type Fields, isRecord } from "../json.ts"
import * as limits from "../limits.ts"
import { jsonPatch } from "../patch/json.ts"
import { mergePatch } from "../patch/merge.ts"
import { strategicPatch } from "../patch/strategic.ts"
import { type Call, find, type Reply } from "../request/Call.ts"
import { decodeObject } from "../request/object.ts"
import { flag, mediaType, text, writeOptions } from "../request/options.ts"
import { formOf } from "../request/present.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import type { Draft } from "../write/Write.ts"
import { applied } from "./apply.ts"
import type { View } from "./View.ts"

type Patcher = (live: Item, patch: unknown, resource: Resource) => unknown

const applyType = "application/apply-patch+yaml"
const strategicType = "application/strategic-merge-patch+json"

const asObject = (patch: unknown): Fields => {
  if (isRecord(patch)) return patch
  throw badRequest("error decoding patch: it must be an object")
}

const patchers: Readonly<Record<string, Patcher>> = {
  "application/json-patch+json": (live, patch) => {
    if (!Array.isArray(patch) || !patch.every(isRecord))
      throw badRequest("error decoding patch: it must be a list of objects")
    if (patch.length > limits.patchOperations) {
      throw tooLarge(`The allowed maximum operations in a JSON patch is ${limits.patchOperations}, got ${patch.length}`)
    }
    const patched = jsonPatch(live, patch)
    if (patched === undefined) throw badPatch()
    return patched
  },
  "application/merge-patch+json": (live, patch) => mergePatch(live, asObject(patch)),
  [strategicType]: (live, patch, { schema }) => strategicPatch(schema, live, asObject(patch)),
}

const typeOf = (call: Call): string => {
  const known = [...Object.keys(patchers), applyType]
  const accepted = known.filter((type) => type !== strategicType || !call.resource.isCustom)
  if (!accepted.includes(mediaType(call))) throw unsupportedMedia(accepted)
  return mediaType(call)
}

const patched = (call: Call, resource: Resource, live: Item, validation: string): Item => {
  const { value, duplicates, problem } = call.body
  if (problem !== undefined) throw badRequest(`error decoding patch: ${problem}`)
  const result = patchers[mediaType(call)]?.(live, value, resource)
  const refuse = (why: string): Failure =>
    invalid({ group: "", kind: "" }, "", [invalidValue("patch", JSON.stringify(result), why)])
  return decodeObject({ resource, warnings: call.warnings }, { value: result, duplicates }, { validation }, refuse)
}

/** PATCH, of any of the four types. Only an apply creates. */
export function* patch(view: View, call: Call): Task<Reply> {
  const isApply = typeOf(call) === applyType
  const force = flag(call, "force")
  const options = writeOptions(call, "PatchOptions", [
    ...(isApply && !text(call, "fieldManager") ? [required("fieldManager", "is required for apply patch")] : []),
    ...(!isApply && force !== undefined ? [forbidden("force", "may not be specified for non-apply patch")] : []),
  ])
  const form = formOf(call)
  const target = view.target(call)
  const stored = yield* find(call)
  const creates = isApply && (!call.subresource || call.resource.rules.createsOnUpdate)
  if (!stored && !creates) throw notFound(call.resource, call.name)
  const live = stored && view.open(call, stored)
  const base = { ...options, target, part: view.part, warnings: call.warnings, live }
  const draft: Draft =
    isApply || !live
      ? { ...base, verb: "apply", manager: undefined, object: applied(base, call.body, force === true) }
      : { ...base, verb: "patch", object: patched(call, target.resource, live, options.validation) }
  return { code: live ? 200 : 201, json: form.one(call, yield* view.commit(draft, call)) }
}
