// Puts a doubtful value in a field of a built-in kind, and asks both the mock and the real server. VALIDATION_RUNS is the
// number of such writes, or "all" for every value in every field, and VALIDATION_SEED picks them.
import { expect, it } from "@effect/vitest"
import { ControlPlane } from "@kubeverb/testing"
import { Effect, Random } from "effect"
import { connect } from "./servers.ts"
import { probes } from "./walk/probes.ts"
import { ask, verdict } from "./walk/verdict.ts"

const runs = process.env["VALIDATION_RUNS"] ?? "1000"
const seed = process.env["VALIDATION_SEED"] ?? "1"

/** Where the mock is known to differ. docs/mock-kinds.md lists these. */
const known = [
  // It takes an empty list or map for one that is not there.
  /(ephemeralContainers\[0\]\.(ports|resizePolicy|resources\.\w+)|spec\.(overhead|resources\.claims)|(spec|Template)\.metadata\.finalizers|Schema\.(dependencies|default)) = (\[\]|\{\})$/,
  // It takes these empty strings for none.
  /^admissionregistration.*\.(scope|reason|reinvocationPolicy|url) = ""$/,
  // Both refuse these, but with another code or other causes.
  /(podCIDRs|podIPs|hostIPs) = its first item twice$|Pod \.spec\.runtimeClassName = ""$|LimitRange \.metadata(\.name)? = (""|\{\})$/,
  /results\[0\]\.adminAccess = true$|expressionWarnings\[0\]\.fieldRef = "\/\.\.\/a"$/,
]

it.live(
  `the mock judges ${runs} writes of one doubtful field as the real server does`,
  () =>
    Effect.gen(function* () {
      // It makes a Node and a ServiceCIDR, which would disturb the tests that share a server.
      const { kubeconfig } = yield* ControlPlane.start()
      const { real, mock } = yield* connect(kubeconfig, "default")
      const all = (yield* probes(real, "walk")).filter(({ label }) => !known.some((it) => it.test(label)))
      const chosen = runs === "all" ? all : (yield* Random.withSeed(Random.shuffle(all), seed)).slice(0, Number(runs))
      for (const { path, body } of new Set(chosen.flatMap(({ needs }) => needs ?? []))) {
        for (const server of [real, mock]) expect((yield* ask(server, "POST", path, body)).code, path).toBe(201)
      }
      const results = yield* Effect.forEach(
        chosen,
        (probe) =>
          Effect.all({ label: Effect.succeed(probe.label), real: verdict(real, probe), mock: verdict(mock, probe) }),
        { concurrency: 8 },
      )
      expect(results.filter((it) => JSON.stringify(it.real) !== JSON.stringify(it.mock))).toEqual([])
      // Two servers that refuse everything would agree too.
      expect(results.filter((it) => it.real.code! < 300).length).toBeGreaterThan(results.length / 5)
    }),
  1_200_000,
)
