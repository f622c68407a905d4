import { globSync, readFileSync } from "node:fs"
import { isBuiltin } from "node:module"
import { basename, dirname, join, relative, resolve } from "node:path"
import { describe, expect, it } from "vitest"
import { entryPoints, filesIn, legacyTypes, packages, root } from "../scripts/workspace.js"

const importsOf = (file: string) => {
  // A constant that is a template of several lines may be code to generate.
  const code = readFileSync(file, "utf8").replace(/^const \w+ = `[^`]*\n`$/gm, "")
  const imports = code.matchAll(/^(?:import|export|\}) (?:[^"\n=]*from )?"([^"]+)"$|\bimport\("([^"]+)"\)/gm)
  return [...imports].map((match) => (match[1] ?? match[2])!)
}
const packageOf = (specifier: string) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)![0]

/** The command is published as a bundle, so what it imports is among its development dependencies. */
const unbundled = ({ devDependencies, ...manifest }) => {
  if (manifest["scripts"].bundle === undefined) return manifest
  const named = (test: (name: string) => boolean) =>
    Object.fromEntries(Object.entries(devDependencies).filter(([name]) => test(name)))
  const isPeer = (name: string) => name === "effect" || name.startsWith("@kubeverb/")
  const isTool = (name: string) => ["rolldown", "rollup-plugin-license", "typescript"].includes(name)
  return { ...manifest, dependencies: named((name) => !isPeer(name) && !isTool(name)), peerDependencies: named(isPeer) }
}

const all = packages.map(({ folder, manifest: written }) => {
  const manifest = unbundled(written)
  const source = join(root, folder, "src")
  const imports = filesIn(source).flatMap((file) => importsOf(file).map((specifier) => ({ file, specifier })))
  const outside = [...new Set(imports.map(({ specifier }) => specifier).filter((each) => !each.startsWith(".")))]
  const siblings = [...new Set(outside.filter((each) => each.startsWith("@kubeverb/")).map(packageOf))]
  return {
    name: manifest.name as string,
    folder: folder.replace("packages/", ""),
    manifest,
    source,
    imports,
    outside,
    siblings,
  }
})
const byName = new Map(all.map((each) => [each.name, each]))

/** Whether a package's folder is this folder of packages/, or is inside it. */
const isIn = (folder: string, place: string) => `${folder}/`.startsWith(`${place}/`)

/** What the packages in each folder may import. A package's own rule wins. docs/architecture.md says the same. */
const mayImport: Record<string, Array<string>> = {
  core: [],
  kinds: ["core"],
  yaml: [],
  serving: [],
  apiserver: ["core", "kinds", "yaml", "serving"],
  transports: ["core", "yaml", "transports/http"],
  "transports/mock": ["core", "apiserver"],
  layers: ["core"],
  "layers/client": ["core", "layers", "transports/http", "transports/kubeconfig", "transports/in-cluster"],
  verbs: ["core", "kinds", "serving", "verbs"],
  deploy: ["core", "kinds", "yaml", "verbs"],
  "operators/crd": ["core", "kinds", "verbs"],
  "operators/webhook": ["core", "kinds", "serving", "verbs", "operators/crd"],
  "operators/operator": ["core", "kinds", "serving", "layers", "verbs", "operators"],
  "testing/testing": ["core", "serving", "apiserver", "transports/kubeconfig", "verbs"],
  "testing/simulation": ["core", "transports/mock"],
  "testing/operator-testing": ["core", "kinds", "serving", "layers", "verbs", "operators", "testing/testing"],
  promises: ["core", "kinds", "layers", "verbs", "promises"],
  cli: ["core", "kinds", "yaml", "apiserver", "layers", "verbs", "deploy", "operators/crd"],
}

const ruleFor = (folder: string) => mayImport[folder] ?? mayImport[dirname(folder)]

/** The packages that one imports, directly or through others. */
const reachedFrom = (name: string) => {
  const reached = new Set(byName.get(name)!.siblings)
  for (const sibling of reached) for (const next of byName.get(sibling)!.siblings) reached.add(next)
  return [...reached]
}

describe.each(all)("$name", ({ name, folder, manifest, source, imports, outside, siblings }) => {
  it("has a rule, and imports only the packages that it allows", () => {
    const allowed = ruleFor(folder)
    expect(allowed, `add ${folder} to mayImport`).toBeDefined()
    expect(siblings.filter((each) => !allowed!.some((place) => isIn(byName.get(each)!.folder, place)))).toEqual([])
  })

  it("is in no cycle", () => {
    expect(reachedFrom(name)).not.toContain(name)
  })

  it("reaches other packages only through their entry points", () => {
    const escaping = imports.filter(
      ({ file, specifier }) =>
        specifier.startsWith(".") && relative(source, resolve(file, "..", specifier)).startsWith(".."),
    )
    expect(escaping).toEqual([])
    const known = new Set(entryPoints.map(({ specifier }) => specifier))
    expect(outside.filter((each) => each.startsWith("@kubeverb/") && !known.has(each))).toEqual([])
  })

  it("names each source file as an export is spelt, with no hyphen", () => {
    expect(filesIn(source).filter((file) => basename(file).includes("-"))).toEqual([])
  })

  it("declares what it imports, and nothing else", () => {
    const used = new Set(["effect", ...outside.filter((each) => !isBuiltin(each)).map(packageOf)])
    const declared = Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies })
    expect(declared.toSorted()).toEqual([...used].toSorted())
  })

  it("has its entry points in typesVersions too", () => {
    expect({ typesVersions: manifest.typesVersions }).toEqual(legacyTypes(manifest))
  })

  it("imports only the stable modules of effect, each by its subpath", () => {
    const isUnstable = (specifier: string) =>
      !/^effect\/(testing\/|encoding\/)?[A-Z]\w+$/.test(specifier) ||
      readFileSync(join(root, "node_modules/effect/src", `${specifier.slice(7)}.ts`), "utf8")
        .split("*/")[0]!
        .includes("@stability unstable")
    expect(outside.filter((each) => packageOf(each) === "effect" && isUnstable(each))).toEqual([])
  })
})

it("core imports nothing but effect", () => {
  expect(new Set(byName.get("@kubeverb/core")!.outside.map(packageOf))).toEqual(new Set(["effect"]))
})

it("no part of the client reaches the operators, deployment, test tooling or the API server", () => {
  const client = ["core", "kinds", "yaml", "transports", "layers", "verbs", "promises"]
  const above = ["operators", "deploy", "testing", "cli", "apiserver"]
  const reached = all
    .filter(({ folder }) => folder !== "transports/mock" && client.some((place) => isIn(folder, place)))
    .flatMap(({ name }) => reachedFrom(name))
  expect(reached.filter((name) => above.some((place) => isIn(byName.get(name)!.folder, place)))).toEqual([])
})

it("no example, in the docs, in examples/ or in a doc comment, imports an internal entry point", () => {
  const shown = globSync(["README.md", "docs/*.md", "examples/**/*.{ts,mjs,md}"], {
    cwd: root,
    exclude: ["**/node_modules"],
  })
  const matching = (files: Array<string>, pattern: RegExp) =>
    files.filter((file) => pattern.test(readFileSync(resolve(root, file), "utf8")))
  expect(shown).toContain("examples/demo.ts")
  expect(matching(shown, /"@?kubeverb\/[\w-]+\/internal\b/)).toEqual([])
  const sources = all.flatMap(({ source }) => filesIn(source))
  expect(matching(sources, /"kubeverb\/[\w-]+\/internal\b/)).toEqual([])
})

it("the umbrella package depends on all that the packages do", () => {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"))
  expect(dependencies).toEqual(Object.assign({}, ...all.map(({ manifest }) => manifest.dependencies)))
})
