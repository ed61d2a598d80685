// @ts-check
// Which game and turn are shown, and the keys, clicks and addresses that change that.

/** Browsers limit how often the address may change. */
const ADDRESS_MILLISECONDS = 100;

/** @type {{game: Game, places: Place[], place: Place}} */
let shown;
let isFlipped = false;
let addressTimer = 0;

/** @param {string} text nothing hides the notice */
function notify(text) {
    one("#notice").textContent = text;
}

/** @returns {Place | undefined} the turn whose place the current variation takes */
function branchOf() {
    return lineTo(shown.place).reverse()
        .find((place) => place.parent && place.parent.children[0] !== place)?.parent?.children[0];
}

function updateControls() {
    const { game, place } = shown;
    /** @type {Record<string, boolean>} */
    const isIdle = {
        start: !place.parent,
        back: !place.parent,
        forward: place.children.length === 0,
        end: place.children.length === 0,
        nextLine: (place.parent?.children.length ?? 0) < 2,
        leaveLine: !branchOf(),
        previousGame: game.number === 1,
        nextGame: game.number === data.games.length,
    };
    for (const [action, idle] of Object.entries(isIdle)) one(`[data-action="${action}"]`).disabled = idle;
    one("#games span").textContent = `${game.number} of ${data.games.length}`;
}

function writeAddress() {
    const address = `#${shown.game.number}${shown.place.index ? `.${shown.place.index}` : ""}`;
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => history.replaceState(null, "", address), ADDRESS_MILLISECONDS);
}

/** @param {Place | null | undefined} place nothing happens where there is none */
function goTo(place) {
    if (!place) return;
    const { game } = shown;
    const view = { set: game.set, isFlipped };
    const slots = slotsAt(game.set, place);
    const isOneTurnOn = place.parent === shown.place;
    shown.place = place;
    notify("");
    drawBoard(view, place, slots);
    drawSides(view, game, place, slots);
    if (isOneTurnOn) slideMen(view, place);
    if (place.parent) one("main").classList.remove("is-unsolved");
    one("#fen").textContent = fenOf(game.set, place, slots);
    updateControls();
    revealTurn(place);
    writeAddress();
}

/** @param {number} number counting from 1; nothing happens where there is no such game */
function showGame(number) {
    if (!data.games[number - 1]) return;
    const game = readGame(number);
    const { places, items } = readScore(game);
    shown = { game, places, place: places[0] };
    writeNotes(game, items);
    one("main").classList.toggle("is-unsolved", Boolean(game.problem) && places.length > 1);
    goTo(shown.place);
}

/** @param {number} distance */
function changeLine(distance) {
    const choices = shown.place.parent?.children ?? [shown.place];
    goTo(choices.at((choices.indexOf(shown.place) + distance) % choices.length));
}

function goToEnd() {
    let { place } = shown;
    while (place.children.length > 0) place = place.children[0];
    goTo(place);
}

/** @type {Record<string, () => void>} */
const actions = {
    start: () => goTo(shown.places[0]),
    back: () => goTo(shown.place.parent),
    forward: () => goTo(shown.place.children[0]),
    end: goToEnd,
    nextLine: () => changeLine(1),
    previousLine: () => changeLine(-1),
    leaveLine: () => goTo(branchOf()),
    nextGame: () => showGame(shown.game.number + 1),
    previousGame: () => showGame(shown.game.number - 1),
    choose: openChooser,
    explain: () => one("#rules").showModal(),
    close: () => one("dialog[open]").close(),
    flip: () => {
        isFlipped = !isFlipped;
        goTo(shown.place);
    },
};

/** @type {Record<string, string>} */
const actionOfKey = {
    home: "start", arrowleft: "back", arrowright: "forward", end: "end",
    arrowdown: "nextLine", arrowup: "previousLine", escape: "leaveLine",
    n: "nextGame", p: "previousGame", "/": "choose", "?": "explain", f: "flip",
};

/**
 * While the list or the rules are open, the keys are theirs.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
    const action = actionOfKey[event.key.toLowerCase()];
    if (event.key === "Enter" && event.target === one("#search")) one("#chooser tbody a")?.click();
    if (!action || one("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    actions[action]();
}

/**
 * The left half of the board goes back, and the right half forward.
 * @param {MouseEvent} event
 */
function onClick(event) {
    if (!(event.target instanceof Element)) return;
    const button = event.target.closest("button");
    const link = event.target.closest("#chooser tbody tr")?.querySelector("a");
    const box = one("#board").getBoundingClientRect();
    if (button?.dataset.action) {
        actions[button.dataset.action]();
    } else if (button) {
        goTo(shown.places[Number(button.dataset.place)]);
    } else if (link && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        actions.close();
        showGame(Number(link.hash.slice(1)));
    } else if (event.composedPath().includes(one("#board"))) {
        actions[event.clientX < box.left + box.width / 2 ? "back" : "forward"]();
    }
}

/** An address that ends in #2 opens the second game, and #2.15 opens it at its 15th turn. */
function followAddress() {
    const address = location.hash || "#1";
    const [, number, index = 0] = address.match(/^#(\d+)(?:\.(\d+))?$/) ?? [];
    const count = data.games.length;
    const exists = Boolean(data.games[Number(number) - 1]);
    showGame(exists ? Number(number) : 1);
    goTo(exists ? shown.places[Number(index)] : null);
    if (!exists) notify(`The link ${address} leads nowhere: this page has ${count} game${count === 1 ? "" : "s"}.`);
    else if (!shown.places[Number(index)]) notify(`The link ${address} leads nowhere: this game has no turn ${index}.`);
}

addEventListener("DOMContentLoaded", () => {
    readData(one("#data").textContent);
    if (data.games.length === 0) return notify("This page has no games.");
    isFlipped = data.layout.isFlipped;
    one("main").hidden = false;
    one("#games").hidden = data.games.length < 2;
    followAddress();
    addEventListener("hashchange", followAddress);
    addEventListener("keydown", onKey);
    addEventListener("click", onClick);
    one("#search").addEventListener("input", listGames);
});
