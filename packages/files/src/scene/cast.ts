import { type FighterId, type Named, ok, type Result, refuse } from '@holmgang/rules'

/** A scene's fighters. The file calls them by name, and the engine by id. */
export class Cast {
  readonly fighters: readonly { readonly id: FighterId; readonly sheet: Named }[]

  constructor(sheets: readonly Named[]) {
    this.fighters = sheets.map((sheet, index) => ({ id: `f${index + 1}`, sheet }))
  }

  idOf(name: string): Result<FighterId, 'invalid'> {
    const found = this.fighters.find(({ sheet }) => comparable(sheet.name) === comparable(name))
    const names = this.fighters.map(({ sheet }) => sheet.name).join(', ')
    return found ? ok(found.id) : refuse('invalid', `there is no fighter "${name}"; the fighters are ${names}`)
  }

  /** A message from the engine, with names in place of its ids. */
  withNames(message: string): string {
    return message.replace(/\bf\d+\b/g, (id) => this.nameOf(id))
  }

  nameOf(id: FighterId): string {
    return this.fighters.find((fighter) => fighter.id === id)?.sheet.name ?? id
  }
}

/** An Å can be one character or two, and nobody can see which. */
export function comparable(name: string): string {
  return name.trim().normalize('NFC')
}
