import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Kind, LargeIntegers } from "@kubeverb/core"
import { generate } from "@kubeverb/crd"
import { get } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { project } from "./modules.ts"

const user = project()
const keep = { "x-kubernetes-preserve-unknown-fields": true }

// A schema, and a value that the server accepts but a literal translation of that schema would not.
const cases = {
  goPattern: [{ type: "string", pattern: "(?i)^[[:alpha:]]+\\z" }, "ABC"],
  duration: [{ type: "string", format: "duration" }, "1h"],
  codePoints: [{ type: "string", maxLength: 1 }, "😀"],
  int64: [{ type: "integer", format: "int64" }, 2 ** 60],
  nullable: [{ type: "string", nullable: true }, null],
  nullableItems: [{ type: "array", items: { type: "integer", nullable: true } }, [1, null]],
  nullableValues: [{ type: "object", additionalProperties: { type: "string", nullable: true } }, { a: null }],
  intOrString: [{ type: "array", items: { "x-kubernetes-int-or-string": true } }, [1, "50%"]],
  anything: [keep, [1, { a: null }]],
  open: [{ type: "object", properties: { a: { type: "string" } }, ...keep }, { b: { c: 1 } }],
  requiredUnknown: [{ type: "object", required: ["b"], ...keep }, { b: 1 }],
  embedded: [
    { type: "object", "x-kubernetes-embedded-resource": true, ...keep },
    { apiVersion: "v1", kind: "Pod", metadata: { name: "p" }, spec: {} },
  ],
}

onCluster("a generated Kind accepts what the server did, and notices another shape", function* () {
  const pick = (index: number) => Object.fromEntries(Object.entries(cases).map(([name, each]) => [name, each[index]]))
  const properties = { ...pick(0), size: { type: "integer", default: 3 }, toString: { type: "string" } }
  const openAPIV3Schema = { type: "object", properties: { spec: { type: "object", required: ["size"], properties } } }
  const installed = yield* installCrd("Widget", "widgets", { schema: { openAPIV3Schema } })
  const [module] = yield* generate(yield* get(CustomResourceDefinition, `widgets.${Kind.group(installed)}`))
  const { Widget } = yield* Effect.promise(() => import(user.write(module)))

  const widget = yield* apply(Widget, {
    metadata: { name: "w" },
    spec: LargeIntegers.parseExactly(JSON.stringify(pick(1))),
  })
  expect(widget.spec).toEqual({ ...pick(1), size: 3 })
  expect(Widget.check({ ...widget, spec: { size: "3" } })).toMatch(/"size"/)
  expect(Widget.check({ ...widget, spec: {} })).toMatch(/"size"/)
})
