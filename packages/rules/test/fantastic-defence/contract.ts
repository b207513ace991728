/** The bars move in fifths, and the table hears each count in the turn order. */
export const publicNumbers = ['now', 'initiative', 'count']

/** Anyone can see what ails a fighter, and the dice that are thrown. */
export const publicWords = ['ailments', 'dice']
