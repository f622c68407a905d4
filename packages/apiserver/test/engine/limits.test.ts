// Requests that are small, but would take all the memory, the stack or the time.
import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { patch, send } from "./http.ts"

const maps = "/api/v1/namespaces/default/configmaps"
const apiVersion = "admissionregistration.k8s.io/v1"

/** A policy whose variables each apply `step` to the one before, `$`, and which then tests the last. */
const policy = (first: string, step: string, count: number, test: string) => {
  const variables = Array.from({ length: count }, (_, index) => ({
    name: `v${index}`,
    expression: index ? step.replaceAll("$", `variables.v${index - 1}`) : first,
  }))
  const resourceRules = [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["configmaps"] }]
  const validations = [{ expression: test.replaceAll("$", `variables.v${count - 1}`) }]
  const spec = { matchConstraints: { resourceRules }, variables, validations }
  const binding = { policyName: "p", validationActions: ["Deny"] }
  return [
    { apiVersion, kind: "ValidatingAdmissionPolicy", metadata: { name: "p" }, spec },
    { apiVersion, kind: "ValidatingAdmissionPolicyBinding", metadata: { name: "p" }, spec: binding },
  ]
}

const create = (objects) => Effect.provide(send("POST", maps, { metadata: { name: "a" } }), Mock.layer({ objects }))

it.effect.each([
  ["doubles a list", policy("[1]", "$ + $", 34, "$.size() > 0")],
  ["squares a text by replacing", policy("'aaaa'", "$.replace('a', $)", 5, "$.size() > 0")],
  ["squares a text by joining", policy("'aaaa'", "$.split('').join($)", 5, "$.size() > 0")],
  ["prints a tree of shared lists", policy("dyn([1])", "dyn([$, $])", 40, "'%s'.format([$]) != ''")],
  ["compares two such trees", policy("dyn([['a'], ['a']])", "dyn([[$[0], $[0]], [$[1], $[1]]])", 40, "$[0] == $[1]")],
  ["starts many loops over a long list", policy("[1]", "$ + $", 18, "$.all(a, $.exists(b, true))")],
] as const)("refuses CEL that %s", ([, objects]) =>
  Effect.map(create(objects), ({ code, body }) => {
    expect([code, body.message]).toEqual([422, expect.stringContaining("cost limit exceeded")])
  }),
)

it.effect("takes CEL that builds and reads a large list", () =>
  Effect.map(create(policy("[1]", "$ + $", 17, "$.all(a, a == 1) && $ == $ + []")), ({ code }) =>
    expect(code).toBe(201),
  ),
)

const wrap = [
  { op: "add", path: "/y", value: { a: {} } },
  { op: "move", from: "/x", path: "/y/a/a" },
  { op: "move", from: "/y", path: "/x" },
]
const nest = [{ op: "add", path: "/x", value: {} }, ...Array(3300).fill(wrap).flat()]

it.effect.each([[nest], [[...nest, { op: "copy", from: "/x", path: "/z" }]]])(
  "refuses a JSON patch that builds too many levels",
  ([operations]) =>
    Effect.gen(function* () {
      yield* send("POST", maps, { metadata: { name: "a" } })
      const { code, body } = yield* patch("json", `${maps}/a`, operations)
      expect([code, body.message]).toEqual([400, expect.stringContaining("exceeded max depth")])
    }).pipe(Effect.provide(Mock.layer())),
)
