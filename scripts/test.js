import { exitWith } from '../launcher/obstacle.js'
import { runSuite } from './steps/suites.js'

await exitWith(() => runSuite('quick'))
