/** What means something anywhere in a line, in CommonMark, in GitHub's Markdown or in a chat's. */
const MARKUP = /[\\`*_[\]<>&|~$#@^]|:(?=[^\s\d])|(?<=www)\./gi
/** What means something at the start of one. */
const OPENER = /^(\d*)([-+=.)])/

/** P14: one line of Markdown that reads as this text, and as nothing else. */
export function plain(text: string): string {
  return text.replace(/\s+/g, ' ').trim().replace(MARKUP, '\\$&').replace(OPENER, '$1\\$2')
}

export function strong(text: string | undefined): string {
  return text?.trim() ? `**${plain(text)}**` : ''
}

/** Someone's own words, with their paragraphs and lines. */
export function quoted(text: string): string {
  const paragraphs = text.split(/\n\s*\n/).map((paragraph) => paragraph.split('\n').map(plain).filter(Boolean))
  return paragraphs.map((lines) => `> ${lines.join('\\\n> ')}`).join('\n>\n')
}

/** The first row is the head. */
export function table([head = [], ...body]: readonly (readonly string[])[]): string {
  const row = (cells: readonly string[]) => `| ${cells.join(' | ')} |`
  return [head.map(plain), head.map(() => '---'), ...body.map((cells) => cells.map(plain))].map(row).join('\n')
}
