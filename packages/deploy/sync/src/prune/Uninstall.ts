// An operator must outlive the objects that it finalizes or converts. Without it they, and their namespaces, can never be deleted.
import { type Finalizes, finalizesOf, keepAnnotationOf, kindIn, traceOwners } from "@kubeverb/converge/internal"
import { type Kind, type KubeError, type ObjectMeta, ObjectRef, type Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { crdKind, errorAbout, failed, groupKind } from "../internal/refs.ts"
import { count, record, type Run, type Step, syncError } from "../internal/Run.ts"
import type { Member } from "../inventory/findMembers.ts"
import { makeLocate } from "../read/kinds.ts"
import { untilGone } from "../wait/follow.ts"
import { isExtension } from "../write/stages.ts"

/** Some objects that need one of the workloads. */
interface Reliance {
  readonly kind: Kind.Resource
  readonly namespaces: ReadonlyArray<string> | undefined
  /** What an object needs the operator for, if it does. */
  readonly needOf: (metadata: ObjectMeta) => string | undefined
}

type Reliant = Member & { readonly need: string }

export const isWorkload = ({ ref }: Member): boolean =>
  /^(?:Deployment|StatefulSet|DaemonSet)\.apps$/.test(groupKind(ref))

/** The others are Kubernetes' own. */
const customFinalizer = ({ finalizers }: ObjectMeta): string | undefined =>
  finalizers?.find((name) => !/^(?:orphan|foregroundDeletion|kubernetes\.io\/.*)$/.test(name))

const forFinalizer = (name: string | undefined): string | undefined => name && `to remove the finalizer ${name}`

const covers = ({ kind, finalizer, namespaces }: Finalizes, other: Finalizes, namespace: string | undefined): boolean =>
  kind === other.kind && finalizer === other.finalizer && (!namespace || (namespaces?.includes(namespace) ?? true))

/** What the workloads say that they finalize, unless one that stays does so too, as after a rename. */
const declared = Effect.fnUntraced(function* (leaving: ReadonlyArray<Finalizes>, staying: ReadonlyArray<Finalizes>) {
  const locate = yield* makeLocate
  const reliances: Array<Reliance> = []
  for (const entry of leaving) {
    const kind = yield* locate(entry.kind)
    const needOf = ({ finalizers, namespace }: ObjectMeta): string | undefined =>
      staying.some((other) => covers(other, entry, namespace))
        ? undefined
        : forFinalizer(finalizers?.find((name) => name === entry.finalizer))
    if (kind) reliances.push({ kind, namespaces: kind.scope === "Cluster" ? undefined : entry.namespaces, needOf })
  }
  return reliances
})

/** Where a CRD leaves along with workloads that say nothing of it, one of them is taken for its operator. */
const implied = Effect.fnUntraced(function* (
  name: string,
  stale: ReadonlyArray<Member>,
  all: ReadonlyArray<Finalizes>,
) {
  // A prune needs no right to get.
  const [definition] = yield* list(CustomResourceDefinition, { fields: { "metadata.name": name } })
  if (!definition?.spec.versions.some(({ served }) => served)) return []
  const kind = kindIn(definition)
  const service = definition.spec.conversion?.webhook?.clientConfig?.service
  const isConverted = stale.some(
    ({ ref }) => groupKind(ref) === "Service" && ref.name === service?.name && ref.namespace === service.namespace,
  )
  if (!isConverted && all.some((entry) => entry.kind === groupKind(kind))) return []
  const needOf = (metadata: ObjectMeta): string | undefined =>
    forFinalizer(customFinalizer(metadata)) ?? (isConverted ? "to convert it between versions" : undefined)
  return [{ kind, namespaces: undefined, needOf } satisfies Reliance]
})

const listReliant = ({ kind, namespaces, needOf }: Reliance): Verb<Array<Reliant>> =>
  Effect.forEach(namespaces?.map((namespace) => ({ namespace })) ?? [{ allNamespaces: true }], (where) =>
    list(metadataOnly(kind), where),
  ).pipe(
    Effect.catchReason("KubeError", "NotFound", () => Effect.succeed([])),
    Effect.map((lists) =>
      lists.flat().flatMap(({ metadata }) => {
        const need = needOf(metadata)
        return need ? [{ ref: ObjectRef.to(kind, metadata), kind, metadata, need }] : []
      }),
    ),
  )

/** The part of a prune that keeps its workloads running until nothing needs them. */
export class Uninstall {
  readonly #run: Run
  readonly #stale: ReadonlyArray<Member>
  readonly #staying: ReadonlyArray<Finalizes>
  readonly #workloads: ReadonlyArray<Member>

  constructor(run: Run, stale: ReadonlyArray<Member>, staying: ReadonlyArray<Pick<ObjectMeta, "annotations">>) {
    this.#run = run
    this.#stale = stale
    this.#staying = staying.flatMap(finalizesOf)
    this.#workloads = run.options.abandonObjects
      ? []
      : stale.filter(
          (member) => isWorkload(member) && !member.metadata.deletionTimestamp && !keepAnnotationOf(member.metadata),
        )
  }

  /** Fails if an object that needs the workloads is not among `going`, nor owned by one. Returns those that need them. */
  check(going: ReadonlyArray<Member>): Step<Array<Member>> {
    if (this.#workloads.length === 0) return Effect.succeed([])
    const uids = new Set(going.map(({ metadata }) => metadata.uid))
    const stays = Effect.fnUntraced(function* (object: Member) {
      if (object.metadata.deletionTimestamp || uids.has(object.metadata.uid)) return false
      const { dependents } = yield* traceOwners([object], going)
      return ![...dependents.keys()].some((uid) => uids.has(uid))
    })
    return Effect.gen({ self: this }, function* () {
      const reliant = yield* Effect.catch(this.#findReliant(), ({ message }) =>
        this.#refuse(`the objects that may need it could not be listed (${message}). To delete it anyway`),
      )
      const staying = yield* Effect.filter(reliant, stays)
      const [first] = staying
      if (first === undefined) return reliant
      const more = staying.length > 1 ? `, and it is one of ${count(staying.length)} that need it` : ""
      return yield* this.#refuse(
        `${ObjectRef.describe(first.ref)} needs this set's operator ${first.need}${more}. Delete such objects first, or to leave them without it`,
      )
    })
  }

  /** Waits until what needs the workloads is gone. A custom resource's finalizer may be theirs, whatever they say. */
  finish(deleted: ReadonlyArray<Member>): Step<void> {
    if (this.#workloads.length === 0) return Effect.void
    const finalized = deleted.filter((member) => isExtension(member) && customFinalizer(member.metadata))
    return Effect.flatMap(this.check(deleted), (reliant) => {
      const byUid = new Map([...finalized, ...reliant].map((member) => [member.metadata.uid, member]))
      return this.#run.options.dryRun ? Effect.void : untilGone(this.#run, [...byUid.values()])
    })
  }

  #findReliant(): Verb<Array<Reliant>> {
    const leaving = this.#workloads.flatMap(({ metadata }) => finalizesOf(metadata))
    const crds = this.#stale.filter(({ ref }) => groupKind(ref) === crdKind)
    return Effect.all([
      declared(leaving, this.#staying),
      ...crds.map(({ ref }) => implied(ref.name, this.#stale, [...leaving, ...this.#staying])),
    ]).pipe(
      Effect.flatMap((reliances) => Effect.forEach(reliances.flat(), listReliant, { concurrency: 8 })),
      Effect.map((found) => [...new Map(found.flat().map((object) => [object.metadata.uid, object])).values()]),
    )
  }

  #refuse(problem: string): Step<never> {
    const operator = this.#workloads.find(({ metadata }) => finalizesOf(metadata).length > 0) ?? this.#workloads[0]
    const { ref } = operator as Member
    const error: KubeError = errorAbout(ref, `${problem}, use abandonObjects: true`, { _tag: "Conflict" })
    const { set } = this.#run
    const summary = `the workloads of the set "${set.name}" were not deleted`
    const failure = Effect.fail(syncError(this.#run, { _tag: "Failed" }, summary, [error.message]))
    return Effect.andThen(record(this.#run, [failed(ref, error)]), failure)
  }
}
