import { execFile } from "node:child_process"
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname, join } from "node:path"
import { afterAll } from "vitest"

const root = join(import.meta.dirname, "../../../..")

export const definitionOf = (
  openAPIV3Schema: unknown,
  { group = "example.com", kind = "Widget", version = "v1" } = {},
) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: `things.${group}` },
  spec: {
    group,
    scope: "Namespaced",
    names: { kind, plural: "things" },
    versions: [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }],
  },
})

/** A user's project, in which modules can be imported and compiled. */
export const project = () => {
  const folder = mkdtempSync(join(tmpdir(), "kubeverb-generate-"))
  afterAll(() => rmSync(folder, { recursive: true }))
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"))
  const write = ({ path, text }: { path: string; text: string }) => {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
    return join(folder, path)
  }
  write({ path: "package.json", text: '{ "type": "module" }' })
  write({
    path: "tsconfig.json",
    text: JSON.stringify({ extends: join(root, "tsconfig.json"), include: ["."], exclude: [] }),
  })
  const compile = () =>
    new Promise((resolve) => {
      execFile(join(root, "node_modules/.bin/tsc"), ["-p", folder], (error, stdout) =>
        resolve(error ? stdout || error : ""),
      )
    })
  return { write, compile }
}
