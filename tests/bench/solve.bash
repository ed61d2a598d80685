# The rows for solve. Every one finds all keys.

# shellcheck source=tests/bench/help.bash
source "$here/help.bash"

HASH_MEGABYTES=256
SOLVE=(solve --keys --hash "$HASH_MEGABYTES")

problems_in() { grep -c '^[^#]' "$1"; }

# Writes $work/4.epd and $work/5.epd, the directmates of each length.
sort_directmates() {
    local moves
    for moves in 4 5; do
        grep -E "^[^#].*(stip \"?#|bm #|dm )$moves\b" "${PROBLEMS:-$here/problems/direct.epd}" \
            >"$work/$moves.epd"
    done
}

# Popeye is asked only for the keys, as we are.
# usage: clock_popeye FILE
clock_popeye() {
    convert --variant-file "$here/variants.ini" --to popeye "$1" |
        sed '/^Option /s/Variations/NoBoard/' >"$work/popeye.txt"
    from=$work/popeye.txt clock_peer "$1" "${POPEYE:-popeye}" -maxmem "${HASH_MEGABYTES}M"
}

# usage: popeye_row NAME TARGET FILE ...
popeye_row() {
    local file sum=''
    wanted "$1" || return 0
    for file in "${@:3}"; do
        clock_popeye "$file"
        sum=${peer:+$(calculate "${sum:-0} + $peer")}
    done
    clock "${SOLVE[@]}" -j1 "${@:3}"
    row "$1" "$(problems_in <(cat "${@:3}"))" solved popeye "$sum" "$2"
}

hoppers_row() {
    local SOLVE=("${SOLVE[@]}" --variant-file "$here/variants.ini")
    popeye_row 'solve Grasshoppers and Nightriders' 2 "$here/problems/hoppers.epd"
}

# The time for each problem, against Popeye's for the average #5.
# usage: crowded_row NAME TARGET FILE
crowded_row() {
    wanted "$1" || return 0
    local count
    count=$(problems_in "$3")
    clock_popeye "$work/5.epd"
    clock "${SOLVE[@]}" -j1 "$3"
    row "$1" "$count" solved 'popeye, a chess #5' \
        "${peer:+$(calculate "$peer * $count / $(problems_in "$work/5.epd")")}" "$2"
}

solve_game_row() {
    wanted "solve $1" || return 0
    grep -F "variant $1;" "$here/problems/games.epd" >"$work/game.epd" || return 0
    clock_tiny solve -v "$1" -s '#1' -f "$(convert -v "$1" --to fen <<<'*')"
    within=0.3 clock "${SOLVE[@]}" -j1 "$work/game.epd"
    row "solve $1" "$(problems_in "$work/game.epd")" solved
}

solve_rows() {
    # A problem with no solution is work too.
    local game problems=$here/problems worst_status=1 most_megabytes=$((HASH_MEGABYTES + 32))
    sort_directmates
    popeye_row 'solve #4 and #5' 30 "$work/4.epd" "$work/5.epd"
    popeye_row 'solve Falcon and Hunter' 30 "$problems/falcon.epd"
    popeye_row 'solve h#3 and h#4' 10 "$problems/help.epd"
    popeye_row 'solve s#3 and s#4' 10 "$problems/self.epd"
    long_help_rows
    hoppers_row
    threads_row 'solve one hard problem -j2' 1 solved 1.6 "${SOLVE[@]}" "$problems/hard.epd"
    crowded_row 'solve 16 men, Goose #3' 1 "$problems/goose-3.epd"
    crowded_row 'solve 16 men, Cube #2' 1 "$problems/luotuoqi-2.epd"
    crowded_row 'solve 16 men, Cube #3' 0.033 "$problems/luotuoqi-3.epd"
    for game in "$@"; do solve_game_row "$game"; done
}
