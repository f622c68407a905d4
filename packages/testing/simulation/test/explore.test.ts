import * as Crud from "@kubeverb/crud"
import { ConfigMap, PersistentVolumeClaim as Claim, Secret } from "@kubeverb/kinds"
import { own, pruneOwned, TerminalError } from "@kubeverb/operator"
import { explorePromise } from "@kubeverb/simulation"
import { Effect, Schema } from "effect"
import { describe, expect, it } from "vitest"
import { example, explored, found, operating, siteWith } from "./sites.ts"
import { fails } from "./support.ts"

const Site = siteWith({
  text: Schema.String,
  public: Schema.optionalKey(Schema.Boolean),
  theme: Schema.optionalKey(Schema.Literals(["dark"])),
})

const site = (sound: boolean) => ({
  ...operating(
    {
      owns: [ConfigMap, Secret, Claim],
      reconcile: Effect.fn(function* ({ metadata: { name }, spec }) {
        yield* own(ConfigMap, { metadata: { name }, data: { text: spec.text } })
        if (spec.public) yield* own(Secret, { metadata: { name } })
        if (sound) yield* pruneOwned
      }),
    },
    Site,
  ),
  faults: ["Restart", "ServerError"],
  runs: 60,
})

describe("a finding", () => {
  const options = { ...site(false), examples: [example({ text: "open", public: true })] }

  it("explains itself, with steps that fail in simulate too, and can be replayed", async () => {
    const error = await found(options)
    expect(error.message.replace(/"[\w-]{20,}"/, "…")).toMatchInlineSnapshot(`
      "HistoryMatters: an edit settled in another state than creating the edited object does.

      Steps:
        create(Site, { metadata: { name: "shop" }, spec: { text: "open", public: true } }),
        patch(Site, "shop", Patch.merge({ spec: { public: false } })),

      Differences:
        Secret default/shop should not exist

      Timeline:
         7500.000s  step 1   create Site default/shop
         7500.001s  program  apply ConfigMap default/shop
         7500.002s  program  apply Secret default/shop
        15000.002s  step 2   patch Site default/shop

      To replay this run with the program's logs, add:
        replay: …"
    `)
    expect((await found({ ...options, seed: 2, replay: error.replay })).message).toBe(error.message)
    expect(
      (await explored({ ...options, ...site(true), examples: options.examples, replay: error.replay })).summary,
    ).toBe("The replayed run passed.")

    const code = /Steps:\n([^]*?)\n\n/.exec(error.message)![1]
    // oxlint-disable-next-line typescript/no-implied-eval
    const steps = new Function("Site", "create", "patch", "Patch", `return [${code}]`)(
      Site,
      Crud.create,
      Crud.patch,
      Crud.Patch,
    )
    const pasted = await fails({
      program: options.program,
      cluster: options.cluster,
      steps,
      faults: ["Crash", "EarlySteps"],
      runs: 20,
    })
    expect(pasted.message).toContain("Secret default/shop is missing")
  })
})

it("keeps to its budget, and says what it covered", async () => {
  const report = await explorePromise(site(true))
  expect(report.runs).toBeLessThanOrEqual(60)
  expect(report.unusedFields).toEqual(["Site spec.theme"])
  expect(report.summary).toMatchInlineSnapshot(
    `"59 runs passed: 5 of 5 changes to 3 of 3 fields, 17 edits, 3 drifts, 2 pairs, 2 restarts and 15 runs with faults. These fields never changed anything: Site spec.theme."`,
  )
})

it("does not call a field unused before it has tried the fields in it", async () => {
  const Nested = siteWith({ limits: Schema.optionalKey(Schema.Struct({ cpu: Schema.optionalKey(Schema.Int) })) })
  const reconcile = ({ metadata: { name }, spec }) =>
    own(ConfigMap, { metadata: { name }, data: { cpu: `${spec.limits?.cpu}` } })
  const options = operating({ owns: [ConfigMap], reconcile }, Nested)
  const report = await explored({ ...options, examples: [example({})], faults: ["Restart"], runs: 24 })
  expect([report.fields, report.unusedFields]).toEqual([{ possible: 2, tried: 1 }, []])
})

it("fails if the program refuses the example, also after a write", async () => {
  const reconcile = ({ metadata: { name } }) =>
    Effect.andThen(own(ConfigMap, { metadata: { name } }), Effect.fail(new TerminalError({ message: "no plan" })))
  const { message } = await found(operating({ owns: [ConfigMap], reconcile }, Site))
  expect(message).toMatch(/^NoEffect: the program refuses the example Site default\/shop.*no plan/)
})

it("explores a built-in kind", async () => {
  const reconcile = ({ metadata: { name }, data }) =>
    own(Secret, { metadata: { name }, stringData: data }, { once: true })
  const { reason } = await found({
    program: operating({ owns: [Secret], reconcile }, ConfigMap).program,
    examples: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "shop" }, data: { user: "ada" } }],
    runs: 40,
  })
  expect(reason._tag).toBe("HistoryMatters")
})

it.each([
  ["InvalidOption", /examples must be a list of one or more/, { examples: [] }],
  ["InvalidOption", /examples must be/, { examples: [{ kind: "Site" }] }],
  ["InvalidOption", /"steps" is not one of the options/, { steps: [] }],
  ["InvalidOption", /refuses the example shop: .*spec.text/s, { examples: [example({})] }],
  ["InvalidOption", /refuses the example shop: .*example.com\/v1/s, { cluster: {}, program: Effect.never }],
  ["NoEffect", /did nothing/, { program: Effect.never }],
  ["NeverSettled", /keeps failing: Cannot read/, operating({ reconcile: (it) => it.spec.tls.name }, Site)],
])("fails with %s %s", async (tag, message, options) => {
  const error = await found({ ...site(true), ...options })
  expect([error.reason._tag, error.message]).toEqual([tag, expect.stringMatching(message)])
})
