/** Thrown by the readers, and made a `ManifestError` by `parse`. `offset` counts from the start of the document. */
export class Refusal extends Error {
  readonly offset: number

  constructor(offset: number, problem: string) {
    super(problem)
    this.offset = offset
  }
}
