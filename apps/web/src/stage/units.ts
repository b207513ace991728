/**
 * How far beyond its own feet a figure's hand gets in a lunge, and then some for the other's chest.
 * It is in stage units, of which a person stands about 170 tall.
 */
export const LUNGE = 96
