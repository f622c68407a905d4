import type { World } from "../run/World.ts"
import type { Symmetry } from "./Symmetry.ts"

/**
 * Tells when a run has rejoined one that passed, so that its remaining steps need not run. A program's memory cannot be
 * read, so the same state is not enough. The same faults must have struck the same requests, and the running process
 * must have made the same kinds of request with the same results, up to a swap of interchangeable objects.
 */
export class Rejoining {
  readonly #passed = new Set<string>()
  readonly #symmetry: Symmetry

  constructor(symmetry: Symmetry) {
    this.#symmetry = symmetry
  }

  /** What identifies a run that is in the expected state after a step, with all its faults over. */
  keyOf({ journal }: World, step: number): string {
    const faults = journal.struck.map(({ fault, point }) => [
      { ...fault, request: undefined },
      point && this.#symmetry.shapeOf(point),
    ])
    const requests = journal.points.slice(journal.pointsBeforeStart).map(({ text, result }) => `${text} ${result}`)
    const experience = [...new Set(requests.map((text) => this.#symmetry.generalize(text)))].sort()
    return `${step} ${JSON.stringify(faults)} ${experience.join()}`
  }

  has(key: string): boolean {
    return this.#passed.has(key)
  }

  /** A run with these keys has passed. */
  add(keys: ReadonlyArray<string>): void {
    for (const key of keys) this.#passed.add(key)
  }
}
