import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import * as fc from "fast-check"
import { send } from "./http.ts"

/** What each suffix multiplies by, in billionths. */
const units = new Map([
  ...["n", "u", "m", "", "k", "M", "G", "T", "P", "E"].map((it, power) => [it, 1000n ** BigInt(power)] as const),
  ...["Ki", "Mi", "Gi", "Ti", "Pi"].map((it, power) => [it, 1024n ** BigInt(power + 1) * 10n ** 9n] as const),
  ...Array.from({ length: 25 }, (_, power) => [`e${power - 9}`, 10n ** BigInt(power)] as const),
])

/** The amount in billionths, rounded up. */
const amount = (text: string) => {
  const [, integer, fraction = "", suffix] = /^(\d+)(?:\.(\d+))?(.*)$/.exec(text)!
  const divisor = 10n ** BigInt(fraction.length)
  return (BigInt(integer + fraction) * units.get(suffix!)! + divisor - 1n) / divisor
}

const stored = (sizes: Array<string>) => {
  const volumes = sizes.map((sizeLimit, index) => ({ name: `v${index}`, emptyDir: { sizeLimit } }))
  const template = { spec: { containers: [{ name: "app", image: "app:1" }], volumes } }
  return Effect.map(
    send("POST", "/api/v1/namespaces/default/podtemplates?dryRun=All", { metadata: { name: "a" }, template }),
    ({ body }): Array<string> => body.template.spec.volumes.map(({ emptyDir }) => emptyDir.sizeLimit),
  )
}

onCluster("random quantities keep their amount, and what is stored is stored again as it is", function* () {
  const quantity = fc
    .tuple(fc.stringMatching(/^[0-9]{1,2}(\.[0-9]{1,6})?$/), fc.constantFrom(...units.keys()))
    .map((parts) => parts.join(""))
  const sent = yield* Effect.promise(() => fc.sample(quantity, { seed: 1, numRuns: 2000 }))
  const once = yield* stored(sent)
  expect(once.map(amount)).toEqual(sent.map(amount))
  expect(once).not.toEqual(sent)
  expect(yield* stored(once)).toEqual(once)
})
