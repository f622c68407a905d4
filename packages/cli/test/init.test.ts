import { mkdirSync, mkdtempSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { homedir } from "node:os"
import { join } from "node:path"
import { expect, it } from "vitest"
import { findSource } from "../src/init/findSource.ts"
import { kubeverb } from "./kubeverb.ts"

const example = join(import.meta.dirname, "../../../examples/tutorial")
const newFolder = () => mkdtempSync(join(homedir(), "init-"))

it("has the tutorial's files as its template. Run this with --update after a change to them", async () => {
  const entries = readdirSync(example)
    .filter((name) => name !== "page.test.ts")
    .map((name) => [name, readFileSync(join(example, name), "utf8").replaceAll(`"@kubeverb/`, `"kubeverb/`)])
  const sources = JSON.stringify(Object.fromEntries(entries), undefined, 2)
  await expect(
    `// Generated from examples/tutorial by test/init.test.ts. Do not edit.\nexport const sources: Readonly<Record<string, string>> = ${sources}\n`,
  ).toMatchFileSnapshot("../src/init/generated/sources.ts")
})

it("writes a project that is named after its folder", async () => {
  const cwd = newFolder()
  expect((await kubeverb(["init", '2 My "Sites"', "--from", "../kubeverb.tgz"], { cwd })).code).toBe(0)
  const read = (name: string) => readFileSync(join(cwd, '2 My "Sites"', name), "utf8")
  const dependencies = { kubeverb: `file:${join(cwd, "../kubeverb.tgz")}` }
  expect(JSON.parse(read("package.json"))).toMatchObject({ name: "my-sites", dependencies })
  expect(read("operator.ts")).toContain(`name: "my-sites"`)
})

it("writes nothing if a file or a link is in the way", async () => {
  const cwd = newFolder()
  writeFileSync(join(cwd, "main.ts"), "mine")
  symlinkSync(join(cwd, "absent"), join(cwd, "Dockerfile"))
  const { code, stderr } = await kubeverb(["init", ".", "--from", "a"], { cwd })
  expect([code, stderr]).toEqual([1, expect.stringContaining("already has main.ts, Dockerfile")])
  expect([readdirSync(cwd), readFileSync(join(cwd, "main.ts"), "utf8")]).toEqual([["Dockerfile", "main.ts"], "mine"])
})

it("takes kubeverb from where the project that installed it did", () => {
  const project = newFolder()
  const installed = join(project, "node_modules/kubeverb/dist")
  mkdirSync(installed, { recursive: true })
  writeFileSync(join(installed, "../package.json"), `{ "name": "kubeverb" }`)
  expect(findSource(installed)).toBeUndefined()
  for (const [given, found] of [
    ["git+https://example.com/kubeverb.git#main", "git+https://example.com/kubeverb.git#main"],
    ["file:vendor/kubeverb.tgz", `file:${join(project, "vendor/kubeverb.tgz")}`],
  ]) {
    writeFileSync(join(project, "package.json"), `\uFEFF${JSON.stringify({ devDependencies: { kubeverb: given } })}`)
    expect(findSource(installed)).toBe(found)
  }
})
