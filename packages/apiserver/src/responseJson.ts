let last: { readonly value: unknown; readonly text: string } | undefined

/** What is sent, as JSON. It never changes afterwards, and the result of a write goes to the writer and then to each watch. */
export const responseJson = (value: unknown): string => {
  if (last === undefined || last.value !== value) last = { value, text: JSON.stringify(value) }
  return last.text
}
