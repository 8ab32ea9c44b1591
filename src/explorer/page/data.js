// What the command writes into the page. All the rules of the game are in here.

/**
 * A place is a square or a vertex. A site is one piece's own number for a place.
 *
 * @typedef {object} Data
 * @property {string | null} source
 * @property {string} setting
 * @property {Ground} ground
 * @property {Place[]} places
 * @property {Piece[]} pieces
 * @property {number[]} start
 * @property {number[]} bad
 * @property {number[][][]} tables For each table and site, the sites that one move leads to.
 * @property {Turn[]} turns
 * @property {boolean} isLockstep Whether one piece's move decides the others'.
 * @property {Constraints | null} constraints
 * @property {Goal | null} goal
 * @property {Pursuit | null} pursuit
 * @property {Words} words
 */

/**
 * Lengths are in cells, from the top left.
 *
 * @typedef {[number, number]} Point
 * @typedef {{ ends: number[], curve: Point[], owner: number | null, isPrivate: boolean }} Edge
 * @typedef {object} Ground
 * @property {Point} size
 * @property {{ files: string[], ranks: string[] } | null} board
 * @property {Edge[]} edges
 * @property {boolean} isDirected
 *
 * @typedef {object} Place
 * @property {string} name As an address has it.
 * @property {string} told As a sentence has it.
 * @property {string} quoted As a message has it.
 * @property {string} short As a picture has it.
 * @property {Point} centre
 * @property {Point | null} nameAt
 * @property {boolean} isDark
 * @property {string | null} tint
 */

/**
 * @typedef {object} Piece
 * @property {string} noun
 * @property {number[]} places For each site.
 * @property {number[]} order Its places, as the rows or columns of the matrix.
 * @property {number} table Its moves when it is by itself.
 * @property {Point[] | null} leaps Its moves on an open board.
 *
 * @typedef {{ piece: number, table: number }[]} Step The pieces that move at once.
 * @typedef {object} Turn
 * @property {string} name
 * @property {string} rules For a game that begins in this turn.
 * @property {Step[]} steps
 * @property {number[]} needed The pieces that hold all up, if they cannot move.
 * @property {number[][] | null} parities The ways in which the pieces' counts of moves can be even
 *   and odd, if the schedule ties them together.
 */

/**
 * @typedef {object} Constraints
 * @property {number[] | null} classes For each place. No two pieces stand in one class.
 * @property {boolean[][]} crossings Whether two moves may be made at once, by whether the first
 *   ends where the second began, and then by whether the second ends where the first began.
 *
 * @typedef {{ places: number[], isShunned: boolean }} Need
 * @typedef {{ needs: Need[], shared: number | null }} Pattern It is no goal if `shared` is bad.
 * @typedef {{ patterns: Pattern[], hasTargets: boolean, isForbidden: boolean }} Goal
 *
 * @typedef {object} Pursuit
 * @property {number[]} values 0 for a draw, and else the plies plus one, negative if the second
 *   side wins.
 */

/**
 * Sentences have holes, such as `{moves}`.
 *
 * @typedef {[string, string]} Noun One, and several.
 * @typedef {object} Words
 * @property {Noun} step
 * @property {Noun} place
 * @property {string} goal
 * @property {string} solved
 * @property {string} solvable
 * @property {{ atOnce: string, reached: string, failure: string }} outcomes
 * @property {Causes} causes
 *
 * @typedef {object} Causes
 * @property {string} sharedStart
 * @property {string} oneColourStart
 * @property {string} forbiddenEnd
 * @property {{ sentence: string, end: string }[]} outOfReach For each piece.
 * @property {string} targetParity
 * @property {string} blocked
 * @property {string} stuck
 * @property {string} apart
 * @property {string} reach
 * @property {string} parity
 * @property {string} onlyBad
 * @property {string} exhausted
 */

export {};
