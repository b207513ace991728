/** The bars move in fifths. */
export const publicNumbers = ['now']

/** The turn order is seen, though the totals behind it are not, and so are the dice that are thrown. */
export const publicWords = ['order', 'up', 'dice']
