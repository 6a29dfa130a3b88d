/**
 * What the server sends (see views.py), and the shapes that the modules share.
 *
 * @typedef {[number, number]} Point
 * @typedef {{start_s: number, stop_s: number}} Span
 * @typedef {{name: string, colour: string}} Target
 * @typedef {{name: string, time_s: number, duration_s: number}} Cue
 * @typedef {{reason: string, spans: [number, number][]}} Unobserved
 *
 * @typedef {object} Thing A tracked object or person.
 * @property {string} target
 * @property {string} instance
 * @property {string} name
 * @property {string} colour
 * @property {boolean} person
 * @property {number} seen_s
 *
 * @typedef {object} Recording
 * @property {string} folder
 * @property {"looks" | "contact"} job
 * @property {number} width
 * @property {number} height
 * @property {Target[]} targets
 * @property {Thing[]} things
 * @property {number[]} track_things For each track, its place in `things`.
 * @property {Unobserved[]} unobserved
 * @property {Cue[]} cues
 * @property {number | null} threshold
 * @property {number | null} px_per_degree
 * @property {string | null} chosen
 * @property {boolean} can_choose
 * @property {(Span & {dx_px: number, dy_px: number})[]} offsets
 * @property {{name: string, picture: string}[]} taught
 * @property {boolean} blind_coded
 * @property {string[]} warnings
 *
 * @typedef {[string, string, number, number, number | null, string, string]} Row
 * @typedef {{kind: string, action: string, who: string, start_s: number | null}} LastEdit
 * @typedef {{version: string, looks: Row[], misses: Row[], last_edit: LastEdit | null}} Coding
 *
 * @typedef {Span & {target: string, instance?: string}} Mark
 * @typedef {Span & {target: string, instance: string, confidence: number | null, review: string, reviewer: string, miss: boolean}} Look
 *
 * @typedef {object} Frame
 * @property {Uint8Array<ArrayBuffer>} jpeg Empty where the video is lost.
 * @property {Point | null} gaze
 * @property {Point | null} recorded
 * @property {{track: number, points: Point[]}[]} outlines
 *
 * @typedef {Span & {instance?: string, review?: string, miss?: boolean}} Bar
 *
 * @typedef {object} Lane A row of the timeline.
 * @property {string} name
 * @property {string} colour
 * @property {string} target
 * @property {string} [instance] Absent where the row holds every instance of its target.
 * @property {Bar[]} bars
 * @property {Float32Array} [scores]
 * @property {boolean} [dimmed]
 */
export {};
