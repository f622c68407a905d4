import { spawnSync } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { Event, HorizontalPodAutoscaler } from "@kubeverb/kinds"
import * as AutoscalingV1 from "@kubeverb/kinds/autoscaling/v1"
import * as EventsV1 from "@kubeverb/kinds/events/v1"
import { expect, it, onTestFinished } from "vitest"
import { root } from "../../../scripts/workspace.js"

const compile = (lines: Array<string>) => {
  mkdirSync(join(root, ".cache"), { recursive: true })
  const folder = mkdtempSync(join(root, ".cache/types-"))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const imports = `import { apply } from "@kubeverb/apply"; import { Kind } from "@kubeverb/core"; import { ConfigMap, Deployment } from "@kubeverb/kinds"`
  writeFileSync(join(folder, "program.ts"), [imports, ...lines].join("\n"))
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ extends: "../../tsconfig.json", include: ["."] }))
  return (
    spawnSync(join(root, "node_modules/.bin/tsc"), ["-p", folder], { encoding: "utf8" }).stdout.match(/error .*/g) ?? []
  )
}

it("a wrong field is a compile error that names it", () => {
  expect(
    compile([
      `apply(Deployment, { metadata: { name: "a" }, spec: { replica: 1 } })`,
      `apply(Deployment, { spec: { template: { spec: { containers: [{ name: "a", imag: "b" }] } } } })`,
      `apply(ConfigMap, { data: { port: 80 } })`,
      `apply(Kind.make<{ spec: { size: number } }>({ apiVersion: "a/v1", kind: "A" }), { spec: { sise: 1 } })`,
    ]),
  ).toEqual([
    expect.stringMatching(/'replica' does not exist.*'replicas'/),
    expect.stringMatching(/'imag' does not exist.*'image'/),
    expect.stringMatching(/'number' is not assignable to type 'string'/),
    expect.stringMatching(/'sise' does not exist/),
  ])
})

it("a partial object, a constant and a whole answer are all fine", () => {
  expect(
    compile([
      `apply(Deployment, { metadata: { name: "a", namespace: undefined }, spec: { replicas: 1 } })`,
      `apply(Deployment, { spec: { template: { spec: { containers: [{ name: "a", args: ["b"] }] } } } } as const)`,
      `declare const answer: Deployment; apply(Deployment, answer); answer.metadata.name satisfies string`,
      `apply(Kind.make({ apiVersion: "a/v1", kind: "A" }), { metadata: { name: "a" }, anything: [1] })`,
    ]),
  ).toEqual([])
})

it("a name that two groups or versions have means one of them, and the other has its subpath", () => {
  expect(
    [Event, EventsV1.Event, HorizontalPodAutoscaler, AutoscalingV1.HorizontalPodAutoscaler].map(
      ({ apiVersion }) => apiVersion,
    ),
  ).toEqual(["v1", "events.k8s.io/v1", "autoscaling/v2", "autoscaling/v1"])
})
