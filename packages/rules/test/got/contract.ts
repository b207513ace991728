/** Only the faces of the dice are public. A total is shown with its roller, and all are veiled in that test. */
export const publicNumbers = []

/** Anyone can see that someone means to kill. */
export const publicWords = ['lethal']
