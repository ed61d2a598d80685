// @ts-check
// Shows a position: the board with what the last turn did, and each side's name, clock and holdings.

const SQUARE = 100;
const SLIDE_MILLISECONDS = 160;
/** @type {Record<string, string>} */
const COLOURS = { G: "#15781b", R: "#b3261e", B: "#1f5f99", Y: "#e68f00" };

/** @typedef {{set: GameSet, isFlipped: boolean}} View */

/**
 * @param {View} view
 * @param {number} slot
 * @returns {number[]} the top left corner of its square
 */
function cornerOf({ set: { files, ranks }, isFlipped }, slot) {
    const [file, rank] = [slot % files, Math.floor(slot / files)];
    return (isFlipped ? [files - 1 - file, rank] : [file, ranks - 1 - rank]).map((n) => n * SQUARE);
}

/**
 * @param {Place} place
 * @param {string} name
 * @returns {string[]} what each [%name ...] in its comments says
 */
function commandsOf({ comments }, name) {
    return [...comments.join(" ").matchAll(new RegExp(`\\[%${name}\\s+([^\\]]*)\\]`, "g"))].map((found) => found[1].trim());
}

/**
 * Draws an arrow such as Ge2e4, or a ring such as Rd5.
 * @param {View} view
 * @param {string} text
 * @returns {string}
 */
function drawPointer(view, text) {
    const { files, ranks, firstRank } = view.set;
    const colour = COLOURS[text[0]];
    const ends = [...text.matchAll(/([a-z])(\d+)/g)].map((name) => [name[1].charCodeAt(0) - 97, Number(name[2]) - firstRank]);
    if (!colour || ends.length === 0 || ends.some(([file, rank]) => file >= files || rank < 0 || rank >= ranks)) return "";
    const [[x, y], [toX, toY] = [x, y]] = ends.map(([file, rank]) =>
        cornerOf(view, rank * files + file).map((n) => n + SQUARE / 2));
    const length = Math.hypot(toX - x, toY - y);
    if (length === 0) return `<circle class='ring' cx='${x}' cy='${y}' r='45' stroke='${colour}'/>`;
    const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    return `<path class='arrow' fill='${colour}' transform='translate(${x} ${y}) rotate(${angle})'
        d='M15-8H${length - 40}V-24L${length} 0L${length - 40} 24V8H15z'/>`;
}

/**
 * @param {View} view
 * @param {Place} place
 * @param {number[]} slots
 */
function drawBoard(view, place, slots) {
    const { set } = view;
    const before = place.parent ? slotsAt(set, place.parent) : slots;
    const moved = place.steps.flat();
    const squares = slots.slice(0, set.files * set.ranks).map((picture, slot) => {
        const highlight = moved.includes(slot) ? "<rect class='moved' width='100' height='100'/>" : "";
        const victim = place.victims.includes(slot)
            ? `<g class='victim${picture ? " aside" : ""}'><g>${data.pictures[before[slot]].markup}</g><use href='#_taken'/></g>`
            : "";
        return `<g class='square' transform='translate(${cornerOf(view, slot).join(" ")})'>${highlight}<g class='man'>${
            data.pictures[picture].markup}</g>${victim}</g>`;
    });
    const pointers = ["csl", "cal"].flatMap((name) => commandsOf(place, name).flatMap((list) => list.split(",")));
    one("#board").setAttribute("viewBox", `-46 -14 ${set.files * SQUARE + 60} ${set.ranks * SQUARE + 60}`);
    one("#board").innerHTML = set.boards[Number(view.isFlipped)] + squares.join("") +
        pointers.map((text) => drawPointer(view, text.trim())).join("");
}

/**
 * @param {View} view
 * @param {Place} place
 */
function slideMen(view, { steps }) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const men = document.querySelectorAll("#board .man");
    for (const step of steps) {
        const [from, to] = step.map((slot) => cornerOf(view, slot));
        men[step[1]].animate(
            { transform: [`translate(${from[0] - to[0]}px, ${from[1] - to[1]}px)`, "none"] },
            { duration: SLIDE_MILLISECONDS, easing: "ease-out" },
        );
    }
}

/**
 * @param {View} view
 * @param {Game} game
 * @param {Place} place
 * @param {number[]} slots
 */
function drawSides({ set, isFlipped }, game, place, slots) {
    const { pockets, holdings } = data.layout;
    const others = slots.slice(set.files * set.ranks).map((picture) => data.pictures[picture].markup);
    ["White", "Black"].forEach((name, side) => {
        const strip = one(Boolean(side) === isFlipped ? "#near" : "#far");
        const held = element("span", "held");
        held.innerHTML = [
            ...others.slice(pockets, holdings).filter((_, i) => i % 2 === side),
            ...others.slice(holdings).filter((_, i) => set.holders[i] === side),
        ].join("");
        const clock = lineTo(place).flatMap((earlier) => (earlier.side === side ? [] : commandsOf(earlier, "clk"))).at(-1);
        strip.className = `side ${name.toLowerCase()}${place.side === side ? " to-move" : ""}`;
        strip.replaceChildren(element("span", "player", knownTag(game, name) || name), held, element("time", "", clock ?? ""));
    });
}
