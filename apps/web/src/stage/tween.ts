import { animateValue, easeInOut, interpolate } from 'framer-motion'
import type { Pose } from './pose'

const MS_A_POSE = 150

/** Moves through the poses in turn, and gives the way to stop. */
export function tween(poses: readonly Pose[], delay: number, show: (pose: Pose) => void): () => void {
  const poseAt = interpolate([...poses.keys()], [...poses], { ease: easeInOut })
  const animation = animateValue({
    keyframes: [0, poses.length - 1],
    ease: 'linear',
    delay,
    duration: poses.length * MS_A_POSE,
    onUpdate: (progress) => show({ ...poseAt(progress) }),
  })
  return () => animation.stop()
}
