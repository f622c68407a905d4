import { mkdtempSync, readFileSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { controlPlane, unique } from "@kubeverb/test/cluster"
import { MockServer } from "@kubeverb/testing"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import { Effect, Schema } from "effect"
import { kubeverb } from "./kubeverb.ts"

const out = mkdtempSync(join(tmpdir(), "kubeverb-generate-"))
afterAll(() => rmSync(out, { recursive: true }))

it.live("generates from a CRD in the cluster, and names one that is not there", () =>
  Effect.gen(function* () {
    const { kubeconfig } = controlPlane ?? (yield* MockServer.start())
    const group = `${unique("generate")}.example.com`
    const spec = Schema.Struct({ size: Schema.Int })
    const Widget = Crd.make({ group, version: "v1", kind: "Widget", plural: "widgets", scope: "Cluster", spec })
    yield* Effect.provide(Crd.install(Widget), Kubeconfig.layer({ path: kubeconfig }))
    const run = (name: string) =>
      Effect.promise(() => kubeverb(["generate", name, "--out", out, "--kubeconfig", kubeconfig]))

    const file = join(out, group, "v1", "Widget.ts")
    expect(yield* run(`widgets.${group}`)).toEqual({ code: 0, stdout: `${file}\n`, stderr: "" })
    expect(readFileSync(file, "utf8")).toContain("  size: number\n")
    expect(yield* run(`gadgets.${group}`)).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/gadgets.*not found/),
    })
  }).pipe(Effect.scoped),
)
