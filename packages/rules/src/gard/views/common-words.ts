import { ACTIONS, CARDS, REACTIONS } from '../round/choices'
import { LADDER } from '../round/ladder'
import { GRADES } from '../round/rolls'
import { SKILLS } from '../sheet/skills'
import { WEAPONS } from '../sheet/weapon'

const OF_EVERY_ROUND = `pair how rolls skill value faces grade round cards weapons from to card winner lead action reaction
  kind resting hits hit on weapon perfect order first second subFights pairs between distance guard bodyPoints now
  revealed moved led acted reacted exchanged struck rolled held heldLead dice damage total armour injured modifiers`

export const COMMON_WORDS = [
  ...OF_EVERY_ROUND.split(/\s+/),
  ...[CARDS, ACTIONS, REACTIONS, GRADES, LADDER, SKILLS].flat(),
  ...Object.values(WEAPONS).flatMap(({ name, damage }) => [name, damage]),
]
