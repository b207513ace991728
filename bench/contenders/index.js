/** Each has a folder, whose `client.js` exports `start(settings)` for a server and `open(servers, spectators)`. */
export const CONTENDERS = {
  holmgang: 'Holmgang',
  socketio: 'bare socket.io',
  durable: 'durable socket.io',
  boardgameio: 'boardgame.io',
  colyseus: 'Colyseus',
}
