// Skipping fault plans and stopping runs early must lose no finding. Random programs are run both ways.
import { apply } from "@kubeverb/apply"
import { create, getOption, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { own } from "@kubeverb/operator"
import { simulate } from "@kubeverb/simulation"
import { runs } from "@kubeverb/test/sweep"
import { Effect, Option, Random } from "effect"
import { expect, it } from "vitest"
import { App, cluster, operate } from "./support.ts"

/** Ways to write a child. Some have flaws that lie in the program's memory, and show only at a later step. */
const writers: Record<
  string,
  (kind, name, write, memory: Set<string>, version, uid) => Effect.Effect<unknown, unknown, any>
> = {
  sound: (_, __, write) => write,
  swallows: (_, __, write) => Effect.ignore(write),
  "gives up on updates after an error": (kind, name, write, memory) =>
    Effect.flatMap(getOption(kind, name), (live) =>
      Option.isSome(live) && memory.has(name)
        ? Effect.void
        : Effect.tapError(write, () => Effect.sync(() => memory.add(name))),
    ),
  "updates only what it created": (kind, name, write, memory) =>
    Effect.flatMap(getOption(kind, name), (live) => {
      if (Option.isNone(live)) memory.add(name)
      return memory.has(name) ? write : Effect.void
    }),
  "swallows the errors of a shared list, which it signs by uid": (_, __, write, ___, version, uid) =>
    Effect.andThen(
      write,
      Effect.ignore(
        apply(ConfigMap, { metadata: { name: "list" }, data: { [uid]: version } }, { fieldManager: uid, force: true }),
      ),
    ),
  "creates what its cache lacks, under a new name": (kind, name) =>
    Effect.flatMap(list(kind, { labels: { of: name } }), ({ length }) =>
      length > 0 ? Effect.void : create(kind, { metadata: { generateName: `${name}-`, labels: { of: name } } }),
    ),
  "marks a version before it writes it": (_, name, write, __, version) =>
    Effect.flatMap(getOption(ConfigMap, `${name}-mark`), (mark) =>
      Option.getOrUndefined(mark)?.data?.["version"] === version
        ? Effect.void
        : Effect.andThen(
            own(ConfigMap, { metadata: { name: `${name}-mark` }, data: { version } }),
            Effect.retry(write, { times: 3 }),
          ),
    ),
}

const pick = <A>(choices: ReadonlyArray<A>) =>
  Effect.map(Random.nextIntBetween(0, choices.length, { halfOpen: true }), (at) => choices[at]!)

const randomScenario = Effect.gen(function* () {
  const styles = [yield* pick(Object.keys(writers)), yield* pick(["sound", "sound", ...Object.keys(writers)])]
  const concurrency = yield* pick([1, 1, 2])
  const names = ["a", "b", "c", "d"]
  const edited = yield* pick([names, names, ["b"], ["b", "c"], ["a", "b", "c"]])
  const removed = yield* pick([[], names, ["a"]])
  const program = Effect.suspend(() => {
    const memory = new Set<string>()
    const reconcile = ({ metadata, spec: { version } }) =>
      Effect.forEach(
        [ConfigMap, Secret],
        (kind, index) => {
          const name = `${metadata.name}-${index}`
          return writers[styles[index]!]!(
            kind,
            name,
            own(kind, { metadata: { name, labels: { version } } }),
            memory,
            version,
            metadata.uid,
          )
        },
        { concurrency },
      )
    return operate({ owns: [ConfigMap, Secret], reconcile })
  })
  const steps = [
    Effect.forEach(names, (name) => create(App, { metadata: { name }, spec: { version: "1" } })),
    Effect.forEach(edited, (name) => patch(App, name, Patch.merge({ spec: { version: "2" } }))),
    ...(removed.length > 0 ? [Effect.forEach(removed, (name) => remove(App, name))] : []),
  ]
  const faults = [
    "Crash",
    "ServerError",
    "LostAnswer",
    ...(yield* pick([[], [], ["EarlySteps"], ["WatchBreak"], ["WatchLag", "EarlySteps"]])),
  ]
  return {
    title: JSON.stringify({ styles, concurrency, edited, removed, faults }),
    options: { program, cluster, steps, faults, settleTime: "2 minutes" },
  }
})

/** Each way in which a kind of object went wrong. */
const symptoms = (options) =>
  simulate(options).pipe(
    Effect.as([]),
    Effect.catch(({ findings }) =>
      Effect.succeed(
        findings.flatMap(
          ({ reason }: any) =>
            reason.differences?.map(({ object, field }) => `${object.split(" ")[0]} ${field}`) ?? reason._tag,
        ),
      ),
    ),
    Effect.map((all) => new Set(all)),
    Effect.runPromise,
  )

const scenarios = Effect.runSync(Random.withSeed(Effect.replicateEffect(randomScenario, runs(12)), "shortcuts"))

it.each(scenarios)("$title", async ({ options }) => {
  expect(await symptoms(options)).toEqual(await symptoms({ ...options, exhaustive: true }))
})

it("they do save work, and `exhaustive` does it all", async () => {
  const reconcile = ({ metadata: { name } }) =>
    Effect.all([ConfigMap, Secret].map((kind) => apply(kind, { metadata: { name } })))
  const { steps } = scenarios[0]!.options
  const options: any = { program: operate({ reconcile }), cluster, steps, faults: ["Crash", "ServerError"] }
  const quick = await Effect.runPromise(simulate(options))
  const full = await Effect.runPromise(simulate({ ...options, exhaustive: true }))
  expect([quick.runs < full.runs, quick.rejoined > 0, full.rejoined]).toEqual([true, true, 0])
})
