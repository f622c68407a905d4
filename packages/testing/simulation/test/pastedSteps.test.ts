// The steps of a drift or a collision end in a check, so that they fail in `simulate` until the bug is mended.
import { createHash } from "node:crypto"
import { apply } from "@kubeverb/apply"
import { create, get, list, ownerReference, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Namespace, Secret } from "@kubeverb/kinds"
import { own } from "@kubeverb/operator"
import { Context, Effect, Layer, Schema } from "effect"
import { expect, it } from "vitest"
import { found, operating, siteWith } from "./sites.ts"
import { fails, passes } from "./support.ts"

class Hosts extends Context.Service<Hosts, Map<string, string>>()("Hosts") {}
const outside = { layer: Layer.sync(Hosts, () => new Map()), state: Hosts.useSync((hosts) => ({ hosts })) }
const Site = siteWith({ text: Schema.String })

const inScope = {
  Effect,
  createHash,
  create,
  get,
  list,
  Patch,
  patch,
  remove,
  ConfigMap,
  Namespace,
  Secret,
  Site,
  outside,
}
const stepsIn = (message: string) =>
  // oxlint-disable-next-line typescript/no-implied-eval
  new Function(...Object.keys(inScope), `return [${/Steps:\n([^]*?)\n\n/.exec(message)![1]}]`)(
    ...Object.values(inScope),
  )

const ownerReferences = (site) => [ownerReference(Site, site, { controller: true })]
const unwatched = (kind, field: string) => (sound: boolean) => ({
  owns: sound ? [kind] : [],
  reconcile: (site) => {
    const metadata = { name: site.metadata.name, ownerReferences: ownerReferences(site) }
    return apply(kind, { metadata, [field]: { "index.html": site.spec.text } }, { force: true })
  },
})

const generated = (sound: boolean) => ({
  owns: sound ? [ConfigMap] : [],
  reconcile: Effect.fn(function* (site) {
    const labels = { site: site.metadata.name }
    if ((yield* list(ConfigMap, { labels })).length > 0) return
    yield* create(ConfigMap, { metadata: { generateName: "page-", labels, ownerReferences: ownerReferences(site) } })
  }),
})

const fixedName = (sound: boolean) => ({
  owns: [ConfigMap],
  reconcile: ({ metadata: { name } }) => own(ConfigMap, { metadata: { name: sound ? name : "settings" } }),
})

const fixedHost = (sound: boolean) => ({
  reconcile: ({ metadata: { name } }) => Hosts.useSync((hosts) => hosts.set(`${sound ? name : "shop"}.test`, name)),
})

it.each([
  ["a deleted child", /remove\(.*\n {2}get\(ConfigMap, "shop"\),/, unwatched(ConfigMap, "data")],
  ["a changed field", /it\.data\?\.\["index.html"\] === "open"/, unwatched(ConfigMap, "data")],
  ["a changed value of a Secret", /createHash/, unwatched(Secret, "stringData")],
  ["a deleted child with a generated name", /list\(ConfigMap\).*"page-"/, generated],
  ["a collision in the cluster", /^Collision[^]*list\(ConfigMap\).*name === "shop-2"/, fixedName],
  ["a collision outside", /^Collision[^]*outside\.state.*get\("shop.test"\)/, fixedHost],
])("%s", async (_, shows, controller) => {
  const { examples, ...buggy } = operating(controller(false), Site)
  const { findings, message } = await found({ ...buggy, examples, outside, faults: [], runs: 50 })
  const finding = findings.find((each) => shows.test(each.message))
  expect(finding, message).toBeDefined()
  const pasted = { ...buggy, outside, steps: stepsIn(finding!.message), faults: ["EarlySteps"], runs: 3 }
  expect((await fails(pasted)).reason).toMatchObject({ _tag: "StepFailed", step: pasted.steps.length })
  await passes({ ...pasted, program: operating(controller(true), Site).program })
})
