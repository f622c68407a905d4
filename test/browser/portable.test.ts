import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { filesIn, packages, root } from "../../scripts/workspace.js"
import { bundle } from "./bundle.ts"

const forTheWeb =
  /^packages\/(?:core|kinds|transports\/fetch|layers\/(?:middleware|enrich)|verbs\/(?!converge|copy).+)$/
const portable = packages.filter(({ folder }) => forTheWeb.test(folder))

it("core, the verbs, middleware and enrichment import nothing of Node", () => {
  const all = portable.map(({ manifest }, index) => `export * as a${index} from "${manifest.name}"`)
  expect(all.length).toBeGreaterThan(10)
  expect(bundle(all.join("\n"))).not.toBe("")
  expect(() => bundle(`export * from "@kubeverb/client"`)).toThrow("Could not resolve")
})

it("nor do they use its globals, but to listen on a port", () => {
  const files = portable.flatMap(({ folder }) => filesIn(join(root, folder, "src")))
  const using = files.filter((file) => /\b(?:Buffer|process)\.\w|\bsetImmediate\(/.test(readFileSync(file, "utf8")))
  expect(using).toEqual([join(root, "packages/verbs/pod/src/forwardLocalPort.ts")])
})
