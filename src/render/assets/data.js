// @ts-check
// Reads the page's data, which page/page.h describes. Nothing here knows a rule of any game.
"use strict";

/**
 * What a variant's games have in common.
 * @typedef {object} GameSet
 * @property {string} variant
 * @property {number} files
 * @property {number} ranks
 * @property {number} firstRank
 * @property {boolean} hasPocket
 * @property {string[]} boards the empty board, from White's side and from Black's
 * @property {string} legend
 * @property {number[]} holders the side that has each holding
 * @property {number[]} start each slot's picture at the usual start
 */

/**
 * A position in a game's tree.
 * @typedef {object} Place
 * @property {number} index its rank in the order of writing; 0 for the start
 * @property {Place | null} parent
 * @property {Place[]} children the main continuation first
 * @property {string} san of the turn that leads here
 * @property {number[][]} steps the slots that each of its steps leaves and reaches
 * @property {number[][]} changes further slots, each with its new picture
 * @property {number[]} victims the slots on which it took something
 * @property {number} side to move
 * @property {number} clock
 * @property {number} number
 * @property {string[]} comments
 */

/**
 * @typedef {object} Game
 * @property {number} number counting from 1
 * @property {GameSet} set
 * @property {string} title
 * @property {string} result
 * @property {string} ending
 * @property {string} problem its stipulation and count of men
 * @property {string[][]} tags
 * @property {string[]} score its start and its movetext
 * @property {string[]} comments
 */

/** @typedef {{place?: Place, comment?: string, word?: string}} Item a turn, a comment or a word */

const data = {
    layout: { digits: "", lastDigits: 0, rights: 0, fields: 0, pockets: 0, holdings: 0, isFlipped: false },
    pictures: [{ markup: "", fen: "" }],
    /** @type {GameSet[]} */
    sets: [],
    /** @type {string[]} each is parsed only when it is needed */
    games: [],
};

/** @param {string} text */
function readData(text) {
    for (const line of text.split("\n")) {
        if (line.startsWith("[")) data.games.push(line);
        if (!line.startsWith("{")) continue;
        const thing = JSON.parse(line);
        if ("digits" in thing) data.layout = thing;
        else if ("variant" in thing) data.sets.push(thing);
        else data.pictures.push(thing);
    }
}

/**
 * @param {number} number counting from 1
 * @returns {Game}
 */
function readGame(number) {
    const [set, title, result, ending, problem, tags, start, words, comments] = JSON.parse(data.games[number - 1]);
    return {
        number, set: data.sets[set - 1], title: title || `Game ${number}`, result, ending, problem,
        tags: inPairs(tags), score: [start, words], comments,
    };
}

/**
 * @param {Game} game
 * @param {string} name
 * @returns {string} nothing where the tag only says that nothing is known
 */
function knownTag({ tags }, name) {
    const value = tags.find((tag) => tag[0].toLowerCase() === name.toLowerCase())?.[1] ?? "";
    return /^[-?.* ]*$/.test(value) ? "" : value.replace(/(\.\?\?)+$/, "");
}

/**
 * @template T
 * @param {T[]} list
 * @returns {T[][]}
 */
function inPairs(list) {
    return list.flatMap((first, i) => (i % 2 ? [] : [[first, list[i + 1]]]));
}

/**
 * @param {string} [code]
 * @returns {number[]}
 */
function readNumbers(code = "") {
    const { digits, lastDigits } = data.layout;
    const numbers = [];
    let high = 0;
    for (const character of code) {
        const digit = digits.indexOf(character);
        if (digit < lastDigits) numbers.push(high * lastDigits + digit);
        high = digit < lastDigits ? 0 : high * (digits.length - lastDigits) + digit - lastDigits;
    }
    return numbers;
}

/**
 * @param {string} word
 * @param {Place} parent
 * @param {number} index
 * @returns {Place}
 */
function readTurn(word, parent, index) {
    const [san, steps, changes, victims] = word.split(/[;!]/);
    return {
        index, parent, children: [], san, comments: [],
        steps: inPairs(readNumbers(steps)), changes: inPairs(readNumbers(changes)), victims: readNumbers(victims),
        side: 1 - parent.side, clock: word.includes("!") ? 0 : parent.clock + 1, number: parent.number + parent.side,
    };
}

/**
 * A variation takes the place of the turn before it.
 * @param {Game} game
 * @returns {{places: Place[], items: Item[]}}
 */
function readScore({ score: [start, words], comments }) {
    const [changes, side, clock, number] = start.split(" ");
    /** @type {Place} */
    let place = {
        index: 0, parent: null, children: [], san: "", comments: [], steps: [], victims: [],
        changes: inPairs(readNumbers(changes)), side: Number(side), clock: Number(clock), number: Number(number),
    };
    const places = [place];
    /** @type {Place[]} */
    const enclosing = [];
    let commentsRead = 0;
    let followsTurn = true;
    const items = (words ? words.split(" ") : []).map((word) => {
        if (word === "{") {
            const comment = comments[commentsRead++];
            if (followsTurn) place.comments.push(comment);
            return { comment };
        }
        followsTurn = word !== "(";
        if (word === "(") enclosing.push(place);
        if (word === "(" || word === ")") place = (word === "(" ? place.parent : enclosing.pop()) ?? place;
        if (!/[;!]/.test(word)) return { word };
        const next = readTurn(word, place, places.length);
        place.children.push(next);
        places.push((place = next));
        return { place };
    });
    return { places, items };
}

/**
 * @param {Place} place
 * @returns {Place[]} from the start to it
 */
function lineTo(place) {
    const line = [place];
    for (let earlier = place.parent; earlier; earlier = earlier.parent) line.push(earlier);
    return line.reverse();
}

/**
 * @param {GameSet} set
 * @param {Place} place
 * @returns {number[]} each slot's picture
 */
function slotsAt(set, place) {
    const slots = [...set.start];
    for (const { steps, changes } of lineTo(place)) {
        for (const [from, to] of steps) [slots[from], slots[to]] = [0, slots[from]];
        for (const [slot, picture] of changes) slots[slot] = picture;
    }
    return slots;
}

/**
 * @param {GameSet} set
 * @param {Place} place
 * @param {number[]} slots
 * @returns {string}
 */
function fenOf({ files, ranks, hasPocket }, { side, clock, number }, slots) {
    const { rights, fields, pockets, holdings } = data.layout;
    const texts = slots.map((picture) => data.pictures[picture].fen);
    const others = texts.splice(files * ranks);
    const rows = Array.from({ length: ranks }, (_, rank) =>
        texts.slice(rank * files, (rank + 1) * files).map((text) => text || " ").join(""));
    const board = rows.reverse().join("/").replace(/ +/g, (gap) => String(gap.length));
    const pocket = hasPocket ? `[${[...others.slice(pockets, holdings).join("")].sort().join("")}]` : "";
    return `${board}${pocket} ${"wb"[side]} ${others[rights]} ${clock} ${number}${others[fields]}`;
}

/**
 * @param {string} selector
 * @returns {any}
 */
function one(selector) {
    return document.querySelector(selector);
}

/**
 * @param {string} name
 * @param {string} [className]
 * @param {(Node | string)[]} contents strings stay text
 * @returns {HTMLElement}
 */
function element(name, className = "", ...contents) {
    const made = document.createElement(name);
    if (className) made.className = className;
    made.append(...contents);
    return made;
}
