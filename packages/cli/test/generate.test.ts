import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, it, onTestFinished } from "vitest"
import { kubeverb } from "./kubeverb.ts"

const crd = (kind: string, type = "string") => `---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: { name: things.example.com }
spec:
  group: example.com
  scope: Namespaced
  names: { kind: "${kind}", plural: things }
  versions:
    - name: v1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, properties: { spec: { type: ${type}, maximum: 9223372036854775807 } } } }
`
const namespace = "---\n{ apiVersion: v1, kind: Namespace, metadata: { name: a } }\n"

const folder = () => {
  const cwd = mkdtempSync(join(tmpdir(), "kubeverb-generate-"))
  onTestFinished(() => rmSync(cwd, { recursive: true }))
  return cwd
}

it("writes a module for each CRD among the files, and again after a change", async () => {
  const cwd = folder()
  const run = () => kubeverb(["generate", "crds.example.com", "-", "--out", "out"], { cwd, input: crd("Gadget") })
  mkdirSync(join(cwd, "crds.example.com"))
  writeFileSync(join(cwd, "crds.example.com/all.yaml"), namespace + crd("Widget") + crd("Gadget"))
  expect(await run()).toEqual({
    code: 0,
    stdout: "out/example.com/v1/Widget.ts\nout/example.com/v1/Gadget.ts\n",
    stderr: "",
  })

  // Git may have changed the line ends.
  const widget = join(cwd, "out/example.com/v1/Widget.ts")
  writeFileSync(widget, readFileSync(widget, "utf8").replaceAll("\n", "\r\n"))
  writeFileSync(join(cwd, "crds.example.com/all.yaml"), crd("Widget", "integer"))
  expect((await run()).code).toBe(0)
  expect(readFileSync(widget, "utf8")).toContain("spec?: number")
})

it("leaves a file that it did not generate, and writes no other", async () => {
  const cwd = folder()
  mkdirSync(join(cwd, "example.com/v1"), { recursive: true })
  writeFileSync(join(cwd, "example.com/v1/Widget.ts"), "mine")
  const { code, stderr } = await kubeverb(["generate", "-", "--out", "."], {
    cwd,
    input: crd("Gadget") + crd("Widget"),
  })
  expect([code, stderr]).toEqual([1, expect.stringMatching(/Widget.ts exists and was not generated/)])
  expect(readdirSync(join(cwd, "example.com/v1"))).toEqual(["Widget.ts"])
  expect(readFileSync(join(cwd, "example.com/v1/Widget.ts"), "utf8")).toBe("mine")
})

it.each([
  ["a kind that is a path", "-", crd("Gadget") + crd("../../../Widget"), /things.example.com: spec.names.kind/],
  ["two definitions of one file", "-", crd("Widget") + crd("WIDGET"), /two definitions/],
  ["no CRD", "-", namespace, /holds no CustomResourceDefinition/],
  ["a missing file", "crds.v1.yaml", "", /no such file/],
])("writes nothing, given %s", async (_, source, input, message) => {
  const cwd = folder()
  const { code, stderr } = await kubeverb(["generate", source, "--out", "a/b/c"], { cwd, input })
  expect([code, stderr, readdirSync(cwd)]).toEqual([1, expect.stringMatching(message), []])
})
