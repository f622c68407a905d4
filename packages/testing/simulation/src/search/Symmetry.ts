import type { KubeRequest } from "@kubeverb/core"
import type { Scenario } from "../options.ts"
import { bodyText, type Journal, type Point } from "../run/Journal.ts"

/** What differs between any two objects: uids, versions, times, and a hash of those. */
const incidental =
  /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|"(?:resourceVersion|kubeverb\.dev\/applied-hash)":"[^"]*"|\d{4}-\d\d-\d\dT[\d:.]+Z/g

const word = (names: ReadonlyArray<string>): RegExp =>
  new RegExp(`(?<![A-Za-z0-9])(?:${names.map((name) => name.replace(/\W/g, "\\$&")).join("|")})(?![A-Za-z0-9])`, "g")

const textOf = (request: KubeRequest | undefined): string =>
  request ? `${request.method} ${request.path} ${JSON.stringify(request.query)} ${bodyText(request)}` : ""

/** For each name that the steps treat exactly as they treat another, the first such name. */
const interchangeable = ({ cluster }: Scenario, { stepRequests }: Journal): Map<string, string> => {
  const seeds = cluster.objects?.filter(({ kind }) => kind !== "CustomResourceDefinition") ?? []
  const texts = [
    ...seeds.map((object) => JSON.stringify(object)),
    ...stepRequests.map(({ step, request }) => `${step} ${textOf(request)}`.replace(incidental, "")),
  ]
  const names = new Set(stepRequests.flatMap(({ name }) => name ?? []))
  const treatment = (name: string): string =>
    texts.flatMap((text) => (word([name]).test(text) ? text.replace(word([name]), "*") : [])).join("\n")
  const groups = [...Map.groupBy(names, treatment).values()].filter(({ length }) => length > 1)
  return new Map(groups.flatMap((group) => group.map((name) => [name, group[0] ?? name])))
}

/** Which objects of a scenario are interchangeable, as its undisturbed run shows. */
export class Symmetry {
  readonly #names: ReadonlyMap<string, string>
  readonly #pattern: RegExp
  readonly #namesByUid: ReadonlyMap<string, string>

  constructor(scenario: Scenario, undisturbed: Journal) {
    this.#names = interchangeable(scenario, undisturbed)
    this.#namesByUid = undisturbed.namesByUid
    this.#pattern = word([...this.#names.keys()].sort((left, right) => right.length - left.length))
  }

  /** A text that is the same whichever of the interchangeable objects it names. */
  generalize(text: string): string {
    return this.#names.size === 0 ? text : text.replace(this.#pattern, (name) => this.#names.get(name) ?? name)
  }

  /** All of a request that does not depend on which of those objects it is for. */
  shapeOf({ text, sent }: Point): string {
    return this.generalize(`${text} ${textOf(sent).replace(incidental, "")}`)
  }

  /** The requests that the program makes alike for each of those objects in a step, but for the first and the last object. */
  inTheMiddle(points: ReadonlyArray<Point>): Array<Point> {
    if (this.#names.size === 0) return []
    // A request may be for an object that it knows only by its uid, as in the name of a field manager.
    const asName = (text: string): string => this.#namesByUid.get(text) ?? ""
    const namesIn = ({ sent }: Point): string =>
      [...new Set(textOf(sent).replace(incidental, asName).match(this.#pattern))].join()
    return [...Map.groupBy(points, (point) => `${point.step} ${this.shapeOf(point)}`).values()].flatMap((alike) => {
      const names = alike.map(namesIn)
      return alike.filter((_, index) => names[index] !== names[0] && names[index] !== names.at(-1))
    })
  }
}
