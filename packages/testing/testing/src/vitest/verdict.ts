import { type KubeObject, ObjectRef } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import type { MatcherState } from "vitest"

/** What a matcher found. Given `actual` and `expected`, vitest adds a diff to the message. */
export interface Verdict {
  readonly pass: boolean
  readonly message: () => string
  readonly actual?: unknown
  readonly expected?: unknown
}

const maxListedLines = 30

export const isObject = (value: unknown): value is KubeObject =>
  Predicate.hasProperty(value, "metadata") && Predicate.hasProperty(value.metadata, "name")

export const describe = ({ kind, metadata }: KubeObject): string => ObjectRef.describe({ kind, ...metadata })

export const indented = (lines: ReadonlyArray<string>): string =>
  [
    ...lines.slice(0, maxListedLines),
    ...(lines.length > maxListedLines ? [`and ${lines.length - maxListedLines} more`] : []),
  ]
    .map((line) => `\n  ${line}`)
    .join("")

/** Thrown, not returned, so that `.not` cannot pass on a value that the matcher does not understand. */
export const wrongValueError = (state: MatcherState, needs: string, received: unknown): TypeError =>
  new TypeError(`expected ${needs}, but got ${state.utils.stringify(received, 2)}`)

export const hasFields = (state: MatcherState, actual: unknown, fields: object): boolean =>
  state.equals(actual, fields, [...state.customTesters, state.utils.iterableEquality, state.utils.subsetEquality])

/** `actual` less what `expected` does not ask about, so that a diff shows only what matters. */
export const project = (actual: unknown, expected: unknown): unknown => {
  if (Array.isArray(actual) && Array.isArray(expected))
    return actual.map((item, index) => project(item, expected[index]))
  if (!Predicate.isObject(actual) || !Predicate.isObject(expected) || "asymmetricMatch" in expected) return actual
  const asked = Object.keys(expected).filter((key) => key in actual)
  return Object.fromEntries(asked.map((key) => [key, project(actual[key], expected[key])]))
}
