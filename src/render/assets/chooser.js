// @ts-check
// The list of games, which can be searched.

/** More rows than this are slow to lay out, and nobody reads them. */
const MOST_ROWS = 200;

/** @type {{cells: string[], words: string}[]} made when the list is first opened */
const summaries = [];

/**
 * @param {Game} game
 * @returns {{cells: string[], words: string}} its row, and all that a search looks in
 */
function summarise(game) {
    const cells = [String(game.number), game.title, knownTag(game, "Date"), game.result, game.set.variant];
    return { cells, words: folded([...cells.slice(1), ...game.tags.map((tag) => tag[1])].join(" ")) };
}

/**
 * @param {string} text
 * @returns {string} in lower case, and without accents
 */
function folded(text) {
    return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}

/**
 * @param {string[]} cells
 * @returns {HTMLElement}
 */
function writeRow([number, title, ...rest]) {
    const link = Object.assign(element("a", "", title), { href: `#${number}` });
    return element("tr", "", ...[number, link, ...rest].map((cell) => element("td", "", cell)));
}

/** Lists the games that have every word of the search, or that number. */
function listGames() {
    while (summaries.length < data.games.length) summaries.push(summarise(readGame(summaries.length + 1)));
    const wanted = folded(one("#search").value).split(/\s+/).filter(Boolean);
    const found = summaries.filter(({ cells, words }) =>
        cells[0] === wanted.join() || wanted.every((word) => words.includes(word)));
    one("#chooser tbody").replaceChildren(...found.slice(0, MOST_ROWS).map(({ cells }) => writeRow(cells)));
    one("#chooser output").textContent = found.length === 0 ? "No game has those words."
        : found.length > MOST_ROWS ? `${found.length - MOST_ROWS} more: search to narrow the list.` : "";
}

function openChooser() {
    listGames();
    one("#chooser").showModal();
    one("#search").select();
}
