/** Holds the stage's place until its drawings have come. */
export const EMPTY_STAGE = <div className="empty-stage" />
