import { stripVTControlCharacters } from "node:util"

/** Text from a cluster or a file, with nothing left that a terminal would obey. Line feeds and tabs stay. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, "")
