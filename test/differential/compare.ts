import { isRecord } from "./json.ts"

/** What one server did with one step. */
export interface Outcome {
  code: number
  /** The object or the Status. */
  answer: any
  warnings: string
  before: any
  after: any
}

/** Fields whose values a server makes up. All that can be compared is whether they changed. */
const madeUp = /^(uid|resourceVersion|clusterIPs?|nodePort|healthCheckNodePort|(.*\/)?controller-uid)$/
const isMadeUp = (key: string, value: unknown) => madeUp.test(key) && /^[\d.a-f-]{2,}$|^[4-9]$/.test(String(value))

const madeUpIn = (value: any, key = ""): Array<unknown> => {
  if (Array.isArray(value)) return value.flatMap((item) => madeUpIn(item, key))
  if (isRecord(value)) return Object.entries(value).flatMap(([name, item]) => madeUpIn(item, name))
  return isMadeUp(key, value) ? [value] : []
}

const failure = (status: any) => ({
  reason: status?.reason,
  causes: [
    ...new Set(
      (status?.details?.causes ?? []).map(({ reason, field, message }: any) =>
        [reason, field, reason === "FieldManagerConflict" && message].filter(Boolean).join(" "),
      ),
    ),
  ].toSorted((a, b) => String(a).localeCompare(String(b))),
})

/** An outcome, less what two right servers differ in: made-up values, and the wording of an error. */
export const comparable = ({ code, answer, warnings, before, after }: Outcome) => {
  const [old, stored] = [madeUpIn(before), madeUpIn(after)]
  const clean = (value: any, key = ""): any => {
    if (Array.isArray(value)) return value.map((item) => clean(item, key))
    if (isRecord(value))
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, clean(item, name)]))
    if (!isMadeUp(key, value)) return value
    return old.includes(value) ? "<as before>" : stored.includes(value) ? "<new>" : "<not stored>"
  }
  return {
    code,
    answer: code < 300 ? clean(answer) : failure(answer),
    fieldWarnings: (warnings.match(/(unknown|duplicate) field \\".*?\\"/g) ?? []).toSorted(),
    stored: clean(after),
  }
}

/** The places where two values differ, a line for each. */
export const differences = (real: any, mock: any, path = ""): Array<string> => {
  const sameShape = Array.isArray(real)
    ? Array.isArray(mock) && real.length === mock.length
    : isRecord(real) && isRecord(mock)
  if (!sameShape)
    return real === mock ? [] : [`${path}\n    real: ${JSON.stringify(real)}\n    mock: ${JSON.stringify(mock)}`]
  return [...new Set([...Object.keys(real), ...Object.keys(mock)])].flatMap((key) =>
    differences(real[key], mock[key], `${path}/${key}`),
  )
}
