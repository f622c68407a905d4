import { type Diagnosis, Kind, KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Diagnoser } from "../Diagnoser.ts"
import { aggregatedDiscovery, type Served } from "../internal/aggregatedDiscovery.ts"
import { listed, unique } from "../internal/messages.ts"
import { notFoundTarget } from "../internal/notFound.ts"

/** The server does not serve this kind, or this plural, in this version. */
export interface KindNotServed extends Diagnosis {
  readonly _tag: "KindNotServed"
  readonly apiVersion: string
  /** Each `apiVersion` that does serve that name, those of the same group first. */
  readonly servedIn: ReadonlyArray<string>
  /** Where none does, a served kind whose name is nearly the same. */
  readonly nearest: Served | undefined
}

interface Wanted {
  readonly apiVersion: string
  readonly by: "kind" | "plural"
  readonly name: string
}

const wantedBy = (error: KubeError): Wanted | undefined => {
  const { target } = error.request
  if (error.reason._tag === "UnknownKind" && target) {
    return { apiVersion: target.apiVersion, by: "kind", name: target.kind }
  }
  const info = KubeError.isRouteMissing(error) ? notFoundTarget(error) : undefined
  return info && { apiVersion: info.apiVersion, by: "plural", name: info.plural }
}

/** How many letters differ, once the start and the end that two names share are taken off. */
const difference = (a: string, b: string): number => {
  const shorter = Math.min(a.length, b.length)
  let start = 0
  let end = 0
  while (start < shorter && a[start] === b[start]) start++
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++
  return Math.max(a.length, b.length) - start - end
}

/** Tries each served name as a kind and as a plural, since one is often written for the other. */
const nearestTo = (name: string, served: ReadonlyArray<Served>): Served | undefined => {
  const distance = ({ kind, plural }: Served): number =>
    Math.min(difference(name.toLowerCase(), kind.toLowerCase()), difference(name.toLowerCase(), plural))
  const near = served.filter((each) => distance(each) <= Math.min(2, name.length / 3))
  return near.sort((a, b) => distance(a) - distance(b))[0]
}

export const kindNotServed: Diagnoser<KindNotServed> = Effect.fnUntraced(function* (error) {
  const wanted = wantedBy(error)
  if (wanted === undefined) return undefined
  const { apiVersion, by, name } = wanted
  const { served, stale } = yield* aggregatedDiscovery
  const elsewhere = (each: Served): number => Number(Kind.group(each) !== Kind.group(wanted))
  const candidates = served.toSorted((a, b) => elsewhere(a) - elsewhere(b))
  const servedIn = unique(candidates.filter((each) => each[by] === name).map((each) => each.apiVersion))
  if (servedIn.includes(apiVersion) || stale.includes(apiVersion)) return undefined
  const nearest =
    servedIn.length > 0
      ? undefined
      : (candidates.find((each) => each.apiVersion === apiVersion && each.kind === error.request.target?.kind) ??
        nearestTo(name, candidates))
  const subject = by === "kind" ? `The kind ${name}` : `The resource "${name}"`
  const facts = { _tag: "KindNotServed", apiVersion, servedIn, nearest } as const
  if (servedIn.length > 0) {
    const summary = `${subject} is served in ${listed(servedIn)}, not in ${apiVersion}.`
    return { ...facts, summary, remedy: `Use the apiVersion ${servedIn[0]}.` }
  }
  return {
    ...facts,
    summary: `${subject} is not served in ${apiVersion}, nor listed in any other version.`,
    remedy: nearest
      ? `Did you mean ${nearest.kind} ("${nearest.plural}") in ${nearest.apiVersion}?`
      : "Install its CustomResourceDefinition and wait until it is established, or enable its API on the server.",
  }
})
