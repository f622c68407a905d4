import * as fc from "fast-check"
import { directives, edited, mistakes, nulling } from "./edits.ts"
import { overlay } from "./json.ts"
import { count, metadata, of, seldom, some, type Subject } from "./subjects/Subject.ts"

/** One operation of a JSON patch. Its paths are picked, by these numbers, among those that the object has by then. */
export interface Operation {
  op: string
  at: number
  from: number
}

/** One write. `modify` reads the object, lays `body` over it and puts it back; `replace` puts `body` alone. */
export interface Step {
  verb: "apply" | "create" | "replace" | "modify" | "merge" | "strategic" | "json" | "delete"
  apiVersion: string
  manager: string
  body: any
  subresource?: string
  force?: boolean
  dryRun?: boolean
  fieldValidation?: string
  /** Which resourceVersion the write carries: the object's, or the first that it had. */
  lock?: "current" | "stale"
}

const weighted = <T>(...choices: Array<[number, fc.Arbitrary<T>]>) =>
  fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })))

const absent = of(undefined)
const place = fc.noBias(fc.nat(999))
const operations = fc.array(
  fc.record({ op: of("remove", "replace", "add", "test", "copy", "move"), at: place, from: place }),
  { minLength: 1, maxLength: 2 },
)

const writes = (subject: Subject, whole: fc.Arbitrary<object>, part: fc.Arbitrary<object>, subresource?: string) => {
  const step = (verb: Step["verb"], body: fc.Arbitrary<unknown>, more: object = {}) =>
    fc.record({
      verb: of(verb),
      apiVersion: of(...subject.apiVersions),
      manager: of("alice", "bob", "carol"),
      subresource: of(subresource),
      dryRun: seldom(absent, of(true)),
      fieldValidation: seldom(absent, of("Strict", "Ignore")),
      lock: seldom(absent, of("current", "stale")),
      body,
      ...more,
    }) as fc.Arbitrary<Step>
  const force = of(undefined, true)
  const reset = of({ metadata: { managedFields: [{}] } }, { metadata: { managedFields: [] } })
  const deletion = seldom(
    of({}),
    of("Background", "Foreground", "Orphan").map((propagationPolicy) => ({ propagationPolicy })),
  )
  const start = weighted([3, step("apply", whole)], [1, step("create", whole)])
  const next = weighted(
    [8, step("apply", edited(whole, mistakes, 10), { force })],
    [8, step("apply", edited(part, mistakes, 10), { force })],
    [2, step("replace", edited(whole, mistakes, 10), { lock: of("current", undefined, "stale") })],
    [3, step("modify", edited(part, mistakes, 10))],
    [3, step("merge", seldom(edited(edited(part, nulling, 50), mistakes, 10), reset))],
    [subject.definition ? 1 : 5, step("strategic", edited(edited(part, mistakes, 5), directives, 60))],
    [3, step("json", operations)],
    [subresource ? 0 : 1, step("create", edited(whole, mistakes, 30))],
    [subresource ? 0 : 2, step("delete", deletion)],
  )
  return { start, next }
}

/** Sequences of writes to one object, by three managers. Most begin by making it. */
export const sequences = (subject: Subject): fc.Arbitrary<Array<Step>> => {
  const status = some({}, { status: subject.status ?? of({}) })
  const join = (...parts: Array<fc.Arbitrary<object>>) => fc.tuple(...parts).map((all) => all.reduce(overlay))
  const withMetadata = weighted<object>([2, of({})], [1, some({}, { metadata })])
  const part = join(subject.part, withMetadata, subject.status ? seldom(of({}), status) : of({}))
  const main = writes(subject, join(of(subject.base), part), part)
  // A write to /status may carry the rest of the object, which the server must ignore.
  const statusPart = join(weighted<object>([3, of({})], [1, part]), status)
  const scale = some({}, { spec: some({}, { replicas: seldom(count, of(-1)) }) })
  const next = weighted(
    [12, main.next],
    [subject.status ? 4 : 0, writes(subject, join(of(subject.base), statusPart), statusPart, "status").next],
    [subject.scalable ? 2 : 0, writes(subject, scale, scale, "scale").next],
  )
  return fc
    .tuple(seldom(main.start, next), fc.array(next, { maxLength: 12, size: "max" }))
    .map(([first, rest]) => [first, ...rest])
}
