import type { Snapshot } from "./ClusterState.ts"
import type { Fields } from "./fields.ts"
import type { Item } from "./Item.ts"
import type { Loss } from "./losses.ts"

/** One way in which a run's state differs from the expected one. */
export interface Difference {
  /** Such as `Deployment web/shop`. A generated name ends in `*`. */
  readonly object: string
  /** Such as `spec.replicas`. It is absent where the whole object is missing or extra. */
  readonly field?: string | undefined
  /** As JSON, or for a whole object `"present"`. It is absent where there should be nothing. */
  readonly expected?: string | undefined
  readonly actual?: string | undefined
}

/** Whether a field of a kind, or with no field the whole object, is left out of comparisons. */
export type IsIgnored = (kind: string, field?: string) => boolean

interface Group {
  readonly title: string
  readonly kind: string
  readonly members: Array<Fields>
}

/** A snapshot's items, and as they were those that only the other run has touched. */
const itemsOf = (snapshot: Snapshot, other: Snapshot): Map<string, Item> =>
  new Map([...[...other.originals].filter(([key]) => !snapshot.originals.has(key)), ...snapshot.items])

/** A name without what the server adds to it. That too can vary by chance, as a pod's does with its template's hash. */
const chosenName = ({ name, prefix }: Item): string => (prefix === undefined ? name : `${prefix}*`)

/** The state that runs must reach, and what is known to vary by chance between runs that do. */
export class Expected {
  readonly snapshot: Snapshot
  readonly #isIgnored: IsIgnored
  /** The families in which the program makes up names, each with the names that it does not make up. */
  readonly #stableNames = new Map<string, Set<string>>()
  /** For each group of objects, the fields whose values vary. */
  readonly #varying = new Map<string, Set<string>>()
  /** For each group, the maps whose keys vary, such as one keyed by uid. */
  readonly #varyingKeys = new Map<string, Set<string>>()

  constructor(snapshot: Snapshot, isIgnored: IsIgnored) {
    this.snapshot = snapshot
    this.#isIgnored = isIgnored
  }

  /** Whatever differs in another undisturbed run is left out from now on. */
  learnFrom(other: Snapshot): void {
    const ours = itemsOf(this.snapshot, other)
    const theirs = itemsOf(other, this.snapshot)
    const theirNames = new Set(Array.from(theirs.values(), (item) => `${item.family} ${chosenName(item)}`))
    for (const item of ours.values()) {
      if (theirNames.has(`${item.family} ${chosenName(item)}`)) continue
      const stable = this.#stableNames.get(item.family) ?? new Set(Array.from(ours.values(), chosenName))
      stable.delete(chosenName(item))
      this.#stableNames.set(item.family, stable)
    }
    for (const [group, { field, expected, actual }] of this.#differences(other)) {
      if (field === undefined) continue
      const isKey = expected === undefined || actual === undefined
      const known = isKey ? this.#varyingKeys : this.#varying
      known.set(group, (known.get(group) ?? new Set<string>()).add(isKey ? this.#parentOf(field, group, other) : field))
    }
  }

  differences(actual: Snapshot): Array<Difference> {
    return this.#differences(actual).map(([, difference]) => difference)
  }

  /** How differences name an object. */
  titleOf(item: Item): string {
    return `${item.kind} ${this.#shownName(item)}`.trim()
  }

  /** Whether a field of an object, or with no field any of its `data`, is known to vary by chance. */
  varies(item: Item, field?: string): boolean {
    const fields = this.#varying.get(`${item.family} ${this.#shownName(item)}`) ?? new Set<string>()
    return field === undefined ? [...fields].some((each) => each.startsWith("data.")) : fields.has(field)
  }

  /**
   * What a run has destroyed of this state, and so has made anew, although the undisturbed run did not in the same
   * `steps`. A value of a Secret counts only if it is generated, since any other can be worked out again.
   */
  lostIn(actual: Snapshot, steps: ReadonlyArray<Expected>): string | undefined {
    if (actual.losses.length === 0) return undefined
    const present = new Set(Array.from(itemsOf(this.snapshot, actual).values(), (item) => this.titleOf(item)))
    const describe = ({ item, field }: Loss): string => [this.titleOf(item), field].filter(Boolean).join(": ")
    const matters = ({ item, field }: Loss): boolean =>
      !this.#isIgnored(item.kind, field) &&
      (field === undefined || this.varies(item, field)) &&
      present.has(this.titleOf(item))
    const intended = new Set(steps.flatMap(({ snapshot }) => snapshot.losses.map(describe)))
    const lost = actual.losses.find((loss) => matters(loss) && !intended.has(describe(loss)))
    return lost && `${describe(lost)} was ${lost.field ? "replaced" : "deleted and made anew"}`
  }

  #shownName(item: Item): string {
    const name = chosenName(item)
    return this.#stableNames.get(item.family)?.has(name) === false ? name.replace(/[^/]*$/, "*") : name
  }

  /** The longest start of a path, up to a dot or a bracket, that both runs have. */
  #parentOf(field: string, group: string, other: Snapshot): string {
    const sides = [this.#groups(this.snapshot, other), this.#groups(other, this.snapshot)]
    const paths = sides.map((groups) => groups.get(group)?.members.flatMap((fields) => [...fields.keys()]) ?? [])
    const starts = Array.from(field.matchAll(/[.[]/g), ({ index }) => field.slice(0, index + 1))
    return starts.findLast((start) => paths.every((side) => side.some((path) => path.startsWith(start)))) ?? field
  }

  /** Objects with made-up names cannot be paired by name, so they are grouped by what their names have in common. */
  #groups(snapshot: Snapshot, other: Snapshot): Map<string, Group> {
    const groups = new Map<string, Group>()
    for (const item of itemsOf(snapshot, other).values()) {
      const { kind, family, fields } = item
      if (this.#isIgnored(kind)) continue
      const shown = this.#shownName(item)
      const group = groups.get(`${family} ${shown}`) ?? { title: `${kind} ${shown}`.trim(), kind, members: [] }
      groups.set(`${family} ${shown}`, group)
      group.members.push(fields)
    }
    return groups
  }

  #fieldDifferences(key: string, { title, kind }: Group, expected: Fields, actual: Fields): Array<Difference> {
    const varyingKeys = [...(this.#varyingKeys.get(key) ?? [])]
    const under = (fields: Fields, start: string): number =>
      [...fields.keys()].filter((path) => path.startsWith(start)).length
    const counts = varyingKeys
      .filter(
        (start) =>
          /[.[]$/.test(start) && !this.#isIgnored(kind, start) && under(expected, start) !== under(actual, start),
      )
      .map((start) => ({
        object: title,
        field: start.slice(0, -1),
        expected: `${under(expected, start)} values`,
        actual: `${under(actual, start)} values`,
      }))
    const values = [...new Set([...expected.keys(), ...actual.keys()])].flatMap((field) => {
      const wanted = expected.get(field)
      const found = actual.get(field)
      if (wanted === found || this.#isIgnored(kind, field)) return []
      const isChance =
        wanted !== undefined && found !== undefined
          ? this.#varying.get(key)?.has(field)
          : varyingKeys.some((start) => field.startsWith(start))
      return isChance ? [] : [{ object: title, field, expected: wanted, actual: found }]
    })
    return [...counts, ...values]
  }

  #differences(snapshot: Snapshot): Array<readonly [group: string, difference: Difference]> {
    const expected = this.#groups(this.snapshot, snapshot)
    const actual = this.#groups(snapshot, this.snapshot)
    return [...new Map([...expected, ...actual])].flatMap(([key, group]) => {
      const unpaired = [...(actual.get(key)?.members ?? [])]
      // Each expected object takes the one that is most like it.
      const differences = (expected.get(key)?.members ?? []).flatMap((fields): Array<Difference> => {
        const candidates = unpaired.map((other, index) => ({
          index,
          found: this.#fieldDifferences(key, group, fields, other),
        }))
        const [best] = candidates.sort((left, right) => left.found.length - right.found.length)
        if (best === undefined) return [{ object: group.title, expected: "present" }]
        unpaired.splice(best.index, 1)
        return best.found
      })
      const extra = unpaired.map((): Difference => ({ object: group.title, actual: "present" }))
      return [...differences, ...extra].map((difference) => [key, difference] as const)
    })
  }
}
