export { readScene, type SceneOptions } from '../engine/scene'
