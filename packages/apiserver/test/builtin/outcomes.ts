// Tables of writes, and what a server makes of each, in lines of text.
import { Transport } from "@kubeverb/core"
import { unique } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { send } from "../engine/http.ts"

/** New values by path, such as `spec.containers.0.image`. `null` removes a field. */
export type Edit = Record<string, unknown>

export interface Subject {
  /** The path of its collection, with `*` for the namespace. */
  path: string
  object: object
}

const edited = (object: object, edit: Edit) => {
  const copy = structuredClone(object) as any
  for (const [path, value] of Object.entries(edit)) {
    const steps = path.split(".")
    const last = steps.pop()!
    const parent = steps.reduce((it, step) => (it[step] ??= {}), copy)
    if (value === null) delete parent[last]
    else parent[last] = structuredClone(value)
  }
  return copy
}

const unremarkable = /^metadata\.(managedFields|uid|resourceVersion|creationTimestamp|namespace)$/

/** Each field that is not as it was sent. */
const changes = (sent, stored, path: Array<string> = []): Array<string> => {
  if (unremarkable.test(path.join(".")) || (sent ?? null) === (stored ?? null)) return []
  if (stored === undefined) return [`${path.join(".")} is dropped`]
  const keys = stored && typeof stored === "object" ? Object.keys({ ...sent, ...stored }).sort() : []
  if (keys.length > 0) return keys.flatMap((key) => changes(sent?.[key], stored[key], [...path, key]))
  return JSON.stringify(sent) === JSON.stringify(stored) ? [] : [`${path.join(".")} = ${JSON.stringify(stored)}`]
}

/** The server quotes an object with the names of its Go fields, and may add a diff. The mock does neither. */
const plain = (message: string) =>
  message.replace(/\n.*/s, "").replace(/^(\w+ value: )(?:\{.*\}|\[.*?\])(?=: |$)/, "$1…")

const outcome = (sent, { code, warning, body }): Array<string> => {
  const warnings = [...(warning ?? "").matchAll(/299 - ("(?:[^"\\]|\\.)*")/g)].map(
    ([, it]) => `Warning: ${JSON.parse(it)}`,
  )
  const causes = body.details?.causes?.map(({ field, message }) => `${field}: ${plain(message)}`)
  const lines = code < 300 ? changes(sent, body) : code === 422 ? causes : [`${code}: ${body.message}`]
  const steady = (line: string) =>
    line
      .replaceAll(/"[\d-]{10}T[\d:]{8}Z"$/g, "TIME")
      .replaceAll(/[\da-f]{8}-[\da-f-]{27}/g, "UID")
      .replaceAll(/subject-\w{8}/g, "NAME")
  return [...new Set([...lines, ...warnings].map(steady))].sort()
}

const isChange = (line: string) => /^\S+ = /.test(line)
const fieldOf = (line: string) => line.split(" ")[0]

const start = ({ path, object }: Subject, edit: Edit) =>
  Transport.useSync(({ namespace }) => ({
    url: path.replace("*", `namespaces/${namespace}`),
    sent: edited(object, { "metadata.name": unique("subject"), ...edit }),
  }))

/** What a creation comes to: its errors, or its warnings and what the server changed. Nothing is stored. */
export const created = Effect.fnUntraced(function* (subject: Subject, edit: Edit = {}) {
  const { url, sent } = yield* start(subject, edit)
  return outcome(sent, yield* send("POST", `${url}?dryRun=All`, sent))
})

/** How that differs from what the subject comes to as it is. */
export const varied = (subject: Subject, edit: Edit) =>
  Effect.zipWith(created(subject), created(subject, edit), (usual, lines) => [
    ...lines.filter((it) => !usual.includes(it)),
    ...usual
      .filter((it) => lines.some(isChange) && !lines.some((line) => fieldOf(line) === fieldOf(it)))
      .map((it) => `not ${it}`),
  ])

/** Creates an object with the first edit and replaces it with each later one, and says what the last comes to. */
export const updated = Effect.fnUntraced(function* (subject: Subject, [first, ...edits]: Array<Edit>) {
  const { url, sent } = yield* start(subject, first!)
  const one = `${url}/${sent.metadata.name}`
  let answer = yield* send("POST", url, sent)
  let lines = outcome(sent, answer)
  for (const edit of edits) {
    if (answer.code >= 300) return yield* Effect.die(new Error(answer.body.message))
    const isStatus = Object.keys(edit).some((path) => path.startsWith("status"))
    const next = edited(answer.body, edit)
    answer = yield* send("PUT", isStatus ? `${one}/status` : one, next)
    lines = outcome(next, answer)
  }
  // Other tests share what is in no namespace.
  if (!subject.path.includes("*")) yield* send("DELETE", one)
  return lines
})
