import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { causes, freeForm, integer, keyedList, patch, send, string, struct, widgets } from "../engine/http.ts"
import { expressions, few, schema, spec, text } from "./expressions.ts"
import { ok, until } from "./transcript.ts"

const definitions = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions"

const ruled = (node: object, ...rules: Array<string | object>) => ({
  ...node,
  "x-kubernetes-validations": rules.map((rule) => (typeof rule === "string" ? { rule } : rule)),
})

/** The causes for which a CRD with this schema is refused. */
const problemsOf = (node: object) =>
  send("POST", `${definitions}?dryRun=All`, {
    metadata: { name: "things.example.com" },
    spec: {
      group: "example.com",
      scope: "Cluster",
      names: { kind: "Thing", plural: "things" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: struct({ spec: node }) } }],
    },
  }).pipe(
    Effect.map((answer) =>
      answer.code === 201
        ? []
        : [...new Set<string>(causes(answer))]
            .map((it) => it.replace(/spec\.validation\.openAPIV3Schema(\.properties\[spec\])?/, ""))
            .toSorted(),
    ),
  )

onCluster("what each expression gives", function* () {
  const rules = Object.values(expressions).flat()
  const outcomes: Record<string, string> = {}
  for (const rule of rules)
    outcomes[rule] = (yield* problemsOf(ruled(schema, rule))).length > 0 ? "does not compile" : "true"
  const compiling = rules.filter((rule) => outcomes[rule] === "true")
  const { create } = yield* widgets(ruled(schema, ...compiling.map((rule, index) => ({ rule, message: `#${index}` }))))
  for (const { message } of (yield* create({ spec })).body.details?.causes ?? []) {
    const [, problem, index] = /^Invalid value: "object": (.*)#(\d+)$/.exec(message)!
    outcomes[compiling[Number(index)]!] = problem ? "error" : "false"
  }
  expect(outcomes).toMatchSnapshot()
})

onCluster("a CRD is refused for a rule that may cost too much, or that is in the wrong place", function* () {
  const list = (items: object, maxItems?: number) => ({ type: "array", items, maxItems })
  const pairs = "self.all(a, self.exists_one(b, a == b))"
  const schemas = {
    "a loop over any number of ints": ruled(list(integer), "self.all(n, n > 0)"),
    "two tests in that loop": ruled(list(integer), "self.all(n, n > 0 && n < 9)"),
    "a match on any string": ruled(string, "self.matches('^[a-z]+$')"),
    "a long match on any string": ruled(string, `self.matches('${"[a-z]".repeat(30)}')`),
    "a match on each of any strings": list(ruled(string, "self.matches('^a')")),
    "a match on each of 20 strings": list(ruled(string, "self.matches('^a')"), 20),
    "a match on each of 40 strings": list(ruled(string, "self.matches('^a')"), 40),
    "a match on each value of a map": ruled(
      { type: "object", additionalProperties: string },
      "self.all(k, self[k].matches('^a'))",
    ),
    "a match on each key of a map": ruled(
      { type: "object", additionalProperties: string },
      "self.all(k, k.matches('^a'))",
    ),
    "pairs of 500": ruled(list(text, 500), pairs),
    "pairs of 1000": ruled(list(text, 1000), pairs),
    "sets of any size": ruled(struct({ a: list(text), b: list(text) }), "sets.contains(self.a, self.b)"),
    "a message that adds a number": ruled(integer, { rule: "self > 0", messageExpression: "'not ' + string(self)" }),
    "a message that adds any string": ruled(string, { rule: "self != ''", messageExpression: "'not ' + self" }),
    "a message that adds a format": ruled(text, { rule: "true", messageExpression: "'not ' + '%s'.format([self])" }),
    "two optional strings compared": ruled(struct({ a: text }), "self.?a == oldSelf.?a"),
    "two optional ints compared": ruled(struct({ a: integer }), "self.?a == oldSelf.?a"),
    "two strings in optional objects compared": ruled(struct({ a: struct({ b: text }) }), "self.?a.b == oldSelf.?a.b"),
    "orValue compared with a constant": ruled(struct({ a: text }), "self.?a.orValue('') != 'a'"),
    "a match on orValue": ruled(struct({ a: text }), "self.?a.orValue('').matches('^a')"),
    "a match on orValue in a list": ruled(struct({ a: text }), "[self.?a.orValue(''), 'b'].all(s, s.matches('^a'))"),
    "a loop over orValue": ruled(struct({ a: few(integer) }), "self.?a.orValue([]).all(n, n > 0)"),
    "two quantities that differ": ruled(text, "quantity(self) != quantity('0')"),
    "a default that a new object may not have": ruled(
      { ...integer, default: 0 },
      { rule: "oldSelf.hasValue()", optionalOldSelf: true },
    ),
    "oldSelf in a plain list": few(ruled(integer, "self == oldSelf")),
    "a field with no type": ruled(struct({ any: { "x-kubernetes-preserve-unknown-fields": true } }), "has(self.any)"),
    "a rule on no type": ruled({ "x-kubernetes-preserve-unknown-fields": true }, "true"),
    "labels of a resource": ruled({ ...freeForm, "x-kubernetes-embedded-resource": true }, "has(self.metadata.labels)"),
    "lines with no message": ruled(integer, "self > 0 &&\nself < 9"),
    "a fieldPath into a list": ruled(struct({ a: few(integer) }), { rule: "true", fieldPath: ".a[0]" }),
  }
  const problems = yield* Effect.forEach(Object.entries(schemas), ([name, node]) =>
    Effect.map(problemsOf(node), (it) => [name, it]),
  )
  expect(Object.fromEntries(problems)).toMatchSnapshot()
})

onCluster("rules on updates: transitions, ratcheting, status, and what keeps them from running", function* () {
  const fields = {
    n: integer,
    other: integer,
    plain: few(integer),
    keyed: { ...keyedList, maxItems: 4 },
    mode: { ...string, enum: ["a"] },
  }
  const { create, one, path } = yield* widgets(struct(fields), { subresources: { status: {} } })
  yield* ok(create({ spec: { n: 20, plain: [20], keyed: [{ name: "a", size: 20 }] } }))
  const small = ruled(integer, "self < 10")
  const tight = struct({
    spec: struct({
      ...fields,
      n: small,
      other: ruled(integer, {
        rule: "self > oldSelf",
        messageExpression: "'was %d'.format([oldSelf])",
        reason: "FieldValueForbidden",
      }),
      plain: few(small),
      keyed: { ...fields.keyed, items: { ...keyedList.items, properties: { name: string, size: small } } },
    }),
    status: struct({ n: integer }),
  })
  const value = ruled(tight, "self.?status.n.orValue(0) <= self.spec.n && self.metadata.name.size() < 9")
  yield* ok(
    patch("json", `${definitions}/widgets.${path.split("/")[2]}`, [
      { op: "add", path: "/spec/versions/0/schema/openAPIV3Schema", value },
    ]),
  )
  yield* until(create({ metadata: { name: "probe" }, spec: { n: 20 } }, "?dryRun=All"), ({ code }) => code === 422)
  const outcomes: Record<string, unknown> = {}
  for (const change of [
    { status: { n: 21 } },
    { status: { n: 1 } },
    { spec: { other: 2 } },
    { spec: { other: 1 } },
    { spec: { other: 3, plain: [20, 1] } },
    { spec: { other: 3, keyed: [{ name: "b" }, { name: "a", size: 20 }] } },
    { spec: { other: 0, mode: "b" } },
    { spec: { other: 4, n: null } },
  ]) {
    const { body, warning } = yield* patch("merge", "status" in change ? `${one}/status` : one, change)
    outcomes[JSON.stringify(change)] = [body.details?.causes, warning?.match(/spec[\w.[\]]+/g)?.toSorted()]
  }
  expect(outcomes).toMatchSnapshot()
})

onCluster("an evaluation that does too much work is stopped", function* () {
  const { create } = yield* widgets(
    struct({ all: ruled({ type: "array", items: integer, maxItems: 1000 }, "self.all(a, self.all(b, a == b))") }),
  )
  expect((yield* create({ spec: { all: Array(100).fill(1) } }, "?dryRun=All")).code).toBe(201)
  const { body } = yield* create({ spec: { all: Array(1000).fill(1) } })
  expect(body.message).toContain("actual cost limit exceeded")
})
