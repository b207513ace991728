export { ARCHIVE_FORMAT, ARCHIVE_VERSION, type Archive, readArchive } from './archive'
export { type Miss, missesOf } from './scene/expect'
export { playScene, type Report, type SceneResult } from './scene/play'
export { readScene, type Scene } from './scene/read'
