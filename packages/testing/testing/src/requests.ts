import { Check, type Kind, type KubeError, type KubeRequest } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

/** A request, and what came of it. While it is under way, or if it was interrupted, it has no `code` and no `error`. */
export interface RecordedRequest extends KubeRequest {
  readonly code: number | undefined
  readonly error: KubeError | undefined
}

/** Which requests: those that have every field given, or those that a function accepts. */
export type RequestFilter =
  | {
      /** The verb's name, such as `"apply"`. Discovery's is `"discover"`. */
      readonly verb?: string | undefined
      readonly method?: KubeRequest.Method | undefined
      readonly mode?: KubeRequest.Mode | undefined
      readonly path?: string | RegExp | undefined
      readonly kind?: Kind.Descriptor | undefined
      readonly namespace?: string | undefined
      readonly name?: string | undefined
      readonly subresource?: string | undefined
    }
  | ((request: KubeRequest) => boolean)

const problemWithFields = Check.options<Exclude<RequestFilter, Function>>({
  verb: true,
  method: true,
  mode: true,
  path: true,
  kind: Check.rule((kind) => Predicate.hasProperty(kind, "kind"), "a kind, such as ConfigMap"),
  namespace: true,
  name: true,
  subresource: true,
})

/** What is wrong with a filter. A misspelt field would match every request. */
export const problemWithFilter = (filter: unknown): string | undefined =>
  typeof filter === "function" ? undefined : problemWithFields(filter)

const fits = (wanted: string | RegExp | undefined, actual: string | undefined): boolean =>
  wanted instanceof RegExp ? (actual ?? "").search(wanted) >= 0 : wanted === undefined || wanted === actual

export const matches = (filter: RequestFilter, request: KubeRequest): boolean =>
  typeof filter === "function"
    ? filter(request)
    : (["verb", "method", "mode", "path"] as const).every((field) => fits(filter[field], request[field])) &&
      (["apiVersion", "kind"] as const).every((field) => fits(filter.kind?.[field], request.target?.[field])) &&
      (["namespace", "name", "subresource"] as const).every((field) => fits(filter[field], request.target?.[field]))
