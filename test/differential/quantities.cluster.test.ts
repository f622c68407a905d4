// Random quantities, well formed or not, as the mock and the real server write them back.
import { expect, it } from "@effect/vitest"
import { Transport, type TransportService } from "@kubeverb/core"
import { raw } from "@kubeverb/raw"
import { controlPlane } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import * as fc from "fast-check"
import { connect } from "./servers.ts"

const seed = Number(process.env["DIFFERENTIAL_SEED"] ?? 1)
const numRuns = Number(process.env["DIFFERENTIAL_RUNS"] ?? 240)

const digits = fc.oneof(fc.stringMatching(/^[0-9]{0,21}$/), fc.stringMatching(/^[0125]{0,4}$/), fc.constant("1024"))
const suffix = fc.oneof(
  fc.stringMatching(/^[numkMGTPE]?$/),
  fc.stringMatching(/^[KMGTPE]i$/),
  fc.stringMatching(/^[eE][+-]?[12]?[0-9]$/),
)
const fraction = fc.oneof(
  fc.constant(""),
  digits.map((it) => `.${it}`),
)
const wellFormed = fc.tuple(fc.constantFrom("", "", "+", "-"), digits, fraction, suffix).map((parts) => parts.join(""))
const quantity = fc.oneof(
  { weight: 6, arbitrary: wellFormed },
  { weight: 1, arbitrary: fc.stringMatching(/^[01.+ eEiKkmMB-]{0,4}$/) },
  { weight: 1, arbitrary: fc.integer().map((it) => it / 1000) },
)

/** What a server makes of a quantity: where it is kept as decoded, and where it is rounded up to thousandths. */
const outcome = (server: TransportService, value: string | number) => {
  const spec = {
    containers: [{ name: "app", image: "app:1", resources: { limits: { cpu: value } } }],
    volumes: [{ name: "scratch", emptyDir: { sizeLimit: value } }],
  }
  const body = { metadata: { name: "quantities" }, template: { spec } }
  return raw("/api/v1/namespaces/default/podtemplates", { method: "POST", query: { dryRun: "All" }, body }).pipe(
    Effect.map(({ template }: any) => [template.spec.volumes[0].emptyDir, template.spec.containers[0].resources]),
    Effect.catch((error) => (error.code === undefined ? Effect.die(error) : Effect.succeed(error.code))),
    Effect.provideService(Transport, server),
    Effect.runPromise,
  )
}

it.live(`the mock reads ${numRuns} quantities as the real server does`, () =>
  Effect.gen(function* () {
    const { real, mock } = yield* connect(controlPlane!.kubeconfig, "default")
    let accepted = 0
    const property = fc.property(quantity, async (value) => {
      const expected = await outcome(real, value)
      expect(await outcome(mock, value)).toEqual(expected)
      if (Array.isArray(expected)) accepted++
    })
    yield* Effect.promise(() => fc.assert(property, { seed, numRuns }))
    expect(accepted).toBeGreaterThan(numRuns / 3)
  }),
)
