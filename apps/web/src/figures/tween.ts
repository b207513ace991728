import { animateValue, easeInOut, interpolate } from 'framer-motion'
import type { Pose } from './pose'

/** Moves through the poses in turn, and gives the way to stop. */
export function tween(poses: readonly Pose[], duration: number, show: (pose: Pose) => void): () => void {
  const poseAt = interpolate([...poses.keys()], [...poses], { ease: easeInOut })
  const animation = animateValue({
    keyframes: [0, poses.length - 1],
    ease: 'linear',
    duration,
    onUpdate: (progress) => show({ ...poseAt(progress) }),
  })
  return () => animation.stop()
}
