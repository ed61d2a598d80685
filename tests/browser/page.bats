#!/usr/bin/env bats
# The page of `convert --to html`, used with mouse and keys in a real browser.

load ../helper
load webdriver

setup_file() { start_browser; }
teardown_file() { stop_browser; }
teardown() { same "$(logged_errors)" ""; }

# Converts standard input, and opens the page.
open_page() {
    convert --to html "$@" >"$BATS_TEST_TMPDIR/page.html"
    visit "$BATS_TEST_TMPDIR/page.html"
}

open_two_games() {
    open_page <<'PGN'
[White "First"]

1. e4 {The king's pawn.} e5 (1... c5 2. Nf3 (2. c3 d5) d6) (1... e6) 2. Nf3 Nc6 *

[White "Second"]
[Variant "goose"]

1. Nf3,e6 Nc6,d3 *
PGN
}

current_turn() {
    value_of 'document.querySelector(".shown [aria-current]")?.textContent ?? "start"'
}

# What is drawn in the place that White's view of an 8x8 board calls COLUMN and ROW, from 1 at the
# top left: the names in the artwork, with "black" after a black man's.
drawn_at() {
    value_of "[...document.querySelectorAll(
        '.shown .part[transform=\"translate($(($1 * 100 - 100)) $(($2 * 100 - 100)))\"] use')]
        .map((use) => use.getAttribute('href') + (use.hasAttribute('fill') ? ' black' : '')).join(' ')"
}

click_turn() { click "//button[@class='turn'][contains(., '$1')]"; }
click_control() { click "//button[@aria-label='$1']"; }

@test "the arrow keys, Home and End replay the main line" {
    open_two_games
    same "$(current_turn) $(drawn_at 5 7)" "start #pawn"
    press right right right
    same "$(current_turn) $(drawn_at 6 6)" "2. Nf3 #knight"
    same "$(drawn_at 5 4), $(drawn_at 5 7), $(drawn_at 7 8)" "#pawn black, , "
    press left
    same "$(current_turn) $(drawn_at 7 8)" "1... e5 #knight"
    press end right
    same "$(current_turn)" "Nc6"
    same "$(value_of 'document.querySelector("#fen").textContent')" \
        "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3"
    press home left
    same "$(current_turn) $(drawn_at 5 7), $(drawn_at 5 5)" "start #pawn, "
}

@test "the buttons and the board replay it by mouse" {
    open_two_games
    click_control Forward
    click_control Forward
    click_control Back
    same "$(current_turn)" "1. e4"
    click_control "End of the line"
    same "$(current_turn)" "Nc6"
    click "//article[1]//*[@transform='translate(0 0)']"
    same "$(current_turn)" "2. Nf3"
    click_control Start
    click "//article[1]//*[@transform='translate(700 0)']"
    same "$(current_turn)" "1. e4"
}

@test "a click enters a variation, and the keys walk in and out of it" {
    open_two_games
    click_turn d5
    same "$(drawn_at 3 4), $(drawn_at 3 6), $(drawn_at 5 2)" "#pawn black, #pawn, #pawn black"
    press left down right
    same "$(current_turn) $(drawn_at 6 6), $(drawn_at 3 6)" "2... d6 #knight, "
    press left left down
    same "$(current_turn)" "1... e6"
    press up up
    same "$(current_turn)" "1... e5"
}

@test "the board turns round, and play goes on there" {
    open_two_games
    press f right
    same "$(drawn_at 4 1), $(drawn_at 4 4), $(drawn_at 4 8)" "#king, #pawn, #king black"
    click_control "Turn the board"
    same "$(drawn_at 5 8), $(drawn_at 5 5)" "#king, #pawn"
}

@test "each game has its turn in the window, and an address names one" {
    open_two_games
    press n end
    same "$(value_of document.title) $(current_turn)" "Second Nc6,d3"
    same "$(drawn_at 4 6), $(drawn_at 5 3)" "#_short #goose, #_egg"
    same "$(drawn_at 5 2)" "#_short #pawn black"
    click_control "Previous game"
    same "$(value_of document.title)" First
    visit "$BATS_TEST_TMPDIR/page.html#2.1"
    same "$(value_of document.title) $(current_turn)" "Second 1. Nf3,e6"
}

@test "in every game, replaying to the end draws what the last position does afresh" {
    local game number last drawn
    local board='[...document.querySelectorAll(".shown .part > g")].map((g) => g.innerHTML).join()'
    for game in $(games); do
        number=$(awk -v tag="[Variant \"$game\"]" '/^\[Event /{ n++ } $0 == tag { print n; exit }' \
            testdata/vectors/games.pgn)
        [[ $number ]] || continue
        open_page --game "$number" testdata/vectors/games.pgn
        press end
        drawn=$(value_of "$board")
        has "$drawn" "#king"
        last=$(sed -n "${number}p" testdata/vectors/games.fen)
        open_page -v "$game" -f "$last"
        same "$drawn" "$(value_of "$board")"
    done
}

@test "variations as deep as the limit are replayed" {
    {
        echo '1. e4'
        for _ in {1..999}; do echo '(1. d4'; done
        echo '(1. c4 c5'
        for _ in {1..1000}; do echo ')'; done
        echo 'e5 *'
    } | open_page
    press end
    same "$(current_turn) $(drawn_at 5 5), $(drawn_at 4 5)" "1... e5 #pawn, "
    click_turn c5
    same "$(drawn_at 3 5), $(drawn_at 4 5), $(drawn_at 5 5)" "#pawn, , "
}

@test "markup in tags and comments stays text" {
    open_page <<'PGN'
[White "<b id='x'>Bold</b> & co"]

1. e4 {</span></script><i id="x">slanted</i> &amp;} *
PGN
    same "$(value_of document.title)" "<b id='x'>Bold</b> & co"
    same "$(value_of 'document.querySelector(".comment").textContent')" \
        '</span></script><i id="x">slanted</i> &amp;'
    same "$(value_of 'document.querySelector("#x")')" null
}

@test "on a phone the board, the turns and the buttons all fit the screen" {
    emulate_phone 360 640
    open_two_games
    click_control Forward
    same "$(current_turn)" "1. e4"
    same "$(value_of '[".board", ".notes", "#controls"].filter((part) => {
        const box = document.querySelector(part).getBoundingClientRect();
        return box.width < 300 || box.height < 40 || box.right > 360 || box.bottom > 640;
    }).join()')" ""
}
