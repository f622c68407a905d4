// Passwords are often given with Helm's `--set`, and can end up in any field or message.
import type { KubeError } from "@kubeverb/core"
import { amend } from "@kubeverb/core/internal"
import type { FieldChange, ObjectResult } from "@kubeverb/sync"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** Replaces the values that it hides with `***`. */
export type Mask = (text: string) => string

const stringsIn = (value: unknown): Array<string> =>
  Predicate.isObjectKeyword(value) ? Object.values(value).flatMap(stringsIn) : [String(value)]

const afterKey = (text: string): string => text.slice(text.indexOf("=") + 1)

const valuesOf = (flag: string, text: string): Array<string> => {
  if (flag === "--password") return [text]
  if (flag === "--set-literal") return [afterKey(text)]
  if (flag === "--set-json") {
    const json = text.startsWith("{") ? text : afterKey(text)
    const parsed = Result.try(() => stringsIn(JSON.parse(json)))
    return Result.getOrElse(parsed, () => [json, ...(json.match(/[^\s"{}[\]:,=]+/g) ?? [])])
  }
  return text.split(/(?<!\\),/).map((pair) =>
    afterKey(pair)
      .replace(/^\{|\}$/g, "")
      .replace(/\\(.)/g, "$1"),
  )
}

const escaped = (text: string): string => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")

/** Hides the values of `--set` and its relatives. Booleans, and values of under four characters, are everywhere and stay. */
export const makeMask = (helmFlags: ReadonlyArray<string>): Mask => {
  const values = helmFlags.flatMap((argument, index) => {
    const [, flag, text] = /^(--set(?:-string|-literal|-json)?|--password)(?:=(.*))?$/s.exec(argument) ?? []
    return flag === undefined ? [] : valuesOf(flag, text ?? helmFlags[index + 1] ?? "")
  })
  const spellings = values
    .filter((value) => value.length >= 4 && !["true", "false", "null"].includes(value))
    .flatMap((value) => [value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString("base64")])
    .sort((a, b) => b.length - a.length)
  const pattern = new RegExp(spellings.map(escaped).join("|"), "g")
  return spellings.length === 0 ? (text) => text : (text) => text.replace(pattern, "***")
}

/** Masks every string and number in a value. */
export const maskValue = (mask: Mask, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => maskValue(mask, item))
  if (Predicate.isObject(value) && !("rawJSON" in value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, maskValue(mask, item)]))
  }
  const text = typeof value === "string" ? value : (JSON.stringify(value) ?? "")
  return mask(text) === text ? value : mask(text)
}

/** What a hidden value replaces is likely the last such value, so that is hidden too. */
const maskChange = (mask: Mask, change: FieldChange): FieldChange => {
  const after = maskValue(mask, change.after)
  const isHidden = JSON.stringify(after) !== JSON.stringify(change.after)
  const before = isHidden && change.before !== undefined ? "*** (before)" : maskValue(mask, change.before)
  return { path: change.path, before, after }
}

const maskError = (mask: Mask, error: KubeError): KubeError =>
  amend(error, { message: mask(error.message), diagnosis: maskValue(mask, error.diagnosis) as KubeError["diagnosis"] })

/** Masks a result's changes and its error. An object's name stays. */
export const maskResult = (mask: Mask, result: ObjectResult): ObjectResult => ({
  ...result,
  ...("changes" in result && { changes: result.changes?.map((change) => maskChange(mask, change)) ?? [] }),
  ...("error" in result && { error: maskError(mask, result.error) }),
})
