// @ts-check
// Replays the page's games. It knows no rules and draws nothing of its own: each turn's button
// carries the new contents of the board's parts that the turn changes.
"use strict";

/**
 * A position in a game's tree.
 * @typedef {object} Place
 * @property {number} number its rank in the order of writing; 0 for the start
 * @property {Place | null} parent
 * @property {Place[]} children the main continuation first
 * @property {HTMLElement | null} button the turn that leads here
 */

/**
 * @typedef {object} Game
 * @property {HTMLElement} article
 * @property {SVGSVGElement} board
 * @property {SVGGElement[]} parts
 * @property {string[]} start each part's contents at the start
 * @property {Place[]} places
 * @property {Place} place the one that is shown
 */

const SLIDE_MILLISECONDS = 160;
const HIGHLIGHT = "<rect class='moved' width='100' height='100'/>";

/** @type {HTMLElement[]} */
const articles = [];
/** @type {Map<HTMLElement, Game>} */
const games = new Map();
/** @type {Game | undefined} */
let shown;

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any}
 */
function one(selector, within = document) {
    return within.querySelector(selector);
}

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {any[]}
 */
function all(selector, within = document) {
    return [...within.querySelectorAll(selector)];
}

/**
 * A variation takes the place of the turn before it.
 * @param {HTMLElement} article
 * @returns {Place[]}
 */
function readTree(article) {
    /** @type {Place} */
    let place = { number: 0, parent: null, children: [], button: null };
    const places = [place];
    /** @type {Place[]} */
    const enclosing = [];
    for (const element of all(".turn, .open, .close", article)) {
        if (element.matches(".open")) {
            enclosing.push(place);
            place = place.parent ?? place;
        } else if (element.matches(".close")) {
            place = enclosing.pop() ?? place;
        } else {
            /** @type {Place} */
            const next = { number: places.length, parent: place, children: [], button: element };
            place.children.push(next);
            places.push(next);
            place = next;
        }
    }
    return places;
}

/**
 * A game is read only when it is first shown, so that a page of thousands opens quickly.
 * @param {HTMLElement} article
 * @returns {Game}
 */
function gameOf(article) {
    let game = games.get(article);
    if (!game) {
        const places = readTree(article);
        const parts = all(".part", article);
        const start = parts.map((part) => part.innerHTML);
        game = { article, board: one(".board", article), parts, start, places, place: places[0] };
        games.set(article, game);
    }
    return game;
}

/**
 * @param {Game} game
 * @returns {string[]} each part's contents at the game's place
 */
function contentsOf(game) {
    /** @type {string[]} */
    const latest = [];
    for (let place = game.place; place.parent; place = place.parent) {
        for (const change of place.button?.dataset.draw?.split("|") ?? []) {
            const colon = change.indexOf(":");
            latest[Number(change.slice(0, colon))] ??= change.slice(colon + 1);
        }
    }
    return game.start.map((contents, part) => latest[part] ?? contents);
}

/**
 * @param {Place} place
 * @returns {number[][]} the parts that each step of its turn leaves and reaches
 */
function stepsOf(place) {
    const steps = place.button?.dataset.steps?.match(/\d+-\d+/g) ?? [];
    return steps.map((step) => step.split("-").map(Number));
}

/** @param {Game} game */
function drawBoard(game) {
    const moved = stepsOf(game.place).flat();
    contentsOf(game).forEach((contents, part) => {
        game.parts[part].innerHTML = `${moved.includes(part) ? HIGHLIGHT : ""}<g>${contents}</g>`;
    });
}

/** @param {Game} game */
function slideMen(game) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    for (const step of stepsOf(game.place)) {
        const [from, to] = step.map((part) => game.parts[part].transform.baseVal[0].matrix);
        game.parts[step[1]].lastElementChild?.animate(
            { transform: [`translate(${from.e - to.e}px, ${from.f - to.f}px)`, "none"] },
            { duration: SLIDE_MILLISECONDS, easing: "ease-out" },
        );
    }
}

/** @param {Game} game */
function updateControls({ article, board, place }) {
    const index = articles.indexOf(article);
    /** @type {Record<string, boolean>} */
    const isIdle = {
        start: !place.parent,
        back: !place.parent,
        forward: place.children.length === 0,
        end: place.children.length === 0,
        nextLine: (place.parent?.children.length ?? 0) < 2,
        previousGame: index === 0,
        nextGame: index === articles.length - 1,
    };
    for (const button of all("nav button")) {
        button.disabled = isIdle[button.dataset.action] ?? false;
    }
    one("#fen").textContent = (place.button ?? board).dataset.fen;
}

/**
 * Scrolls the notes, and nothing around them, so that the turn and a line after it can be read.
 * @param {Game} game
 */
function revealTurn({ article, place }) {
    const notes = one(".notes", article);
    const view = notes.getBoundingClientRect();
    const turn = place.button?.getBoundingClientRect();
    if (!turn) notes.scrollTop = 0;
    else if (turn.top < view.top || turn.bottom + turn.height > view.bottom)
        notes.scrollTop += turn.top - view.top - view.height / 4;
}

/**
 * @param {Game} game
 * @param {Place | null | undefined} place nothing happens where there is none
 */
function goTo(game, place) {
    if (!place) return;
    const isOneTurnOn = place.parent === game.place;
    game.place.button?.removeAttribute("aria-current");
    game.place = place;
    place.button?.setAttribute("aria-current", "step");
    drawBoard(game);
    updateControls(game);
    if (isOneTurnOn) slideMen(game);
    revealTurn(game);
}

/** @param {number} index nothing happens where there is no such game */
function showGame(index) {
    const article = articles[index];
    if (!article) return;
    shown?.article.classList.remove("shown");
    shown = gameOf(article);
    article.classList.add("shown");
    article.append(one("#controls"), one("#fen"));
    one("#controls").hidden = one("#fen").hidden = false;
    one("#chooser").selectedIndex = index;
    document.title = one("h1", article).textContent;
    goTo(shown, shown.place);
}

/**
 * @param {Game} game
 * @param {number} distance
 */
function changeLine(game, distance) {
    const choices = game.place.parent?.children ?? [game.place];
    goTo(game, choices.at((choices.indexOf(game.place) + distance) % choices.length));
}

/** @param {Game} game */
function goToEnd(game) {
    let place = game.place;
    while (place.children.length > 0) place = place.children[0];
    goTo(game, place);
}

/** @param {Game} game */
function flip({ board }) {
    const ground = one(".ground", board);
    if (ground.hasAttribute("transform")) ground.removeAttribute("transform");
    else ground.setAttribute("transform", `rotate(180 ${ground.dataset.centre})`);
    for (const row of all(".row", board)) {
        const spots = [...row.children].map((child) => child.getAttribute("transform"));
        for (const child of row.children) child.setAttribute("transform", spots.pop());
    }
}

/** @type {Record<string, (game: Game) => void>} */
const actions = {
    start: (game) => goTo(game, game.places[0]),
    back: (game) => goTo(game, game.place.parent),
    forward: (game) => goTo(game, game.place.children[0]),
    end: goToEnd,
    nextLine: (game) => changeLine(game, 1),
    previousLine: (game) => changeLine(game, -1),
    nextGame: (game) => showGame(articles.indexOf(game.article) + 1),
    previousGame: (game) => showGame(articles.indexOf(game.article) - 1),
    flip,
};

/** @type {Record<string, string>} */
const actionOfKey = {
    home: "start",
    arrowleft: "back",
    arrowright: "forward",
    end: "end",
    arrowdown: "nextLine",
    arrowup: "previousLine",
    n: "nextGame",
    p: "previousGame",
    f: "flip",
};

/** @param {KeyboardEvent} event */
function onKey(event) {
    const action = actionOfKey[event.key.toLowerCase()];
    if (!shown || !action || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.target instanceof HTMLSelectElement && action.endsWith("Line")) return;
    event.preventDefault();
    actions[action](shown);
}

/**
 * The left half of the board goes back, and the right half forward.
 * @param {MouseEvent} event
 */
function onClick(event) {
    if (!shown || !(event.target instanceof Element)) return;
    const button = event.target.closest("button");
    const box = shown.board.getBoundingClientRect();
    if (button?.dataset.action) {
        actions[button.dataset.action](shown);
    } else if (button) {
        goTo(shown, shown.places.find((place) => place.button === button));
    } else if (event.composedPath().includes(shown.board)) {
        actions[event.clientX < box.left + box.width / 2 ? "back" : "forward"](shown);
    }
}

/** Lists the games that have arrived whole since the last call, and shows the first. */
function listGames() {
    const isLoading = document.readyState === "loading";
    let article = articles.length > 0 ? articles.at(-1)?.nextElementSibling : one("article");
    for (; article && (article.nextElementSibling || !isLoading); article = article.nextElementSibling) {
        articles.push(article);
        one("#chooser").add(new Option(`${articles.length}. ${one("h1", article).textContent}`));
    }
    if (articles.length > 1) one("#games").hidden = false;
    if (shown) updateControls(shown);
    else showGame(0);
}

/** An address that ends in #2 opens the second game, and #2.15 opens it at its 15th turn. */
function followAddress() {
    const [game, turn] = location.hash.slice(1).split(".").map(Number);
    showGame(game - 1);
    if (shown && articles[game - 1]) goTo(shown, shown.places[turn || 0]);
}

document.documentElement.classList.add("live");
const whileLoading = setInterval(listGames, 200);
addEventListener("DOMContentLoaded", () => {
    clearInterval(whileLoading);
    listGames();
    followAddress();
});
addEventListener("hashchange", followAddress);
addEventListener("keydown", onKey);
addEventListener("click", onClick);
addEventListener("change", () => showGame(one("#chooser").selectedIndex));
