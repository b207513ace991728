/** A reason why the server cannot start that its host can mend. It is shown as it is, with no stack. */
export class StartError extends Error {}
