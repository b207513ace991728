import type { Translation } from '@holmgang/rules/engine'

const english = {
  table: { practice: 'Practice', challenge: '{{name}}’s challenge' },
  pick: {
    title: 'Pick your duellist',
    name: 'Your name',
    nameOptional: 'Your name (optional)',
    make: 'Make the challenge',
    begin: 'Begin the match',
  },
  terms: 'Terms',
  clock: { title: 'Clock', none: 'No clock', seconds: '{{timer}} s a card' },
  opponent: 'Opponent',
  against: 'Against {{name}}',
  strength: 'Strength',
  wait: {
    title: 'Your challenge is out',
    status: 'Waiting for a rival to scan it…',
    qr: 'QR code of the challenge',
    link: 'Challenge link',
    share: 'Share the link',
    message: 'I challenge you to a duel.',
    copy: 'Copy the link',
    copied: 'Copied',
    notCopied: 'Hold the link to copy it',
  },
  accept: { title: '{{name}} challenges you', against: 'Against {{name}}, {{arms}}', accept: 'Accept' },
  undo: {
    asked: 'Oops',
    waiting: '{{name}} is asked to let you take back the last step.',
    title: '{{name}} says “Oops”',
    about: 'Take back the last step, and play it again?',
    allow: 'Allow',
    refuse: 'Refuse',
  },
  claim: {
    gone: '{{name}} has gone offline.',
    title: 'Claim the match',
    asked: 'You claim the match',
    waiting: 'It is yours unless {{name}} comes back in time.',
  },
  giveUp: {
    about: 'If you yield, your opponent wins the whole match.',
    orAgain: 'If you yield, your opponent wins. If you start again, this one counts for nobody.',
    yield: 'Yield',
    again: 'Start again',
  },
  result: {
    victory: 'Victory',
    defeat: 'Defeat',
    draw: 'A draw',
    best: 'Your best moment:',
    matches: 'Matches {{own}}–{{other}}',
  },
  rematch: {
    newPick: 'New pick',
    waiting: 'Waiting for {{name}} to agree…',
    wanted: '{{name}} wants a rematch.',
    gone: '{{name}} is offline.',
  },
  watching: 'You are watching. {{heroes}}–{{enemies}} in matches.',
}

export type Words = Translation<typeof english>
export default english
