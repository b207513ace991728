import type { Refusal } from '@holmgang/protocol'
import type { Response } from 'express'

export function refuse(response: Response, status: number, refusal: Refusal): void {
  response.status(status).json({ refusal })
}
