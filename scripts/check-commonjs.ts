// A program in the style of most tools on client-node: TypeScript 5, compiled to CommonJS.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { mkdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { root } from "./workspace.js"

const program = `
import { list } from "@kubeverb/crud"
import { connect, kind } from "@kubeverb/fluent"
import { ConfigMap } from "@kubeverb/kinds"
import type { Container } from "@kubeverb/kinds/core/v1"
import { Mock } from "@kubeverb/transport-mock"

const main = async () => {
  const { K8s, run, close } = connect({ transport: Mock.layer() })
  const made = await K8s(kind.ConfigMap).Apply({ metadata: { name: "settings" } })
  // @ts-expect-error: the types have come through
  const container: Container = { name: made.dta }
  const [listed] = await run(list(ConfigMap))
  // WITH EFFECT
  console.log(listed?.metadata.name, container.name)
  await close()
}
void main()
`

const paths = /`("paths": .*?)`/.exec(readFileSync(join(root, "docs/transports.md"), "utf8"))?.[1]

/** Compiles it with only what the docs ask for, and runs it. `typescript-5` must be installed in the project. */
export const checkCommonJs = (project: string, prefix: string): void => {
  const folder = join(project, "commonjs")
  const run = (...args: Array<string>): string =>
    execFileSync(process.execPath, args, { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] })
  mkdirSync(folder)
  writeFileSync(join(folder, "package.json"), "{}")
  const compile = (source: string, more: string): void => {
    writeFileSync(join(folder, "main.ts"), source.replaceAll("@kubeverb/", prefix))
    const options = `"module": "commonjs", "target": "es2022", "strict": true, "skipLibCheck": true, "types": ["node"]`
    writeFileSync(join(folder, "tsconfig.json"), `{ "compilerOptions": { ${options}, ${more} } }`)
    execFileSync(process.execPath, [join(project, "node_modules/typescript-5/bin/tsc"), "-p", folder], {
      stdio: "inherit",
    })
  }
  compile(program.replace("await run(list(ConfigMap))", "(await run(list(ConfigMap))) as Array<ConfigMap>"), "")
  const wrong = "// @ts-expect-error: and so have Effect's\nvoid listed?.dta"
  compile(
    program.replace("// WITH EFFECT", wrong),
    paths?.replaceAll("./node_modules", "../node_modules") ?? assert.fail("the docs have no paths"),
  )
  assert.equal(run("main.js"), "settings undefined\n")
}
